import { corrections } from './corrections.ts';
import { formScreen } from './form-screen.ts';
import { forms } from './forms.ts';
import { help } from './help.ts';
import { keys } from './keys.ts';
import { learning } from './learning.ts';
import { menu } from './menu.ts';
import { options } from './options.ts';
import { page } from './page.ts';
import { plain } from './plain.ts';
import { problems } from './problems/index.ts';
import { report } from './report.ts';
import { review } from './review.ts';
import { roomScreens } from './room-screens.ts';
import { screens } from './screens.ts';
import { shared } from './shared.ts';
import { spellingScreens } from './spelling-screens.ts';
import { start } from './start.ts';
import { statistics } from './statistics.ts';
import { unsaved } from './unsaved.ts';
import { wordFiles } from './word-files.ts';

/** The English catalog. Its type is the one that every other language must satisfy. */
export const en = {
  /** This is the name of the language's folder. */
  tag: 'en',
  ...shared,
  problems,
  corrections,
  formScreen,
  forms,
  help,
  keys,
  learning,
  menu,
  options,
  page,
  plain,
  report,
  review,
  roomScreens,
  screens,
  spellingScreens,
  start,
  statistics,
  unsaved,
  wordFiles,
};

import { board } from './board.ts';
import { formScreen } from './form-screen.ts';
import { format } from './format.ts';
import { forms } from './forms.ts';
import { game } from './game.ts';
import { help } from './help.ts';
import { keys } from './keys.ts';
import { learning } from './learning.ts';
import { menu } from './menu.ts';
import { options } from './options.ts';
import { page } from './page.ts';
import { plain } from './plain.ts';
import { problems } from './problems/index.ts';
import { race } from './race.ts';
import { report } from './report.ts';
import { results } from './results.ts';
import { review } from './review.ts';
import { room } from './room.ts';
import { roomScreens } from './room-screens.ts';
import { screens } from './screens.ts';
import { spelling } from './spelling.ts';
import { spellingScreens } from './spelling-screens.ts';
import { statistics } from './statistics.ts';
import { wordFiles } from './word-files.ts';

/** The English catalog. Its type is the one that every other language must satisfy. */
export const en = {
  format,
  problems,
  board,
  formScreen,
  forms,
  game,
  help,
  keys,
  learning,
  menu,
  options,
  page,
  plain,
  race,
  report,
  results,
  review,
  room,
  roomScreens,
  screens,
  spelling,
  spellingScreens,
  statistics,
  wordFiles,
};

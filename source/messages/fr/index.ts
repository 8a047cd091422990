// The glossary: each idea has one term. The player is "tu", and no sentence needs a player's gender.
//
//   Guess Master  Mot mystère     guess     essai       room      salon         practice  entraînement
//   daily word    mot du jour     round     manche      host      hôte          sitting   séance
//   built-in      mots du jeu     turn      tour        seat      place         due       à revoir
//   pack          thème           game      partie      key       clé           known     acquis
//   house rule    variante        clue      indice      away      hors ligne    missed    raté
//   streak        série           hint      conseil     remove    exclure       drop      écarter
//   record        historique      solver    robot       paper     copie         right     juste
//   Report        Bilan           review    analyse     collect   ramasser      mark      note
//
// The space before ? ! : ; % and inside « » is a no-break space, U+00A0. The apostrophe is ’.

import type { Messages } from '../catalog.ts';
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

export const fr = {
  tag: 'fr',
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
} satisfies Messages;

/*
 * The German catalog says "du", and names no player's gender. Each idea has one term:
 *
 *   Guess Master  Rateprofi     a guess      Versuch       host     Spielleitung   paper     Arbeit
 *   duel          Duell         to guess     raten         player   Person         marks     Ergebnisse
 *   race          Rennen        hit, miss    Treffer,      guest    Gast           teacher   Lehrkraft
 *   practice      Üben, Übung                daneben       seat     Platz          progress  Lernstand
 *   test          Wörtertest    clue         Hinweis       place    Rang           due       fällig
 *   daily word    Tageswort     hint         Tipp          key      PIN            known     sicher
 *   challenge     Rätsel        streak       Serie         to set   vorgeben       learning  unsicher
 *   house rules   Extraregeln   review       Rückblick     record   Daten          to drop   aussortieren
 *   pack          Thema         the solver   der Computer  flag     Option         section   Abschnitt
 *   lost words    Fehlerwörter  built-in     des Spiels
 *
 * A word is skipped by "auslassen", and a person by "überspringen". To type is "eingeben" or "schreiben", since
 * "tippen" would suggest a hint.
 */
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

export const de = {
  tag: 'de',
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

// The Spanish catalog says "tú", uses words that Spain and America share, and needs nobody's gender.
// It keeps one term for each idea:
//
//   Guess Master  Adivina        host       quien dirige    test, paper  examen, hoja
//   a game        partida        room       sala            mark         nota
//   a guess       intento        seat       lugar           collect      recoger
//   to guess      probar         ranking    puesto          practice     práctica
//   find a word   descubrir      seat key   clave           sitting      sesión
//   hit, miss     acierto, fallo away       ausente         due          pendiente
//   clue          pista          remove     sacar           known        aprendida
//   hint          ayuda          lock       bloquear        learning     en curso
//   give up       rendirse/dejar set a word poner           drop, skip   descartar, saltar
//   house rules   reglas extra   pack       tema            record       historial
//   review        análisis       built-in   del juego       streak, best racha, récord
//
// The computer that plays and the solver are both "el robot", and the machine is "el equipo", since
// "ordenador" and "computadora" each belong to one side of the ocean.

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

export const es = {
  tag: 'es',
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

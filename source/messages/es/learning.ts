import type { Messages } from '../catalog.ts';
import { day, number, plural } from './format.ts';

function dueWords(count: number): string {
  return plural(count, 'palabra pendiente', 'palabras pendientes');
}

export const learning = {
  welcome: '¡A practicar!',
  welcomePlayer: (name) => `¡A practicar, ${name}!`,
  onLostWords: 'Estas son palabras que fallaste antes.',
  howToAnswer: {
    plain: 'Escribe cada palabra entera. Si no te sale, escribe ? para ver letras.',
    'full-screen': 'Escribe cada palabra entera. Si no te sale, pulsa Tab para ver letras.',
  },
  standing({ words, new: unseen, due, known, resting }) {
    const counts = [
      plural(unseen, 'nueva'),
      due !== undefined && plural(due, 'pendiente'),
      plural(known, 'aprendida'),
      resting !== undefined && `${number(resting)} en curso`,
    ];
    return `${plural(words, 'palabra')}: ${counts.filter(Boolean).join(', ')}.`;
  },
  nothingDueToday: (days, date) =>
    `Hoy no hay nada pendiente. La próxima palabra toca ${days === 1 ? 'mañana' : `en ${days} días`}, el ${day(date)}.`,
  canGoOnAnyway: 'Si quieres, puedes repasar la lista.',
  anywayPrompt: 'Pulsa ENTER para repasar la lista de todos modos, o escribe no: ',

  allDue: (count) => `Hay ${dueWords(count)} entre todas tus listas.`,
  nothingScheduled: 'No hay nada pendiente. Cuando practiques una lista, sus palabras volverán aquí.',

  noLostWords:
    'No hay nada pendiente. Las palabras que falles en Adivina vuelven aquí hasta que las aciertes dos veces seguidas.',
  chooseAList: 'Para aprender una lista, elígela en Palabras.',
  lostWordsDue: (count) => `Hay ${dueWords(count)}. Si aciertas una dos veces seguidas, ya no vuelve.`,
  moreDue: (count) => `Después de esta partida aún hay ${dueWords(count)}.`,
  fewerDue: (count) =>
    `Solo hay ${dueWords(count)}, así que ${count === 1 ? 'se juega esa' : 'se juegan todas'}.`,

  testNotSaved: 'Las respuestas no vienen del teclado, así que este examen no se guarda.',
  sittingNotSaved: 'Las respuestas no vienen del teclado, así que esta sesión no se guarda.',
  sayAgain: 'Escribe /oír para oír otra vez una palabra.',
  needsReader:
    'En un examen, alguien debe leer en voz alta las palabras sin pista: puede verlas con /mostrar. Con --speak las lee este equipo.',
  noDictation: 'Hay que traducir, así que la voz no dice las palabras. Para un dictado, elige Sin pistas.',

  builtInTitle: 'Las palabras del juego',
  packTitle: (pack) => `Tema: ${pack}`,
  fileTitle({ file, sections, column }) {
    const from =
      typeof column === 'number' ? `palabras de la columna ${column}` : column && `palabras de ${column}`;
    return [file, sections, from].filter(Boolean).join(', ');
  },
  savedAs: (path) => `La hoja de cálculo se guardó como ${path}`,
} satisfies Messages['learning'];

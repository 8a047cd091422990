import type { Messages } from '../catalog.ts';
import { list, number, plural, shortList } from './format.ts';

export const corrections = {
  nobodyAnswered: 'Nadie respondió a esta palabra.',
  cutOff: (names) => `Sin conexión: ${list(names)}.`,
  withGaps: (names) => `Con huecos: ${list(names)}.`,

  what: '¿Qué quieres corregir?',
  accept: 'Aceptar otra forma de escribirla',
  mark: 'Cambiar la nota de alguien',
  strike: 'Anular una palabra del examen',
  move: 'Mover una hoja a otro nombre',
  delete: 'Borrar una hoja',
  undo: 'Deshacer una corrección',

  whichWord: '¿Qué palabra?',
  whichSpelling: (word) => `¿Qué forma de ${word} vale en todas las hojas?`,
  whosePaper: '¿La hoja de quién?',
  whichAnswer: (name) => `¿Qué respuesta de ${name} cambia de nota?`,
  whichCorrection: '¿Qué corrección quieres deshacer?',
  newName: (name) => `Mover la hoja de ${name} a: `,
  sureToDelete: (name) => `¿Borrar la hoja de ${name}? No se puede deshacer.`,

  spelling: (text, names) => `${text} (${shortList(names)})`,
  paper: (name, points, outOf) => `${name}: ${points} de ${outOf}`,
  blankPaper: (name) => `${name}: en blanco`,
  noAnswer: 'sin respuesta',

  done: {
    accept: (text, word) => `Se acepta «${text}» para ${word}.`,
    right: (name, word) => `${name} tiene el punto de ${word}.`,
    wrong: (name, word) => `${name} no tiene el punto de ${word}.`,
    strike: (word) => `La palabra ${word} queda anulada.`,
    move: (from, to) => `La hoja de ${from} pasa a ${to}.`,
    delete: 'Se borró la hoja.',
    undo: 'Se deshizo la corrección.',
  },

  correctTest: 'Corregir un examen',
  collectOrCorrect: 'Recoger o corregir un examen',
  whichTest: '¿Qué examen?',
  papers: (count) => plural(count, 'hoja'),
  uncollected: (count) => `${number(count)} sin recoger`,
} satisfies Messages['corrections'];

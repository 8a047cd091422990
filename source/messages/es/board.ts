import type { Messages } from '../catalog.ts';
import { number, plural, withVerb } from './format.ts';

export const board = {
  round: (current, count) => `Ronda ${number(current)} de ${number(count)}`,
  word: (current, count) => `Palabra ${number(current)} de ${number(count)}`,
  guess: (current, limit) => `Intento ${current} de ${limit}`,
  length: (letters) => plural(letters, 'letra'),
  clue: (clue) => `Pista: ${clue}`,
  clueWithLength: (clue, letters) => `${clue} (${plural(letters, 'letra')})`,
  clueResembles: { englishWord: 'Casi igual que en inglés', word: 'Muy parecida a la propia palabra' },
  letterPrompt: 'Escribe una letra: ',
  cannotWin: 'Ya no te alcanzan los intentos.',

  turn: (name) => `Turno de ${name}`,
  passTurn: (name) => `Saltar el turno de ${name}`,
  turnPassed: (name) => `Se saltó el turno de ${name}`,
  finishedBy: (name) => `¡${name} completó la palabra!`,

  hit: (letter, times) => `La ${letter} está ${times > 1 ? `${times} veces` : 'en la palabra'}`,
  miss: (letter) => `La ${letter} no está en la palabra`,
  repeat: (letter) => `La ${letter} ya había salido`,
  notALetter: 'Solo valen letras',
  loneVowel: 'Cada sílaba se descubre por su primera consonante: prueba una consonante',
  tooLong: 'Solo una letra cada vez',
  wrongLength: 'No tiene ese número de letras',
  synonym: 'También vale, pero es otra palabra de la lista. Prueba otra vez',
  solved: 'Esa es la palabra',
  wrongWord: (word) => `La palabra no es ${word}`,
  wrongAnswer: 'Esa no es la palabra',
  wrongWordBy: (name) => `${name} probó una palabra que no es`,
  withPoints: (verdict, points, name) => `${verdict}: +${points} para ${name}`,

  outcomes: {
    hit: 'acierto',
    miss: 'fallo',
    repeat: 'repetida',
    slip: 'despiste',
    solved: 'resuelta',
    wrong: 'no es',
  },

  hint: (fits, entry) =>
    `Ayuda: ${fits > 0 ? withVerb('encaja', fits, 'palabra') : 'no encaja ninguna palabra conocida'}. Prueba ${entry}.`,
  noHint: 'No hay ayuda para palabras así: su escritura no tiene alfabeto.',
} satisfies Messages['board'];

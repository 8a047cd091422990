import type { Messages } from '../catalog.ts';
import { number, plural } from './format.ts';

const length = (letters: number): string => plural(letters, 'Buchstabe', 'Buchstaben');

export function hit(letter: string, times: number): string {
  return `${letter} kommt ${['', '', 'zweimal ', 'dreimal '][times] ?? `${times}-mal `}vor`;
}

export const board = {
  round: (current, count) => `Runde ${number(current)} von ${number(count)}`,
  word: (current, count) => `Wort ${number(current)} von ${number(count)}`,
  guess: (current, limit) => `Versuch ${current} von ${limit}`,
  length,
  clue: (clue) => `Hinweis: ${clue}`,
  clueWithLength: (clue, letters) => `${clue} (${length(letters)})`,
  clueResembles: { englishWord: 'Auf Englisch fast gleich', word: 'Fast wie das Wort selbst' },
  letterPrompt: 'Dein Buchstabe: ',
  cannotWin: 'Die Versuche reichen nicht mehr.',

  turn: (name) => `${name} ist dran`,
  passTurn: (name) => `${name} überspringen`,
  turnPassed: (name) => `${name} wurde übersprungen`,
  finishedBy: (name) => `${name} hat das Wort gelöst!`,

  hit,
  miss: (letter) => `${letter} kommt nicht vor`,
  repeat: (letter) => `${letter} wurde schon geraten`,
  notALetter: 'Nur Buchstaben',
  loneVowel: 'Eine Silbe findest du über ihren ersten Mitlaut. Rate also einen Mitlaut',
  tooLong: 'Nur ein Buchstabe auf einmal',
  wrongLength: 'Die Zahl der Buchstaben passt nicht',
  synonym: 'Das stimmt auch, ist aber ein anderes Wort der Liste. Versuch es noch mal',
  solved: 'Das ist das Wort',
  wrongWord: (word) => `${word} ist es nicht`,
  wrongAnswer: 'Das ist nicht das Wort',
  wrongWordBy: (name) => `${name} hat ein falsches Wort geraten`,
  withPoints: (verdict, points, name) => `${verdict}: +${points} für ${name}`,

  outcomes: {
    hit: 'Treffer',
    miss: 'daneben',
    repeat: 'doppelt',
    slip: 'Patzer',
    solved: 'gelöst',
    wrong: 'falsch',
  },

  hint: (fits, entry) =>
    `Tipp: ${['Kein bekanntes Wort passt', '1 Wort passt'][fits] ?? `${number(fits)} Wörter passen`}. Probier ${entry}.`,
  noHint: 'Für solche Wörter gibt es keinen Tipp: Ihre Schrift hat kein Alphabet.',
} satisfies Messages['board'];

import { number, plural } from './format.ts';

function turnOf(name: string): string {
  return `${name}${/s$/i.test(name) ? "'" : "'s"} turn`;
}

/** A word that is being guessed letter by letter. */
export const board = {
  round: (current: number, count: number): string => `Round ${number(current)} of ${number(count)}`,
  word: (current: number, count: number): string => `Word ${number(current)} of ${number(count)}`,
  guess: (current: number, limit: number): string => `Guess ${current} of ${limit}`,
  length: (letters: number): string => plural(letters, 'letter'),
  clue: (clue: string): string => `Clue: ${clue}`,
  clueWithLength: (clue: string, letters: number): string => `${clue} (${plural(letters, 'letter')})`,
  /** These stand for a clue that would give the word away. */
  clueResembles: { englishWord: 'Much the same in English', word: 'Much like the word itself' },
  letterPrompt: 'Enter a letter: ',
  cannotWin: 'Too few guesses are left to win.',

  turn: turnOf,
  passTurn: (name: string): string => `Pass ${turnOf(name)}`,
  turnPassed: (name: string): string => `${turnOf(name)} was passed`,
  finishedBy: (name: string): string => `${name} finished the word!`,

  hit: (letter: string, times: number): string =>
    `${letter} is in the word${['', '', ' twice'][times] ?? ` ${times} times`}`,
  miss: (letter: string): string => `No letter: ${letter} in the word`,
  repeat: (letter: string): string => `The letter ${letter} has already been selected`,
  notALetter: 'Letters only',
  loneVowel: 'A syllable is found by its first consonant, so guess a consonant',
  tooLong: 'Single characters only',
  wrongLength: 'That has the wrong number of letters',
  synonym: 'That is right too, but it is another word on the list. Try again',
  solved: 'That is the word',
  wrongWord: (word: string): string => `The word is not ${word}`,
  wrongAnswer: 'That is not the word',
  wrongWordBy: (name: string): string => `${name} tried a wrong word`,
  /** `verdict` is one of the sentences above. */
  withPoints: (verdict: string, points: number, name: string): string => `${verdict}: +${points} for ${name}`,

  /** One word for a guess in a table. */
  outcomes: { hit: 'hit', miss: 'miss', repeat: 'repeat', slip: 'slip', solved: 'solved', wrong: 'wrong' },

  hint: (fits: number, entry: string): string =>
    `Hint: ${['no known word fits', '1 word fits'][fits] ?? `${fits} words fit`}. Try ${entry}.`,
  noHint: 'No hint for words like this: their script has no alphabet to guess from.',
};

import type { HouseRules } from '../engine/rules.ts';
import type { Move, View } from '../engine/view.ts';
import type { Origin } from '../progress/origin.ts';
import type { Hint } from '../solver/hint.ts';
import { spellingWelcomeLines } from './learning.ts';

export const MODE_NAMES = { duel: 'Duel', solo: 'Guess Master' } as const;
export const START_PROMPT = 'Press ENTER to start: ';
export const LETTER_PROMPT = 'Enter a letter: ';
export const NO_ALPHABET = 'their script has no alphabet to guess from';

export function titleOf(mode: View['mode'], { kind, date }: Origin): string {
  const titles = {
    regular: MODE_NAMES[mode],
    daily: `Daily word ${date}`,
    practice: 'Practice',
    challenge: 'Challenge',
  };
  return titles[kind];
}

export function welcomeLines({ relaxed, solve, spell }: HouseRules, origin: Origin): string[] {
  if (spell) return spellingWelcomeLines(origin);
  const { kind, date, startedOn } = origin;
  const costly = solve ? 'misses and wrong attempts' : 'misses';
  const cost = relaxed ? `Only ${costly} use up guesses.` : 'Every guess counts, right or wrong.';
  const late = date === startedOn ? '' : ' An earlier day does not count towards your streak.';
  return [
    'Welcome to Guess Master!',
    `Find the secret word one letter at a time. ${cost}`,
    ...(kind === 'practice' ? ['This is practice, on words that you lost before.'] : []),
    ...(kind === 'daily' ? [`This is the daily word for ${date}.${late}`] : []),
  ];
}

export function turnText(name: string): string {
  return `${name}'s turn`;
}

export function guessCountText(view: View): string {
  const number = view.ending ? (view.moves.at(-1)?.guessNumber ?? 1) : view.guessesUsed + 1;
  return `Guess ${number} of ${view.guessLimit}`;
}

export function isSuccess({ verdict }: Move): boolean {
  return verdict === 'hit' || verdict === 'solved';
}

export function verdictText({ verdict, text, found }: Move): string {
  switch (verdict) {
    case 'hit':
      return `${text} is in the word${['', '', ' twice'][found] ?? ` ${found} times`}`;
    case 'miss':
      return `No letter: ${text} in the word`;
    case 'repeat':
      return `The letter ${text} has already been selected`;
    case 'not-a-letter':
      return 'Letters only';
    case 'lone-vowel':
      return 'A syllable is found by its first consonant, so guess a consonant';
    case 'too-long':
      return 'Single characters only';
    case 'solved':
      return 'That is the word';
    case 'wrong-word':
      return `The word is not ${text}`;
  }
}

export function clueText(clue: string): string {
  return `Clue: ${clue}`;
}

export function hintText(hint: Hint | undefined): string {
  if (!hint) return `No hint for words like this: ${NO_ALPHABET}.`;
  const fitting = ['no known word fits', '1 word fits'][hint.fits] ?? `${hint.fits} words fit`;
  return `Hint: ${fitting}. Try ${hint.entry}.`;
}

const OUTCOME_WORDS: Record<Move['verdict'], string> = {
  hit: 'hit',
  miss: 'miss',
  repeat: 'repeat',
  'not-a-letter': 'slip',
  'lone-vowel': 'slip',
  'too-long': 'slip',
  solved: 'solved',
  'wrong-word': 'wrong',
};

export function outcomeWord({ verdict }: Move): string {
  return OUTCOME_WORDS[verdict];
}

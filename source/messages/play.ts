import type { Played } from '../engine/played.ts';
import type { HouseRules } from '../engine/rules.ts';
import { printable } from '../engine/text.ts';
import type { Move, View } from '../engine/view.ts';
import type { Origin } from '../progress/origin.ts';
import type { Hint } from '../solver/hint.ts';
import { sectionsText } from './notes.ts';

type AnyMode = Played['setup']['mode'];

export const MODE_NAMES: Record<AnyMode, string> = {
  duel: 'Duel',
  solo: 'Guess Master',
  spell: 'Practice',
  test: 'Spelling test',
  race: 'Race',
  'class-test': 'Spelling test',
};
export const START_PROMPT = 'Press ENTER to start: ';
export const LETTER_PROMPT = 'Enter a letter: ';
export const NO_ALPHABET = 'their script has no alphabet to guess from';

export function titleOf(mode: AnyMode, { kind, date }: Pick<Origin, 'kind' | 'date'>): string {
  const own = { regular: '', daily: `Daily word ${date}`, practice: 'Practice', challenge: 'Challenge' };
  return (mode === 'solo' && own[kind]) || MODE_NAMES[mode];
}

/** With the part of a list that is being played. */
export function fullTitleOf(
  mode: AnyMode,
  origin: Pick<Origin, 'kind' | 'date' | 'choice' | 'pack'>,
): string {
  const words = sectionsText(origin.choice?.sections ?? []) || (origin.pack !== 'all' && origin.pack);
  return titleOf(mode, origin) + (words ? ` · ${printable(words)}` : '');
}

export function welcomeLines({ relaxed, solve }: HouseRules, origin: Origin): string[] {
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
  return `${name}${/s$/i.test(name) ? "'" : "'s"} turn`;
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
    case 'wrong-length':
      return 'That has the wrong number of letters';
    case 'synonym':
      return 'That is right too, but it is another word on the list. Try again';
    case 'nearly':
    case 'solved':
      return 'That is the word';
    case 'wrong-word':
      return text ? `The word is not ${text}` : 'That is not the word';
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
  'wrong-length': 'slip',
  synonym: 'slip',
  nearly: 'solved',
  solved: 'solved',
  'wrong-word': 'wrong',
};

export function outcomeWord({ verdict }: Move): string {
  return OUTCOME_WORDS[verdict];
}

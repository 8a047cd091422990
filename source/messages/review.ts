import type { View } from '../engine/view.ts';
import type { Figures } from '../solver/figures.ts';
import type { GuessReview } from '../solver/review.ts';
import type { Source } from '../solver/vocabulary.ts';
import { percent, plural } from './phrasing.ts';
import { isSuccess } from './play.ts';

export const UNKNOWN_WORD =
  'This word is outside the vocabulary that the solver knows, so there are no odds to show.';

export const FIGURES_KEY = "Skill 100 is the solver's own play. Luck 50 is average.";

export const CLUE_KEY = 'With the clue in sight, every hit counts as skill.';

const NO_WORD: Record<Source, string> = {
  'built-in': 'No built-in word',
  file: 'No word in the file',
  dictionary: 'No word the solver knows',
};

const COUNTED_AMONG: Record<Source, string> = {
  'built-in': "the game's built-in words alone",
  file: 'the words of the file',
  dictionary: "the solver's dictionary",
};

/** What to say of a hit, and of a miss. */
const REMARKS: Record<GuessReview['quality'], [string, string]> = {
  best: ['The best choice', 'The best choice, but unlucky'],
  sound: ['A fair choice', 'A fair choice, but unlucky'],
  weak: ['Lucky', 'A long shot'],
  wasted: ['A slip', 'A slip'],
};

/** Judges the choice by what could be known, and names the luck separately. */
export function remarkOn({ move, quality, chance, better }: GuessReview, whose: Source): string {
  const [ifItHit, ifItMissed] = REMARKS[quality];
  const isHopeless = chance === 0 && quality === 'weak';
  const ifNot =
    (move.verdict === 'repeat' && 'Already guessed') ||
    (isHopeless && `${NO_WORD[whose]} ${move.verdict === 'miss' ? 'with' : 'like'} it fitted`) ||
    ifItMissed;
  const remark = isSuccess(move) ? ifItHit : ifNot;
  return better ? `${remark}. Better: ${better.letter} (${percent(better.chance)})` : remark;
}

export function oddsText({ fitsBefore, chance }: GuessReview): string {
  const fitted = `${plural(fitsBefore, 'word')} fitted`;
  return chance === undefined ? fitted : `${fitted}, ${percent(chance)} chance`;
}

export function whoseText(whose: Source): string {
  return `Words are counted among ${COUNTED_AMONG[whose]}.`;
}

/** Gives nothing unless the words were few enough to list, and more than the one. */
export function wordsLeftText({ wordsLeft = [] }: GuessReview): string | undefined {
  return wordsLeft.length > 1
    ? `It could have been ${wordsLeft.slice(0, -1).join(', ')} or ${wordsLeft.at(-1)}`
    : undefined;
}

export function figuresText({ player, skill, luck }: Figures, { mode, players }: View): string {
  return `${mode === 'duel' ? `${players[player]}: skill` : 'Skill'} ${skill}, luck ${luck}`;
}

export function parText(par: number, { guessLimit, ending, moves }: View): string {
  const needs = `Par is ${par}`;
  if (par > guessLimit) return `${needs}: even the solver would have lost this word.`;
  const taken = moves.at(-1)?.guessNumber ?? 0;
  if (ending?.outcome !== 'found' || taken > par)
    return `${needs}: the solver finds this word on guess ${par}.`;
  return taken === par ? `${needs}, and you matched the solver.` : `${needs}, and you beat the solver!`;
}

import { effectOf } from '../../engine/rules.ts';
import type { Candidates } from '../candidates.ts';
import type { Position } from '../position.ts';
import type { Thinking } from '../thinking.ts';
import { bucketKey, type Vocabulary } from '../vocabulary.ts';
import { searchDuel } from './duel.ts';
import { isSettled } from './groups.ts';
import { searchSolo } from './solo.ts';
import { type Group, tableOf } from './table.ts';
import type { BestMove } from './widen.ts';

type Question = {
  readonly position: Position;
  /** There are two or more. */
  readonly candidates: Candidates;
  /** These are all that could be hidden, likeliest first. */
  readonly letters: readonly [string, ...string[]];
  readonly endsInAttempt: boolean;
};

/** Openings come up in every round and take the longest. Small searches are not worth the memory. */
const FEWEST_WORDS_TO_REMEMBER = 10;
const MOST_DECISIONS = 2_000;

/** Gives the letter that the search prefers or, if there is too much to search, the likeliest. */
export function* searchedLetter(question: Question, { decisions }: Vocabulary): Thinking<string> {
  if (question.candidates.skeletons.length < FEWEST_WORDS_TO_REMEMBER) return yield* search(question);
  const key = questionKey(question);
  const letter = decisions.get(key) ?? (yield* search(question));
  // A map keeps its keys in the order of insertion, which makes the first one the least recently used.
  decisions.delete(key);
  decisions.set(key, letter);
  if (decisions.size > MOST_DECISIONS) decisions.delete(decisions.keys().next().value ?? key);
  return letter;
}

function* search(question: Question): Thinking<string> {
  const table = yield* tableOf(question.candidates, question.letters);
  if (!table) return question.letters[0];
  const { words, letters } = table;
  // A settled letter has to be guessed some time, unless an attempt will cover it.
  const settled = question.endsInAttempt
    ? undefined
    : words[0].letters.find((letter) => isSettled(words, letter));
  const letter = settled ?? (yield* searchByRules(words, question))?.letter;
  return letters[letter ?? 0] ?? question.letters[0];
}

function searchByRules(words: Group, { position, endsInAttempt }: Question): Thinking<BestMove | undefined> {
  const hit = effectOf('hit', position.mode, position.rules);
  const miss = effectOf('miss', position.mode, position.rules);
  if (position.mode === 'duel') {
    return searchDuel(words, { pointsPerLetter: hit.pointsPerLetter, seats: position.players.length });
  }
  const costs = { hit: Number(hit.usesGuess), miss: Number(miss.usesGuess), endsInAttempt };
  return searchSolo(words, position.guessLimit - position.guessesUsed, costs);
}

/** The key holds all that the search depends on, so that remembering never changes a move. */
function questionKey({ position }: Question): string {
  const { mode, rules, tiles, guessed, moves, guessesUsed, guessLimit } = position;
  return JSON.stringify([
    bucketKey(position),
    mode,
    position.players.length,
    rules.relaxed,
    rules.solve,
    guessLimit - guessesUsed,
    tiles.map((tile) => (tile.kind === 'letter' ? tile.letter : '_')).join(''),
    guessed.toSorted().join(''),
    moves.flatMap((move) => (move.verdict === 'wrong-word' ? move.text : [])),
  ]);
}

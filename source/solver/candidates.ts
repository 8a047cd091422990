import { alphabetFor, lettersOf } from '../engine/letters.ts';
import type { Tile } from '../engine/view.ts';
import { hiddenCount, type Position } from './position.ts';
import { buildShelf, type Shelf, shelfKey } from './shelf.ts';
import { filterAll, type Thinking } from './thinking.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The words that agree with everything seen so far. */
export type Candidates = Shelf & {
  /** Where in a spelling the hidden letters are. */
  readonly hidden: readonly number[];
  /** They fit just one word of a phrase. */
  readonly isPartial: boolean;
};

/** Entries that fit whole or, failing that, words that fit the clearest unfinished word of a phrase. */
export function* candidatesFor(position: Position, vocabulary: Vocabulary): Thinking<Candidates> {
  let best = yield* wholeCandidates(position, vocabulary);
  if (best.spellings.length > 0 || !position.tiles.some((tile) => tile.kind === 'mark')) return best;
  for (const tiles of unfinishedWords(position.tiles)) {
    const part = yield* wholeCandidates({ ...position, tiles, moves: [] }, vocabulary);
    const fits = part.spellings.length;
    if (fits > 0 && (!best.isPartial || fits < best.spellings.length)) best = { ...part, isPartial: true };
    yield;
  }
  return best;
}

export function* wholeCandidates(position: Position, vocabulary: Vocabulary): Thinking<Candidates> {
  const key = shelfKey(position);
  const shelf = vocabulary.shelves.get(key) ?? (yield* buildShelf(vocabulary.words, position));
  vocabulary.shelves.set(key, shelf);

  const places = position.tiles.filter((tile) => tile.kind !== 'mark');
  const hidden = [...places.keys()].filter((place) => places[place]?.kind === 'hidden');
  const spellings = yield* filterAll(shelf.spellings, places.length, testFor(places, position));
  return { spellings, written: shelf.written, hidden, isPartial: false };
}

/** It runs on a whole shelf at every move, hence character codes and not strings. */
function testFor(
  places: readonly Tile[],
  { guessed, moves, language }: Position,
): (spelling: string) => boolean {
  const shown = places.map((tile) => (tile.kind === 'letter' ? tile.letter.charCodeAt(0) : 0));
  const guessedCodes = new Set(
    guessed.filter((letter) => letter.length === 1).map((letter) => letter.charCodeAt(0)),
  );
  const ruledOut = moves
    .filter((move) => move.verdict === 'wrong-word')
    .map((move) => spellingOf(move.text, language));
  return (spelling) => {
    for (let place = 0; place < shown.length; place++) {
      if (shown[place] !== 0 && shown[place] !== spelling.charCodeAt(place)) return false;
    }
    for (let place = 0; place < shown.length; place++) {
      if (shown[place] === 0 && guessedCodes.has(spelling.charCodeAt(place))) return false;
    }
    return !ruledOut.includes(spelling);
  };
}

export function spellingOf(word: string, language: string | undefined): string {
  return lettersOf(word, alphabetFor(language)).join('');
}

function unfinishedWords(tiles: readonly Tile[]): Tile[][] {
  const words: Tile[][] = [[]];
  for (const tile of tiles) {
    if (tile.kind === 'mark') words.push([]);
    else words.at(-1)?.push(tile);
  }
  return words.filter((word) => hiddenCount(word) > 0);
}

import { alphabetFor, lettersOf, spellingOf } from '../engine/letters.ts';
import type { Tile } from '../engine/view.ts';
import { hiddenCount, type Position } from './position.ts';
import { filterAll, type Thinking, visitAll } from './thinking.ts';
import { type Bucket, bucketFor, type Vocabulary } from './vocabulary.ts';

/** Candidates are the words that agree with everything seen so far. */
export type Candidates = {
  readonly skeletons: readonly string[];
  /** The result is never empty for one of `skeletons`. */
  wordsOf(skeleton: string): string[];
  /** The hidden letters are at these places of a skeleton. */
  readonly hidden: readonly number[];
  /** They fit just one word of a phrase. */
  readonly isPartial: boolean;
};

export type LetterChance = {
  readonly letter: string;
  /** This share of the candidates has the letter. */
  readonly chance: number;
  /** It uncovers this many tiles on average. */
  readonly tiles: number;
};

/** Finds entries that fit whole or, failing that, words that fit the clearest unfinished word of a phrase. */
export function* candidatesFor(position: Position, vocabulary: Vocabulary): Thinking<Candidates> {
  let best = yield* wholeCandidates(position, vocabulary);
  if (best.skeletons.length > 0 || !position.tiles.some((tile) => tile.kind === 'mark')) return best;
  for (const tiles of unfinishedWords(position.tiles)) {
    const part = yield* wholeCandidates({ ...position, tiles, moves: [] }, vocabulary);
    const fits = part.skeletons.length;
    if (fits > 0 && (!best.isPartial || fits < best.skeletons.length)) best = { ...part, isPartial: true };
    yield;
  }
  return best;
}

export function* wholeCandidates(position: Position, vocabulary: Vocabulary): Thinking<Candidates> {
  const bucket = yield* bucketFor(position, vocabulary);
  const places = position.tiles.filter((tile) => tile.kind !== 'mark');
  const hidden = [...places.keys()].filter((place) => places[place]?.kind === 'hidden');
  const hasLetters = letterTest(places, position.guessed);
  const wordsOf = wordFinder(places, position, bucket);
  const skeletons = yield* filterAll(
    bucket.skeletons,
    places.length,
    (skeleton) => hasLetters(skeleton) && wordsOf(skeleton).length > 0,
  );
  return { skeletons, wordsOf, hidden, isPartial: false };
}

export function wordsIn({ skeletons, wordsOf }: Candidates): string[] {
  return skeletons.flatMap(wordsOf);
}

export function isCandidate(word: string, { skeletons, wordsOf }: Candidates, language?: string): boolean {
  const alphabet = alphabetFor(language);
  const skeleton = lettersOf(word, alphabet).join('');
  const spelling = spellingOf(word, alphabet);
  return (
    skeletons.includes(skeleton) &&
    wordsOf(skeleton).some((other) => spellingOf(other, alphabet) === spelling)
  );
}

/** Lists every letter that could be hidden, likeliest first. */
export function* chancesOf({ skeletons, hidden }: Candidates): Thinking<LetterChance[]> {
  const tallies = new Map<string, { words: number; tiles: number; lastWord: number }>();
  yield* visitAll(skeletons, 2 * hidden.length, (skeleton, word) => {
    for (const place of hidden) {
      const letter = skeleton.charAt(place);
      const tally = tallies.get(letter);
      if (!tally) tallies.set(letter, { words: 1, tiles: 1, lastWord: word });
      else {
        if (tally.lastWord !== word) tally.words++;
        tally.tiles++;
        tally.lastWord = word;
      }
    }
  });
  const chances = Array.from(tallies, ([letter, { words, tiles }]) => ({
    letter,
    chance: words / skeletons.length,
    tiles: tiles / skeletons.length,
  }));
  return chances.sort((one, other) => other.chance - one.chance);
}

/** The test compares character codes, since it runs on a whole bucket at every move. */
function letterTest(places: readonly Tile[], guessed: readonly string[]): (skeleton: string) => boolean {
  const shown = places.map((tile) => (tile.kind === 'letter' ? tile.letter.charCodeAt(0) : 0));
  const guessedCodes = new Set(
    guessed.filter((letter) => letter.length === 1).map((letter) => letter.charCodeAt(0)),
  );
  return (skeleton) => {
    for (let place = 0; place < shown.length; place++) {
      if (shown[place] !== 0 && shown[place] !== skeleton.charCodeAt(place)) return false;
    }
    for (let place = 0; place < shown.length; place++) {
      if (shown[place] === 0 && guessedCodes.has(skeleton.charCodeAt(place))) return false;
    }
    return true;
  };
}

/** Of a skeleton's words, it finds those that have the vowel signs on show and have not been tried. */
function wordFinder(places: readonly Tile[], position: Position, { written }: Bucket): Candidates['wordsOf'] {
  const alphabet = alphabetFor(position.language);
  const failed = position.moves.filter((move) => move.verdict === 'wrong-word');
  const tried = failed.map((move) => spellingOf(move.text, alphabet));
  const shown = places.map((tile) => (tile.kind === 'letter' ? alphabet.spellingOf(tile.text) : undefined));
  const isAllHidden = shown.every((spelling) => spelling === undefined);
  const agrees = (word: string): boolean =>
    alphabet
      .split(word)
      .filter(alphabet.letterOf)
      .every((tile, place) => !shown[place] || shown[place] === alphabet.spellingOf(tile));
  return (skeleton) => {
    const words = written.get(skeleton);
    if (!words) return tried.includes(skeleton) ? [] : [skeleton];
    return [...words].flatMap(([spelling, word]) =>
      !tried.includes(spelling) && (isAllHidden || agrees(word)) ? word : [],
    );
  };
}

function unfinishedWords(tiles: readonly Tile[]): Tile[][] {
  const words: Tile[][] = [[]];
  for (const tile of tiles) {
    if (tile.kind === 'mark') words.push([]);
    else words.at(-1)?.push(tile);
  }
  return words.filter((word) => hiddenCount(word) > 0);
}

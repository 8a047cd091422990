import { type Alphabet, alphabetFor, spellingOf } from '../engine/letters.ts';
import { scriptOf } from '../engine/script.ts';
import { lazyPattern } from '../engine/text.ts';
import { COMBINING_MARK } from '../engine/tiles.ts';
import type { Position } from './position.ts';
import { createPacer, type Thinking } from './thinking.ts';

/** Nobody has vetted the dictionary, so none of its words is ever shown or offered whole. */
export type Source = 'built-in' | 'file' | 'dictionary';

export type Vocabulary = {
  /** The words are in capitals. Phrases, duplicates and any script are welcome. */
  readonly words: readonly string[];
  readonly language?: string;
  readonly source: Source;
  /** Buckets are filled on demand. A word is in one bucket at most, so they never outgrow the list. */
  readonly buckets: Map<string, Bucket>;
  /** These are the results of the latest long searches. */
  readonly decisions: Map<string, string>;
};

/** A bucket's words look alike before the first guess: they have the same script, length, spaces and punctuation. */
export type Bucket = {
  /** A skeleton is just the letters of a word, one code unit apiece. No two are the same. */
  readonly skeletons: readonly string[];
  /** This has the words of each skeleton by their spellings, unless it is plain A to Z. कम and काम share one. */
  readonly written: ReadonlyMap<string, ReadonlyMap<string, string>>;
};

type Pattern = Pick<Position, 'tiles' | 'script' | 'language'>;

const PLAIN_WORD = /^[A-Z]+$/;
/** Only with one of these can a word have more code units than tiles. */
const sharesATile = lazyPattern(String.raw`${COMBINING_MARK}|[\p{Cf}\u{10000}-\u{10FFFF}]`);
const ANY_LETTER = 'A';
const STEPS = { passOver: 4, add: 20, spellOut: 100 };

export function createVocabulary(
  words: readonly string[],
  language?: string,
  { source = 'built-in' }: { readonly source?: Source } = {},
): Vocabulary {
  return { words, language, source, buckets: new Map(), decisions: new Map() };
}

export function* bucketFor(pattern: Pattern, { words, buckets }: Vocabulary): Thinking<Bucket> {
  const bucket = buckets.get(bucketKey(pattern)) ?? (yield* buildBucket(words, pattern));
  buckets.set(bucketKey(pattern), bucket);
  return bucket;
}

export function bucketKey({ tiles, script, language }: Pattern): string {
  return `${language} ${script} ${shapeOf(tiles)}`;
}

function* buildBucket(words: readonly string[], pattern: Pattern): Thinking<Bucket> {
  const shape = shapeOf(pattern.tiles);
  const alphabet = alphabetFor(pattern.language);
  const takesPlainWords = pattern.script === 'Latin' && PLAIN_WORD.test(shape);
  const skeletons = new Set<string>();
  const written = new Map<string, Map<string, string>>();
  const isDue = createPacer();

  /** Returns the steps that it took. */
  function add(word: string): number {
    const excess = word.length - pattern.tiles.length;
    if (excess < 0) return STEPS.passOver;
    if (PLAIN_WORD.test(word)) {
      if (excess > 0 || !takesPlainWords) return STEPS.passOver;
      skeletons.add(word);
      return STEPS.add;
    }
    if (excess > 0 && !sharesATile().test(word)) return STEPS.passOver;
    addMarked(word);
    return STEPS.spellOut * word.length;
  }

  function addMarked(word: string): void {
    const letters = lettersInShape(word, shape, alphabet);
    const skeleton = letters?.join('') ?? '';
    if (letters?.length !== skeleton.length || scriptOf(letters) !== pattern.script) return;
    skeletons.add(skeleton);
    const alike = written.get(skeleton) ?? new Map<string, string>();
    const spelling = spellingOf(word, alphabet);
    // Of two words that differ only in accents, the one that has them is shown.
    if (word !== spelling || !alike.has(spelling)) written.set(skeleton, alike.set(spelling, word));
  }

  for (const word of words) if (isDue(add(word))) yield;
  return { skeletons: [...skeletons], written };
}

function shapeOf(tiles: Pattern['tiles']): string {
  return tiles.map((tile) => (tile.kind === 'mark' ? tile.text : ANY_LETTER)).join('');
}

function lettersInShape(word: string, shape: string, alphabet: Alphabet): string[] | undefined {
  const letters: string[] = [];
  let ownShape = '';
  for (const tile of alphabet.split(word)) {
    const letter = alphabet.letterOf(tile);
    if (letter !== undefined) letters.push(letter);
    ownShape += letter === undefined ? tile : ANY_LETTER;
  }
  return ownShape === shape ? letters : undefined;
}

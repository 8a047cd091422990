import { type Alphabet, alphabetFor, spellingOf } from '../engine/letters.ts';
import { scriptOf } from '../engine/script.ts';
import { lazyPattern } from '../engine/text.ts';
import { COMBINING_MARK } from '../engine/tiles.ts';
import type { Position } from './position.ts';
import { createPacer, type Thinking } from './thinking.ts';

/** Nobody has vetted the dictionary, so none of its words is ever shown or offered whole. */
export type Source = 'built-in' | 'file' | 'dictionary';

export type Vocabulary = {
  /** In capitals. Phrases, duplicates and any script are welcome. */
  readonly words: readonly string[];
  readonly language?: string;
  readonly source: Source;
  /** Filled on demand. A word is on one shelf at most, so they never outgrow the list. */
  readonly shelves: Map<string, Shelf>;
  /** The results of the latest long searches. */
  readonly decisions: Map<string, string>;
};

/** The words that look alike before the first guess: same script, length, spaces and punctuation. */
export type Shelf = {
  /** Just the letters of each word, one code unit apiece. No two are the same. */
  readonly skeletons: readonly string[];
  /** The words of each skeleton by their spellings, unless it is plain A to Z. कम and काम share one. */
  readonly written: ReadonlyMap<string, ReadonlyMap<string, string>>;
};

type Look = Pick<Position, 'tiles' | 'script' | 'language'>;

const PLAIN_WORD = /^[A-Z]+$/;
/** Only with one of these can a word have more code units than tiles. */
const sharesATile = lazyPattern(String.raw`${COMBINING_MARK}|[\p{Cf}\u{10000}-\u{10FFFF}]`);
const ANY_LETTER = 'A';
const STEPS = { passOver: 4, file: 20, spellOut: 100 };

export function createVocabulary(
  words: readonly string[],
  language?: string,
  { source = 'built-in' }: { readonly source?: Source } = {},
): Vocabulary {
  return { words, language, source, shelves: new Map(), decisions: new Map() };
}

export function* shelfFor(look: Look, { words, shelves }: Vocabulary): Thinking<Shelf> {
  const shelf = shelves.get(shelfKey(look)) ?? (yield* buildShelf(words, look));
  shelves.set(shelfKey(look), shelf);
  return shelf;
}

export function shelfKey({ tiles, script, language }: Look): string {
  return `${language} ${script} ${shapeOf(tiles)}`;
}

function* buildShelf(words: readonly string[], look: Look): Thinking<Shelf> {
  const shape = shapeOf(look.tiles);
  const alphabet = alphabetFor(look.language);
  const takesPlainWords = look.script === 'Latin' && PLAIN_WORD.test(shape);
  const skeletons = new Set<string>();
  const written = new Map<string, Map<string, string>>();
  const isDue = createPacer();

  /** Returns the steps that it took. */
  function file(word: string): number {
    const excess = word.length - look.tiles.length;
    if (excess < 0) return STEPS.passOver;
    if (PLAIN_WORD.test(word)) {
      if (excess > 0 || !takesPlainWords) return STEPS.passOver;
      skeletons.add(word);
      return STEPS.file;
    }
    if (excess > 0 && !sharesATile().test(word)) return STEPS.passOver;
    fileMarked(word);
    return STEPS.spellOut * word.length;
  }

  function fileMarked(word: string): void {
    const letters = lettersInShape(word, shape, alphabet);
    const skeleton = letters?.join('') ?? '';
    if (letters?.length !== skeleton.length || scriptOf(letters) !== look.script) return;
    skeletons.add(skeleton);
    const alike = written.get(skeleton) ?? new Map<string, string>();
    const spelling = spellingOf(word, alphabet);
    // Of two words that differ only in accents, the one that has them is shown.
    if (word !== spelling || !alike.has(spelling)) written.set(skeleton, alike.set(spelling, word));
  }

  for (const word of words) if (isDue(file(word))) yield;
  return { skeletons: [...skeletons], written };
}

function shapeOf(tiles: Look['tiles']): string {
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

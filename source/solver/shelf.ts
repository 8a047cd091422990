import { type Alphabet, alphabetFor } from '../engine/letters.ts';
import { scriptOf } from '../engine/script.ts';
import { graphemesOf } from '../engine/text.ts';
import type { Position } from './position.ts';
import { createPacer, type Thinking } from './thinking.ts';

/** The words that look alike before the first guess: same script, length, spaces and punctuation. */
export type Shelf = {
  /** Just the letters of each word, one code unit apiece. No two are the same. */
  readonly spellings: readonly string[];
  /** How a spelling is written, where that differs. */
  readonly written: ReadonlyMap<string, string>;
};

type Look = Pick<Position, 'tiles' | 'script' | 'language'>;

const PLAIN_WORD = /^[A-Z]+$/;
/** Only with one of these can a word have more code units than tiles. */
const SHARES_A_TILE = /[\p{M}\p{Cf}\u{10000}-\u{10FFFF}]/u;
const ANY_LETTER = 'A';
const STEPS = { passOver: 4, file: 20, spellOut: 100 };

export function shelfKey({ tiles, script, language }: Look): string {
  return `${language} ${script} ${shapeOf(tiles)}`;
}

export function* buildShelf(words: readonly string[], look: Look): Thinking<Shelf> {
  const shape = shapeOf(look.tiles);
  const alphabet = alphabetFor(look.language);
  const takesPlainWords = look.script === 'Latin' && PLAIN_WORD.test(shape);
  const spellings = new Set<string>();
  const written = new Map<string, string>();
  const isDue = createPacer();

  /** Returns the steps that it took. */
  function file(word: string): number {
    const excess = word.length - look.tiles.length;
    if (excess < 0 || (excess > 0 && !SHARES_A_TILE.test(word))) return STEPS.passOver;
    if (PLAIN_WORD.test(word)) {
      if (!takesPlainWords) return STEPS.passOver;
      spellings.add(word);
      return STEPS.file;
    }
    const letters = lettersInShape(word, shape, alphabet);
    const spelling = letters?.join('') ?? '';
    if (letters?.length === spelling.length && scriptOf(letters) === look.script) {
      spellings.add(spelling);
      if (word !== spelling) written.set(spelling, word);
    }
    return STEPS.spellOut * word.length;
  }

  for (const word of words) if (isDue(file(word))) yield;
  return { spellings: [...spellings], written };
}

function shapeOf(tiles: Look['tiles']): string {
  return tiles.map((tile) => (tile.kind === 'mark' ? tile.text : ANY_LETTER)).join('');
}

function lettersInShape(word: string, shape: string, alphabet: Alphabet): string[] | undefined {
  const letters: string[] = [];
  let ownShape = '';
  for (const grapheme of graphemesOf(word)) {
    const letter = alphabet.letterOf(grapheme);
    if (letter !== undefined) letters.push(letter);
    ownShape += letter === undefined ? grapheme : ANY_LETTER;
  }
  return ownShape === shape ? letters : undefined;
}

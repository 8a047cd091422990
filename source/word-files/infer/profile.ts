import { withoutRemarks } from '../../engine/answers.ts';
import type { Row } from '../blocks.ts';
import { isOtherName, languageOf, namedColumns, type Role, roleOf, schoolTermIn } from '../names.ts';
import { filled, judged, shareOf } from '../sample.ts';
import { hasText, isPartName, wordCount } from '../text-patterns.ts';

export type Profile = {
  readonly column: number;
  readonly cells: readonly string[];
  readonly wordsPerCell: number;
  /** The column's name gives its role, or else its cells do. A `label` is a part of speech, a level or a topic. */
  role: Role | 'article' | 'label' | 'text';
};

const NOT_A_WORD =
  /^(?:\(?[a-z][.)]|(?:https?:|www\.)\S+|\S+\.(?:png|jpe?g|gif|svg|webp|mp3|ogg|wav)|[\d-]{10}T[\d:.+Z-]+|\d[\d.]*e[+-]?\d+|\d{1,2}(?:st|nd|rd|th)?[ -](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?:[ -]\d+)?|\/[^/]+\/|\[[^\]]*[ˈˌəɪʊɛɔʃːæ][^\]]*\]|[a-z]{0,12}[-_]?\d{2,}|[\da-f-]{24,})$/i;
const ARTICLE = /^(?:der|die|das|eine?|el|la|le|l['’]|les|los|las|un[aeo]?|il|lo|de|het|en|ett)$/i;
const LABEL =
  /^\(?(?:noun|verb|adjective|adverb|pronoun|preposition|conjunction|interjection|adj|adv|prep|pron|conj|nom|verbe|adjectif|sustantivo|verbo|adjetivo|substantiv|nomen|adjektiv|masculine|feminine|neuter|[nvmf]|n[mf]|v[ti]|easy|medium|hard|true|false|yes|no|[abc][12]|phrase)\.?\)?$/i;
const CHINESE_OR_JAPANESE = /[\u3040-\u9FFF]/g;
/** A reading is in kana, pinyin or romaji. The syllables of the last two end in a vowel or a nasal. */
const READING =
  /^[\u3040-\u30FF ・、～()（）]+$|^(?:[b-df-hj-np-tv-z]{0,4}[aeiouà-ǜ](?:(?:ng?|r)?[1-5]?(?:[ '-]|$)|[1-5])?)+$/i;

const isPictures = (texts: readonly string[]): boolean =>
  holds(texts, /^(?:[\u2300-\u2BFF\uD83C-\uD83E]|.\uFE0F)[^A-Za-z]*$/);
export const isLabel = (cell: string): boolean => LABEL.test(cell.trim()) || ARTICLE.test(cell.trim());
/** A column of words can hold "ice cream" and the like; one of clues runs longer on average. */
export const holdsWords = ({ wordsPerCell }: Profile): boolean => wordsPerCell <= 2.25;

export function cellsIn(rows: readonly Row[], column: number): string[] {
  return rows.map((row) => judged(row.cells[column] ?? ''));
}

export function holds(cells: readonly string[], pattern: RegExp): boolean {
  return shareOf(filled(cells), (cell) => cell.slice(0, 40).search(pattern) >= 0) >= 0.8;
}

/** Leaves out columns that are empty or hold numbers, dates, addresses and the like. */
export function profilesOf(rows: readonly Row[], names: readonly string[], width: number): Profile[] {
  const [{ word, clue }, term] = [namedColumns(names), schoolTermIn(names)];
  const profiles = Array.from({ length: width }, (_, column): Profile[] => {
    const [cells, name] = [cellsIn(rows, column), names[column] ?? ''];
    const texts = filled(cells);
    const named = (['word', 'clue', 'section'] as const)[[word, clue, term].indexOf(column)];
    const role = named ?? roleFrom(name, texts);
    const hasWords = shareOf(texts, (cell) => hasText(cell) && !NOT_A_WORD.test(cell)) >= 0.4;
    // A column of kanji may be empty, with all of its words among the readings.
    const isKanji = role === 'base' && names.some((one) => roleOf(one) === 'reading');
    const isKept = role === 'section' || isPictures(texts) || isKanji;
    const wordsPerCell = texts.reduce((sum, cell) => sum + weightOf(cell), 0) / texts.length;
    return hasWords || named || isKept ? [{ column, cells, wordsPerCell, role }] : [];
  }).flat();
  // Chinese or Japanese may have its reading beside it, so long as a column is left for the meaning.
  const [script, ...others] = profiles.filter(({ role }) => /word|base|language|text|clue/.test(role));
  if (!holds(script?.cells ?? [], CHINESE_OR_JAPANESE) || profiles.some(({ role }) => role === 'reading'))
    return profiles;
  const readings = others.slice(0, 2).filter(({ role, cells }) => role === 'text' && holds(cells, READING));
  for (const reading of readings.slice(0, others.length - 1)) reading.role = 'reading';
  return profiles;
}

function roleFrom(name: string, texts: readonly string[]): Profile['role'] {
  const role = isPartName(name) ? undefined : roleOf(name);
  if (shareOf(texts, (text) => isPartName(text) && !/^\d/.test(text)) > 0.8) return 'section';
  if (isPictures(texts)) return 'example';
  if (texts.length > 1 && holds(texts, ARTICLE)) return 'article';
  if (languageOf(name)) return 'language';
  if (role && role !== 'word' && role !== 'clue') return role;
  if (isOtherName(name)) return 'other';
  const isRepetitive = texts.length > 2 && new Set(texts).size <= texts.length / 2;
  return isRepetitive || (texts.length > 1 && holds(texts, LABEL)) ? 'label' : 'text';
}

/** "A tree" is a clue, though it is no longer than "ice cream"; and a cloze is as short as what it hides. */
function weightOf(cell: string): number {
  if (cell.includes('{{c')) return 1;
  // Chinese and Japanese have no spaces, and about three characters to a word.
  const unspaced = (cell.match(CHINESE_OR_JAPANESE)?.length ?? 0) / 3;
  return Math.max(wordCount(withoutRemarks(cell)), unspaced) + (/^an? /i.test(cell) ? 1 : 0);
}

/** A column echoes the words if it has them in it, as their plurals and examples do. */
export function echoes({ cells }: Profile, words: readonly string[]): boolean {
  const hasWord = (cell: string, row: number): boolean => {
    const word = words[row]?.toLowerCase().split(' ').at(-1) ?? '';
    return word.length > 2 && ` ${cell.toLowerCase()}`.includes(` ${word}`);
  };
  return shareOf(cells, hasWord) > 0.6;
}

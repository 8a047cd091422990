import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { alphabetFor, baseLanguage } from '../engine/letters.ts';
import type { Entry } from '../engine/setup.ts';
import { UsageProblem } from '../messages/problem.ts';
import { firstOf, otherAnswersOf } from './built-in-answers.ts';
import { respelt } from './respelling.ts';

/** What a folder's `language.json` tells the game. The build and the tests read more of it. */
type Language = {
  readonly tag: string;
  readonly name: string;
  /** The language whose packs it shares, changed by its own `spellings.tsv`. */
  readonly respells?: string;
  /** Other regions that spell as it does. */
  readonly alsoFor?: readonly string[];
};

const ENGLISH = 'en';
const ABOUT = 'language.json';
const TABLE = '.tsv';
/** Words that belong to no theme. They are in the whole list, but not offered as a pack. */
const UNTHEMED = 'general';

/** This pack is for young children. It is no part of the whole list, and may repeat its words with simpler clues. */
export const STARTER = 'starter';

/** `root` is the package's folder. Every language has the same packs. */
export function themeNames(root: URL): string[] {
  return wholeList(root).filter((name) => name !== UNTHEMED);
}

export function packNames(root: URL): string[] {
  return [...themeNames(root), STARTER];
}

/** The kinds of English come first. */
export function builtInLanguages(root: URL): { tag: string; name: string }[] {
  return languagesIn(root).map(({ tag, name }) => ({ tag, name }));
}

/** The tag of the built-in words that serve a language: `es` for `es-MX`. */
export function builtInLanguageFor(root: URL, tag: string): string | undefined {
  return languageFor(root, tag)?.tag;
}

/** The English words of one pack, or else of the whole list. */
export function builtInWords(root: URL, pack?: string): Entry[] {
  return builtInList(root, pack, undefined);
}

export function builtInList(
  root: URL,
  pack: string | undefined,
  language: string | undefined = ENGLISH,
  clueColumn?: string,
): Entry[] {
  const own = neededLanguage(root, language);
  const clueIn = clueColumnFor(own.tag, clueColumn);
  const { capitals } = alphabetFor(own.tag);
  const packs = pack === undefined || pack === 'all' ? wholeList(root) : [pack];
  const changes = own.respells ? tableOf(root, `${own.tag}/spellings`).rows : undefined;
  const entries: Entry[] = [];
  for (const name of packs) {
    const { columns, rows } = tableOf(root, `${own.respells ?? own.tag}/${name}`);
    // Every start waits for this. A missing column is read from past the row's end, since a negative index is slow.
    const [articleAt = 0, alsoAt = 0, clueAt = 0] = ['article', 'also', clueIn].map((column) =>
      columns.includes(column) ? columns.indexOf(column) : columns.length,
    );
    for (const row of changes ? respelt(rows, changes) : rows) {
      const cells = row.split('\t');
      const spellings = cells[0] ?? '';
      const written = firstOf(spellings);
      const also = otherAnswersOf({ spellings, articles: cells[articleAt], others: cells[alsoAt] }, clueIn);
      entries.push({ word: capitals(written), written, also, clue: cells[clueAt], isBuiltIn: true });
    }
  }
  return entries;
}

/** The language of the daily word that serves a tag. Every kind of English has the same one. */
export function dailyLanguageFor(root: URL, tag: string): string {
  const own = neededLanguage(root, tag);
  return own.respells ?? own.tag;
}

/** Gives one word for each day, from the first. */
export function dailyWords(root: URL, language = ENGLISH): string[] {
  const file = language === ENGLISH ? 'words/daily.txt' : `words/${language}/daily.txt`;
  return alphabetFor(language)
    .capitals(linesOf(new URL(file, root)).join('|'))
    .split('|');
}

/**
 * These are for the solver alone: nobody has vetted these words, so they are never shown.
 * A language with no built-in words has only the English ones to go by.
 */
export function dictionaryWords(root: URL, language = ENGLISH): string[] {
  const own = languageFor(root, language);
  const tag = own?.respells ?? own?.tag ?? ENGLISH;
  const text = readFileSync(new URL(`dist/dictionaries/${tag}.txt`, root), 'utf8');
  return alphabetFor(tag).capitals(text).split('\n');
}

function languagesIn(root: URL): Language[] {
  const tags = readdirSync(new URL('words', root))
    .filter((name) => existsSync(new URL(`words/${name}/${ABOUT}`, root)))
    .sort();
  return [...new Set([...tags.filter(isEnglish), ...tags])].map((tag) => languageIn(root, tag));
}

function languageIn(root: URL, tag: string): Language {
  return { ...JSON.parse(readFileSync(new URL(`words/${tag}/${ABOUT}`, root), 'utf8')), tag };
}

function languageFor(root: URL, wanted: string): Language | undefined {
  const languages = languagesIn(root);
  return (
    languages.find(({ tag, alsoFor }) => tag === wanted || alsoFor?.includes(wanted)) ??
    languages.find(({ tag }) => tag === baseLanguage(wanted))
  );
}

/** Finds the built-in words that serve a language, or refuses it and names those that there are. */
export function neededLanguage(root: URL, language: string): Language {
  const own = language === ENGLISH ? languageIn(root, ENGLISH) : languageFor(root, language);
  if (own) return own;
  const tags = languagesIn(root).map(({ tag }) => tag);
  throw new UsageProblem({ code: 'noBuiltInWords', language, tags });
}

function isEnglish(tag: string): boolean {
  return baseLanguage(tag) === ENGLISH;
}

/** The column that the clues come from. No table has one called `none`. */
function clueColumnFor(tag: string, asked: string | undefined): string {
  if (asked === undefined) return 'clue';
  const column = asked.trim().toLowerCase();
  if (column === 'none' || (column === 'english' && !isEnglish(tag))) return column;
  throw new UsageProblem({ code: isEnglish(tag) ? 'englishClueColumn' : 'foreignClueColumn', language: tag });
}

/** The files of the whole list, in the order that seeded games rely on. */
function wholeList(root: URL): string[] {
  return readdirSync(new URL(`words/${ENGLISH}`, root))
    .filter((name) => name.endsWith(TABLE))
    .map((name) => name.slice(0, -TABLE.length))
    .filter((name) => name !== STARTER)
    .sort();
}

/** The table is split here, so that no start waits for the word-file reader. */
function tableOf(root: URL, name: string): { columns: string[]; rows: string[] } {
  const lines = linesOf(new URL(`words/${name}${TABLE}`, root));
  return { columns: lines[0]?.split('\t') ?? [], rows: lines.slice(1) };
}

function linesOf(file: URL): string[] {
  return readFileSync(file, 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'));
}

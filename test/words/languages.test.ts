import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { keyboardFor } from '../../source/engine/keyboard.ts';
import { alphabetFor, baseLanguage, lettersOf } from '../../source/engine/letters.ts';
import { cardsOf, markAnswer } from '../../source/engine/marking.ts';
import { scriptOf } from '../../source/engine/script.ts';
import { canSolveWord } from '../../source/solver/alphabets.ts';
import { builtInLanguages, builtInList, dictionaryWords, packNames } from '../../source/storage/built-in.ts';
import { fixture, ROOT } from '../support/files.ts';

const TAGS = builtInLanguages(ROOT).map(({ tag }) => tag);
const FIRST_WORDS = readFileSync(fixture('first-words.txt'), 'utf8')
  .match(/^[^#].*/gm)
  .flatMap((line) => line.split(', '));
/** `Ei`, `un` and `là` are too short, `aujourd'hui` has an apostrophe, and `arm` is spelt as `Arm` is. */
const UNPLAYABLE = { de: ['egg', 'poor'], fr: ['one', 'today', 'there'] };
const NO_HUNSPELL =
  spawnSync('hunspell', ['-v']).error !== undefined && process.env.WORDGUESS_TEST_TOOLS !== 'required';
if (NO_HUNSPELL)
  console.warn('hunspell is not installed, so the spelling of the built-in words is not checked.');

const textOf = (path) => readFileSync(new URL(`words/${path}`, ROOT), 'utf8');
const settingsOf = (tag) => JSON.parse(textOf(`${tag}/language.json`));
const tablesOf = (tag) => readdirSync(new URL(`words/${tag}`, ROOT)).filter((name) => name.endsWith('.tsv'));
const repeatsIn = (texts) => texts.toSorted().filter((text, index, all) => text === all[index - 1]);
const cluesOf = (entries) => entries.map(({ clue }) => clue);

/** The words that Hunspell rejects, less the good ones that the language's folder lists. */
function misspelt(tag, texts) {
  const { hunspell, respells, unknownToHunspell = '' } = settingsOf(tag);
  const good = `${unknownToHunspell} ${respells ? settingsOf(respells).unknownToHunspell : ''}`.split(' ');
  const dictionary = fileURLToPath(new URL(`node_modules/${hunspell}/index`, ROOT));
  const { error, status, stdout, stderr } = spawnSync('hunspell', ['-i', 'utf-8', '-d', dictionary, '-l'], {
    input: texts.join('\n'),
    encoding: 'utf8',
    env: { PATH: process.env.PATH, LC_ALL: 'C.UTF-8' },
  });
  if (status !== 0) throw error ?? new Error(stderr);
  return [...new Set(stdout.split(/\r?\n/))].filter((word) => word !== '' && !good.includes(word));
}

describe.each(TAGS)('%s', (tag) => {
  const alphabet = alphabetFor(tag);
  const whole = builtInList(ROOT, 'all', tag);
  const starter = builtInList(ROOT, 'starter', tag);
  const both = [...whole, ...starter];
  const months = Array.from({ length: 12 }, (_, month) =>
    new Date(2000, month).toLocaleString(tag, { month: 'long' }),
  );
  const lengthOf = ({ word }) => lettersOf(word, alphabet).length;
  const ofLength = (entries, least, most) =>
    entries.filter((entry) => lengthOf(entry) >= least && lengthOf(entry) <= most);

  test('has enough words, in every pack', () => {
    expect(whole.length).toBeGreaterThanOrEqual(1200);
    expect(ofLength(whole, 4, 6).length).toBeGreaterThanOrEqual(600);
    expect(starter.length).toBeGreaterThanOrEqual(150);
    expect(packNames(ROOT).filter((pack) => builtInList(ROOT, pack, tag).length < 50)).toEqual([]);
  });

  test('has single words of 4 to 12 letters, or 3 to 6 in the starter pack', () => {
    // NEIGHBOURHOOD gains a letter.
    const most = settingsOf(tag).respells ? 13 : 12;
    const fitting = new Set([...ofLength(whole, 4, most), ...ofLength(starter, 3, 6)]);
    expect(both.filter((entry) => !fitting.has(entry))).toEqual([]);
    expect(both.filter(({ written }) => !/^[\p{L}\p{M}]+$/u.test(written))).toEqual([]);
  });

  test('has no names: only a month or a noun with an article may begin with a capital', () => {
    const isName = ({ written, also }) =>
      !also && written !== written.toLowerCase() && !months.includes(written);
    expect(both.filter(isName)).toEqual([]);
  });

  test('has no word or clue twice', () => {
    for (const entries of [whole, starter]) {
      expect(repeatsIn(entries.map(({ word }) => word))).toEqual([]);
      expect(repeatsIn(cluesOf(entries).map((clue) => clue.toLowerCase()))).toEqual([]);
    }
  });

  test('has short clues that avoid their word, with or without an ending', () => {
    expect(both.filter(({ clue = '' }) => clue.length < 5 || clue.length > 70)).toEqual([]);
    const givesAway = ({ word, clue }) =>
      alphabet
        .capitals(clue)
        .split(/[^\p{L}\p{M}]+/u)
        .some((part) => part.startsWith(word) && part.length <= word.length + 2);
    expect(both.filter(givesAway)).toEqual([]);
  });

  test('has every letter on its keyboard, and only words that the computer can finish', () => {
    const letters = [...new Set(both.flatMap(({ word }) => lettersOf(word, alphabet)))];
    const keys = keyboardFor({ script: scriptOf(letters), language: tag }).flat();
    expect(letters.filter((letter) => !keys.includes(letter))).toEqual([]);
    expect(both.filter(({ word }) => !canSolveWord(word, tag))).toEqual([]);
  });

  test("has its words in the solver's dictionary", () => {
    const known = new Set(dictionaryWords(ROOT, tag));
    expect(both.filter(({ word }) => known.has(word)).length / both.length).toBeGreaterThan(0.99);
  });

  test.skipIf(NO_HUNSPELL)('spells every word and clue as Hunspell does', () => {
    const planted = `${whole[0].written}${whole[0].written.at(-1).repeat(3)}`;
    const texts = both.flatMap(({ written, clue }) => [written, clue]);
    expect(misspelt(tag, [...texts, planted])).toEqual([planted]);
  });
});

test.each(TAGS.filter((tag) => !settingsOf(tag).respells))(
  '%s has the tables of English, in tidy rows',
  (tag) => {
    expect(tablesOf(tag)).toEqual(tablesOf('en'));
    for (const name of tablesOf(tag)) {
      const [header, ...rows] = textOf(`${tag}/${name}`)
        .match(/^[^#\r\n].*/gm)
        .map((line) => line.split('\t'));
      const hasEveryCell = ({ length }) => length === header.length || header[length] === 'also';
      const isTidy = (cell) => cell === cell.trim().normalize();
      expect(rows.filter((cells) => !hasEveryCell(cells) || !cells.every(isTidy))).toEqual([]);
    }
  },
);

describe.each(TAGS.filter((tag) => baseLanguage(tag) !== 'en'))('%s for learners', (tag) => {
  const entries = ['all', 'starter'].flatMap((pack) => builtInList(ROOT, pack, tag, 'english'));

  test('gives every word a short meaning', () => {
    expect(entries.filter(({ clue = '' }) => clue === '' || clue.length > 70)).toEqual([]);
  });

  test("has a beginner's first words", () => {
    const meanings = new Set(entries.flatMap(({ clue }) => clue.replace(/ \(.*/, '').split(' or ')));
    const lacking = FIRST_WORDS.filter((choices) => !choices.split('/').some((one) => meanings.has(one)));
    expect(lacking).toEqual(UNPLAYABLE[tag] ?? []);
  });

  test('takes each of its answers', () => {
    const cards = cardsOf(entries, entries, tag);
    const refused = cards.flatMap(
      (card) => card.also?.filter((answer) => markAnswer(answer, card, tag).mark !== 'right') ?? [],
    );
    expect(refused).toEqual([]);
  });

  test('takes no answer that can be copied from its own clue, unless the clue gives it as another name', () => {
    const definitionIn = (clue) =>
      /también|se dice|en España|aussi|au Canada|genannt|heißt/.test(clue) ? clue.split(/[,;]/)[0] : clue;
    const wordsOf = (text) => ` ${text.toLowerCase().replace(/[^\p{L}-]+/gu, ' ')} `;
    const own = ['all', 'starter'].flatMap((pack) => builtInList(ROOT, pack, tag));
    expect(
      own.filter(({ also, clue }) => also?.some((one) => wordsOf(definitionIn(clue)).includes(wordsOf(one)))),
    ).toEqual([]);
  });

  test.skipIf(NO_HUNSPELL)('spells every other answer as Hunspell does', () => {
    expect(
      misspelt(
        tag,
        entries.flatMap(({ also = [] }) => also),
      ).join(' '),
    ).toBe('');
  });

  test.skipIf(NO_HUNSPELL)('spells every meaning as Hunspell does', () => {
    expect(misspelt('en', cluesOf(entries))).toEqual([]);
  });
});

import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { cardsOf, markAnswer, otherAnswersIn } from '../../source/engine/marking.ts';
import { UsageProblem } from '../../source/messages/problem.ts';
import {
  builtInLanguageFor,
  builtInLanguages,
  builtInList,
  builtInWords,
  dictionaryWords,
} from '../../source/storage/built-in.ts';
import { ROOT } from '../support/files.ts';
import { refusalOf } from '../support/messages.ts';

const entryFor = (written, language, column = undefined) =>
  builtInList(ROOT, undefined, language, column).find((entry) => entry.written === written);

test('an entry has its own case, its capitals and, for a noun, its article', () => {
  expect(entryFor('Straße', 'de')).toMatchObject({ word: 'STRASSE', also: ['die Straße', 'eine Straße'] });
  expect(entryFor('abeille', 'fr').also).toEqual(["l'abeille", 'une abeille']);
  expect(entryFor('araña', 'es').word).toBe('ARAÑA');
  expect(entryFor('boire', 'fr').also).toBeUndefined();
  expect(entryFor('adult', undefined)).toEqual({
    word: 'ADULT',
    written: 'adult',
    clue: 'a grown-up',
    isBuiltIn: true,
  });
});

test.each([
  ['es', 'papa', undefined, { right: ['patata', 'la patata', 'una papa'], wrong: ['el patata', 'un papa'] }],
  ['es', 'amigo', 'english', { right: ['amiga', 'una amiga'], wrong: ['el amiga'] }],
  ['es', 'agua', 'english', { right: ['el agua', 'un agua'], wrong: ['la agua'] }],
  ['es', 'abril', 'english', { wrong: ['el abril', 'un abril'] }],
  ['es', 'caminar', 'english', { right: ['andar'], wrong: ['caminar a pie'] }],
  ['fr', 'avril', 'english', { wrong: ["l'avril", 'un avril'] }],
  ['fr', 'lit', 'english', { right: ['un lit'], wrong: ['une lit'] }],
  ['fr', 'pain', 'english', { right: ['du pain'] }],
  ['fr', 'clé', 'none', { right: ['clef', 'une clef'], nearly: ['cle'] }],
  ['de', 'Mai', 'english', { right: ['Mai', 'der Mai'], wrong: ['die Mai', 'ein Mai'] }],
  ['de', 'Januar', 'english', { right: ['Januar', 'der Januar', 'Jänner', 'der Jänner'] }],
  ['fr', 'enfant', 'english', { right: ['un enfant', 'une enfant'] }],
  ['de', 'Tisch', 'english', { right: ['ein Tisch'], wrong: ['eine Tisch'] }],
  ['de', 'Karotte', undefined, { right: ['Möhre', 'eine Moehre'], nearly: ['möhre'] }],
  ['de', 'Karotte', 'none', { right: ['eine Karotte'], wrong: ['Möhre'] }],
  ['de', 'Pfeffer', 'english', { right: ['Paprika'] }],
  ['de', 'Pfeffer', undefined, { wrong: ['Paprika'] }],
])('in %s, %s with clue column %s has its marks', (language, written, column, marks) => {
  const list = ['all', 'starter'].flatMap((pack) => builtInList(ROOT, pack, language, column));
  const [card] = cardsOf([list.find((entry) => entry.written === written)], list, language);
  for (const [mark, attempts] of Object.entries(marks))
    for (const typed of attempts)
      expect([typed, markAnswer(typed, card, language).mark]).toEqual([typed, mark]);
});

test('a German month is shown with no article, and a card that was saved with one still takes both', () => {
  expect(otherAnswersIn(entryFor('April', 'de'), 'de')).toEqual([]);
  const saved = { word: 'APRIL', written: 'April', also: ['der April'], clue: 'April' };
  for (const typed of ['April', 'der April']) expect(markAnswer(typed, saved, 'de').mark).toBe('right');
});

test('each other answer is shown once, with its definite article', () => {
  expect(otherAnswersIn(entryFor('Hund', 'de'), 'de')).toEqual(['der Hund', 'die Hündin']);
});

test('the clue can be the English meaning, or nothing', () => {
  expect(entryFor('abeille', 'fr').clue).toContain('miel');
  expect(entryFor('abeille', 'fr', 'English').clue).toBe('bee');
  expect(entryFor('abeille', 'fr', 'NONE').clue).toBeUndefined();
  expect(entryFor('adult', 'en-GB', 'none').clue).toBeUndefined();
});

test.each([
  ['fr', 'article', /French words, --clue-column can be english or none/],
  [undefined, 'english', /can only be none/],
  ['en-GB', 'english', /can only be none/],
  ['tlh', undefined, /no built-in words for tlh, only for en \(English\), en-GB .*es \(Spanish\)/],
])('language %s with clue column %s is refused', (language, column, sentence) => {
  const ask = () => builtInList(ROOT, undefined, language, column);
  expect(ask).toThrow(UsageProblem);
  expect(refusalOf(ask)).toMatch(sentence);
});

test('a region takes the words of its language, in the spelling that it uses', () => {
  const served = { 'es-MX': 'es', 'en-US': 'en', 'en-GB': 'en-GB', 'en-AU': 'en-GB', tlh: undefined };
  for (const [asked, tag] of Object.entries(served)) expect(builtInLanguageFor(ROOT, asked)).toBe(tag);
  expect(builtInList(ROOT, 'food', 'es-MX')).toEqual(builtInList(ROOT, 'food', 'es'));
});

test("the solver's dictionary is the language's, in its capitals, or else English", () => {
  expect(dictionaryWords(ROOT, 'de-AT')).toEqual(expect.arrayContaining(['HÄUSER', 'STRASSEN']));
  expect(dictionaryWords(ROOT, 'fr')).toContain('SOEUR');
  expect(dictionaryWords(ROOT, 'en-GB')).toContain('COLOURS');
  expect(dictionaryWords(ROOT, 'tlh')).toEqual(dictionaryWords(ROOT));
});

test('British spelling changes words and clues, and minds the sense', () => {
  const british = (written) => entryFor(written, 'en-GB');
  expect(british('grey')).toMatchObject({ word: 'GREY', clue: 'the colour of black mixed with white' });
  expect(['color', 'tire', 'curb', 'meter', 'license', 'practice'].filter(british)).toEqual([]);
  const words = ['colour', 'tyre', 'kerb', 'metre', 'licence', 'practise', 'check', 'story'];
  expect(words.filter(british)).toEqual(words);
  const clues = { taxi: 'meter', rehearsal: 'practice', software: 'programs', floppy: 'disk', puck: 'disc' };
  for (const [word, part] of Object.entries(clues)) expect(british(word).clue).toContain(part);
  expect(builtInList(ROOT, undefined, 'en-GB')).toHaveLength(builtInWords(ROOT).length);
});

test('a new folder is a new language, and no other is read for it', () => {
  const folder = mkdtempSync(join(tmpdir(), 'wordguess-words-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ['az', 'stray']) mkdirSync(join(folder, 'words', name), { recursive: true });
  for (const file of ['en/language.json', 'en-GB/language.json'])
    cpSync(new URL(`words/${file}`, ROOT), join(folder, 'words', file));
  writeFileSync(join(folder, 'words/az/language.json'), '{ "name": "Azerbaijani" }');
  writeFileSync(join(folder, 'words/az/animals.tsv'), 'word\tclue\tenglish\r\npişik\tmiyoldayır\tcat\r\n');

  const root = pathToFileURL(`${folder}/`);
  expect(builtInLanguages(root).map(({ name }) => name)).toEqual([
    'English',
    'British English',
    'Azerbaijani',
  ]);
  expect(builtInList(root, 'animals', 'az')).toEqual([
    { word: 'PİŞİK', written: 'pişik', clue: 'miyoldayır', isBuiltIn: true },
  ]);
});

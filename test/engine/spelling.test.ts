import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newGame } from '../../source/engine/game.ts';
import { compareSpellings } from '../../source/engine/spelling.ts';
import { finishedRounds, firstTries, tryOf } from '../../source/engine/tries.ts';
import { spellingScreen } from '../../source/match/spelling.ts';
import { after, setupOf } from '../support/games.ts';

const [NEXT, HINT, ACCEPT] = ['next', 'hint', 'accept'].map((type) => ({ type }));
const SIGNS = { same: '.', accent: '´', wrong: 'x', swapped: '~', missing: '-', extra: '+' };

const withClues = (words) => words.map((word) => [word, 'Clue']);
const practice = (words, options) => newGame(setupOf('spell', withClues(words), options));

test.each([
  ['becuase', 'because', undefined, '...~~..', 'wrong'],
  ['BECAUSE', 'because', undefined, '.......', 'right'],
  ['freind', 'friend', undefined, '..~~..', 'wrong'],
  ['leter', 'letter', undefined, '...-..', 'wrong'],
  ['untill', 'until', undefined, '.....+', 'wrong'],
  ['seperate', 'separate', undefined, '...x....', 'wrong'],
  ['der hund', 'der Hund', 'de', '....´...', 'nearly'],
  ['dont', "don't", undefined, '...-.', 'wrong'],
  ["don't", 'don’t', undefined, '.....', 'right'],
  ['eleve', 'élève', 'fr', '´.´..', 'nearly'],
  ['e\u0301le\u0300ve', 'élève', 'fr', '.....', 'right'],
  ['èlève', 'élève', 'fr', 'x....', 'wrong'],
  ['tablé', 'table', 'fr', '....x', 'wrong'],
  ['nino', 'niño', 'es', '..´.', 'nearly'],
  ['lodz', 'łódź', 'pl', '´´.´', 'nearly'],
  ['łos', 'los', 'pl', 'x..', 'wrong'],
  ['isik', 'ışık', 'tr', '´´´.', 'nearly'],
  ['viêt', 'việt', 'vi', '..´.', 'nearly'],
  ['şcoală', 'școală', 'ro', '......', 'right'],
  ['strasse', 'Straße', 'de', '´...´.', 'nearly'],
  ['καλημερα', 'καλημέρα', 'el', '.....´..', 'nearly'],
  ['елка', 'ёлка', 'ru', '´...', 'right'],
  ['чаи', 'чай', 'ru', '..x', 'wrong'],
  ['іжак', 'їжак', 'uk', 'x...', 'wrong'],
  ['कताब', 'किताब', 'hi', 'x..', 'wrong'],
  ['ขาว', 'ข้าว', 'th', 'x..', 'wrong'],
  ['하글', '한글', 'ko', 'x.', 'wrong'],
  ['말', '물', 'ko', 'x', 'wrong'],
  ['물', '물', 'ko', '.', 'right'],
  ['かっこう', 'がっこう', 'ja', 'x...', 'wrong'],
  ['がつこう', 'がっこう', 'ja', '.x..', 'wrong'],
  ['שלומ', 'שלום', 'he', '...x', 'wrong'],
  ['שלום', 'שָׁלוֹם', 'he', '´.´.', 'right'],
  ['كتابي', 'کتابی', 'fa', '.....', 'right'],
])('%s for %s in %s lines up as %s and is %s', (typed, word, language, signs, mark) => {
  expect(
    compareSpellings(typed, word, language)
      .map(({ kind }) => SIGNS[kind])
      .join(''),
  ).toBe(signs);
  const { round } = after(practice([word], { language }), typed);
  expect(round.outcome && tryOf(round).mark).toBe(mark);
});

test('long texts are lined up whole, and each mistake stays in its place', () => {
  const written = 'The quick brown fox jumps over the lazy dog, and runs far away. '.repeat(5).trim();
  const typed = written.replace('quick', 'quik').replaceAll('lazy', 'lazzy').replaceAll(',', '');
  const mistakes = compareSpellings(typed, written).filter(({ kind }) => kind !== 'same');
  expect(mistakes.map(({ kind }) => kind)).toEqual(['missing', ...Array(5).fill('extra')]);

  const page = 'äb, c '.repeat(5000);
  const columns = compareSpellings(page, 'Karotte', 'de');
  expect(['typed', 'right'].map((side) => columns.map((column) => column[side]).join(''))).toEqual([
    page,
    'Karotte',
  ]);
});

test('the columns hold both spellings whole', () => {
  const text = fc.string({ unit: fc.constantFrom(...'abséß -'), maxLength: 10 });
  const property = fc.property(text, text, (typed, right) => {
    const columns = compareSpellings(typed, right);
    expect(['typed', 'right'].map((side) => columns.map((column) => column[side]).join(''))).toEqual([
      typed,
      right,
    ]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('single letters cost nothing but count as help', () => {
  const { round } = after(practice(['물']), HINT, 'ㅂ', '7', 'ㅁ');
  expect(round.moves.map(({ verdict }) => verdict)).toEqual(['miss', 'not-a-letter', 'hit']);
  expect(tryOf(round)).toMatchObject({ mark: 'right', isHelped: true });
});

test('a word comes back at the end until it is right, and the paper has its first try', () => {
  const done = after(
    practice(['Maple', 'river']),
    'mapel',
    NEXT,
    'river',
    NEXT,
    { type: 'give-up' },
    NEXT,
    'MAPLE',
  );
  expect(finishedRounds(done).map(({ entry, outcome }) => `${entry.written} ${outcome}`)).toEqual([
    'Maple misspelt',
    'river found',
    'Maple given-up',
    'Maple found',
  ]);
  expect(firstTries(done)).toMatchObject([{ mark: 'wrong', typed: 'mapel' }, { mark: 'right' }]);
});

test('"I was right" is only for a word that was misspelt', () => {
  const givenUp = after(practice(['cat', 'dog']), { type: 'give-up' });
  expect(after(givenUp, ACCEPT)).toBe(givenUp);
  expect(after(practice(['cat', 'dog']), 'kat', ACCEPT).comebacks).toEqual([]);
});

test('a word with no clue is on show until it is hidden, and guesses wait for that', () => {
  const shown = newGame(setupOf('spell', ['der Hund']));
  expect(spellingScreen(shown).study).toBe('der Hund');
  expect(after(shown, 'der Hund', 'd', HINT)).toBe(shown);
  expect(JSON.stringify(spellingScreen(after(shown, NEXT)))).not.toMatch(/hund/i);
  expect(spellingScreen(after(shown, NEXT, 'der Hunt', NEXT)).study).toBe('der Hund');
});

test('what was typed is kept printable and short', () => {
  const { typed } = after(practice(['cat']), `\x1b${'ab'.repeat(500)}`).event.move;
  expect(typed).toBe(`�${'ab'.repeat(40)}`.slice(0, 80));
});

test('going back to say "I was right" cannot hide that the next word was shown', () => {
  const spoken = newGame({ ...setupOf('spell', ['cat', 'dog']), isSpoken: true });
  const game = after(spoken, 'kat', NEXT, { type: 'show' }, NEXT);
  expect(after(game, ACCEPT)).toBe(game);
});

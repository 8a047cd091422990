import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resultOf } from '../../source/engine/result.ts';
import { compareSpellings } from '../../source/engine/spelling.ts';
import { viewOf } from '../../source/engine/view.ts';
import { after, duel, solo } from '../support/games.ts';

const NEXT = { type: 'next' };
const SIGNS = { same: '.', accent: '´', wrong: 'x', swapped: '~', missing: '-', extra: '+' };

const practice = (words, options) =>
  solo(
    words.map((word) => [word, 'Clue']),
    { spell: true, ...options },
  );

test.each([
  ['becuase', 'because', undefined, '...~~..', 'misspelt'],
  ['BECAUSE', 'because', undefined, '.......', 'found'],
  ['freind', 'friend', undefined, '..~~..', 'misspelt'],
  ['leter', 'letter', undefined, '...-..', 'misspelt'],
  ['untill', 'until', undefined, '.....+', 'misspelt'],
  ['seperate', 'separate', undefined, '...x....', 'misspelt'],
  ['der hund', 'der Hund', 'de', '....´...', 'found'],
  ['dont', "don't", undefined, '...-.', 'found'],
  ["don't", 'don’t', undefined, '.....', 'found'],
  ['eleve', 'élève', 'fr', '´.´..', 'found'],
  ['e\u0301le\u0300ve', 'élève', 'fr', '.....', 'found'],
  ['èlève', 'élève', 'fr', 'x....', 'misspelt'],
  ['tablé', 'table', 'fr', '....x', 'misspelt'],
  ['nino', 'niño', 'es', '..´.', 'found'],
  ['lodz', 'łódź', 'pl', '´´.´', 'found'],
  ['łos', 'los', 'pl', 'x..', 'misspelt'],
  ['isik', 'ışık', 'tr', '´´´.', 'found'],
  ['viêt', 'việt', 'vi', '..´.', 'found'],
  ['şcoală', 'școală', 'ro', '......', 'found'],
  ['strasse', 'Straße', 'de', '´...´.', 'found'],
  ['καλημερα', 'καλημέρα', 'el', '.....´..', 'found'],
  ['елка', 'ёлка', 'ru', '´...', 'found'],
  ['чаи', 'чай', 'ru', '..x', 'misspelt'],
  ['іжак', 'їжак', 'uk', 'x...', 'misspelt'],
  ['कताब', 'किताब', 'hi', 'x..', 'misspelt'],
  ['ขาว', 'ข้าว', 'th', 'x..', 'misspelt'],
  ['하글', '한글', 'ko', 'x.', 'misspelt'],
  ['말', '물', 'ko', 'x', 'misspelt'],
  ['물', '물', 'ko', '.', 'found'],
  ['かっこう', 'がっこう', 'ja', 'x...', 'misspelt'],
  ['がつこう', 'がっこう', 'ja', '.x..', 'misspelt'],
  ['שלומ', 'שלום', 'he', '...x', 'misspelt'],
  ['שלום', 'שָׁלוֹם', 'he', '´.´.', 'found'],
  ['كتابي', 'کتابی', 'fa', '.....', 'found'],
])('%s for %s in %s lines up as %s and is %s', (typed, word, language, signs, outcome) => {
  expect(
    compareSpellings(typed, word, language)
      .map(({ kind }) => SIGNS[kind])
      .join(''),
  ).toBe(signs);
  expect(after(practice([word], { language }), typed).round.outcome).toBe(outcome);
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

test('single letters work as in Guess Master, with the clue on show', () => {
  const view = viewOf(after(practice(['물']), 'ㅂ', '7', 'ㅁ'));
  expect(view.moves.map(({ verdict }) => verdict)).toEqual(['miss', 'not-a-letter', 'hit']);
  expect([view.guessesUsed, view.ending.outcome]).toEqual([3, 'found']);
  expect(viewOf(practice(['cat'])).clue).toBe('Clue');
});

test('a word comes back at the end until it is found', () => {
  const missed = after(practice(['Maple', 'river']), 'mapel');
  expect(viewOf(missed)).toMatchObject({ roundCount: 3, ending: { outcome: 'misspelt', written: 'Maple' } });
  const again = after(missed, NEXT, 'river', NEXT, { type: 'give-up' }, NEXT, ...'zzzzzzzzzz');
  expect(viewOf(again)).toMatchObject({ roundNumber: 4, roundCount: 5, isOver: false });
  const done = after(again, NEXT, 'MAPLE');
  expect(viewOf(done).isOver).toBe(true);
  expect(resultOf(done).words.map(({ written, outcome, attempt }) => [written, outcome, attempt])).toEqual([
    ['Maple', 'misspelt', 'mapel'],
    ['river', 'found', 'river'],
    ['Maple', 'given-up', undefined],
    ['Maple', 'out-of-guesses', undefined],
    ['Maple', 'found', 'MAPLE'],
  ]);
});

test('a word with no clue is on show until it is hidden, and guesses wait for that', () => {
  const shown = solo(['der Hund'], { spell: true });
  expect(viewOf(shown).study).toBe('der Hund');
  expect(after(shown, 'der Hund', 'd', { type: 'hint' })).toBe(shown);
  expect(JSON.stringify(viewOf(after(shown, NEXT)))).not.toMatch(/hund/i);
  expect(viewOf(after(shown, NEXT, 'der Hunt', NEXT)).study).toBe('der Hund');
});

test('what was typed is kept printable and short', () => {
  const { typed } = after(practice(['cat']), `\x1b${'ab'.repeat(500)}`).event.move;
  expect(typed).toBe(`�${'ab'.repeat(40)}`.slice(0, 80));
});

test('a duel takes no notice of the rule', () => {
  expect(after(duel(['cat'], { spell: true }), 'dog').event.type).toBe('asked-again');
});

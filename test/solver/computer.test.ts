import { describe, expect, test } from 'vitest';
import { viewOf } from '../../source/engine/view.ts';
import { LEVELS } from '../../source/solver/levels.ts';
import { createVocabulary } from '../../source/solver/vocabulary.ts';
import { after, duel } from '../support/games.ts';
import { computer, entriesOf, madeUpWords, playRound, RHYMES } from './support.ts';

const WORDS = madeUpWords(150, 4);

describe.each(LEVELS)('%s', (level) => {
  test('makes the same move for two secrets with the same public history', () => {
    let compared = 0;
    for (const [index, word] of WORDS.slice(0, 12).entries()) {
      let games = [duel([word]), duel([WORDS[index + 1]])];
      while (JSON.stringify(viewOf(games[0])) === JSON.stringify(viewOf(games[1]))) {
        const [entry, other] = games.map((game) => computer(createVocabulary(WORDS), level)(game));
        expect(entry).toBe(other);
        games = games.map((game) => after(game, entry));
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(12);
  });

  test('plays the same whatever it has cached', () => {
    const shared = computer(createVocabulary(WORDS), level);
    const fresh = (game) => computer(createVocabulary(WORDS), level)(game);
    for (const word of WORDS.slice(0, 5)) {
      expect(entriesOf(playRound(duel([word]), shared))).toEqual(entriesOf(playRound(duel([word]), fresh)));
    }
  });

  test('never repeats a letter or an attempt, even when the vocabulary misleads it', () => {
    const player = computer(createVocabulary(['CART', 'CARD', 'DOGS']), level);
    for (const word of ['CARP', 'CART', 'QUIZ', 'DOTS']) {
      const entries = entriesOf(playRound(duel([word], { solve: true }), player));
      expect(new Set(entries).size).toBe(entries.length);
    }
  });

  test('never types a whole word from an unvetted vocabulary', () => {
    const player = computer(createVocabulary(['PLANET'], undefined, { source: 'dictionary' }), level);
    const entries = entriesOf(playRound(duel(['PLANET'], { solve: true }), player));
    expect(entries.filter((entry) => entry.length > 1)).toEqual([]);
  });
});

test.each(['easy', 'medium'])('%s varies with the seed', (level) => {
  const vocabulary = createVocabulary(WORDS);
  const rounds = [...'abcdef'].map((seed) => playRound(duel([WORDS[0]]), computer(vocabulary, level, seed)));
  expect(new Set(rounds.map((game) => `${entriesOf(game)}`)).size).toBeGreaterThan(1);
});

test('each level misses less than the one below', () => {
  const vocabulary = createVocabulary(WORDS);
  const [easy, medium, hard] = LEVELS.map(
    (level) =>
      WORDS.slice(0, 40)
        .flatMap((word) => playRound(duel([word]), computer(vocabulary, level)).round.moves)
        .filter((move) => move.verdict === 'miss').length,
  );
  expect(medium).toBeLessThan(easy);
  expect(hard).toBeLessThan(medium);
});

test('hard takes the sure letters before it risks the turn', () => {
  const game = playRound(duel(['VAT']), computer(createVocabulary(RHYMES.slice(0, 9)), 'hard'));
  expect(entriesOf(game).slice(0, 2).sort()).toEqual(['A', 'T']);
});

test('hard solves a word that it is sure of, if the rules allow it', () => {
  const hard = computer(createVocabulary(['PLANET']), 'hard');
  expect(hard(duel(['PLANET'], { solve: true }))).toBe('PLANET');
  expect(hard(duel(['PLANET']))).toBe('P');
});

test.each(LEVELS)('%s finishes a word at any table, with any rules', (level) => {
  const player = computer(createVocabulary(WORDS), level);
  for (const options of [{ seats: 6 }, { seats: 3, alternate: true }, { alternate: true, solve: true }]) {
    const { scores, round } = playRound(duel([WORDS[0]], options), player);
    expect([round.outcome, scores.reduce((sum, score) => sum + score)]).toEqual(['found', 4]);
  }
});

test('when turns alternate, hard takes the most points and not the surest', () => {
  const hard = computer(createVocabulary(['BOOOT', 'COOOT', 'MEANT']), 'hard');
  expect(hard(duel(['BOOOT']))).toBe('T');
  expect(hard(duel(['BOOOT'], { alternate: true }))).toBe('O');
});

test('when turns alternate, hard risks an attempt that is worth more than any letter', () => {
  const hard = computer(createVocabulary(['PLANET', 'PLANES']), 'hard');
  expect(hard(duel(['PLANES'], { alternate: true, solve: true }))).toBe('PLANET');
});

test('hard makes no attempt while words with the same letters are left', () => {
  const hard = computer(createVocabulary(['कमरा', 'कुमारी']), 'hard');
  const game = duel(['कमरा'], { solve: true });
  expect(hard(game)).toBe('क');
  expect(hard(after(game, 'क'))).toBe('कमरा');
});

test('easy keeps to A to Z while any is left', () => {
  const game = after(duel(['zq']), ...'abcdefghijklmnoprstuvwxy');
  const entries = [...'abcdefgh'].map((seed) => computer(createVocabulary([]), 'easy', seed)(game));
  expect(entries.join('')).toMatch(/^[ZQ]+$/);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newGame, play } from '../../source/engine/game.ts';
import { resultOf } from '../../source/engine/result.ts';
import { viewOf } from '../../source/engine/view.ts';
import { actionOf, setupOf } from '../support/games.ts';

const SETTINGS = { seed: 1, numRuns: 300 };

const word = fc.string({ unit: fc.constantFrom(...'abcdeéfg'), minLength: 1, maxLength: 7 });
const rules = fc.record({ clues: fc.boolean(), relaxed: fc.boolean(), solve: fc.boolean() });
const setups = fc
  .tuple(fc.constantFrom('duel', 'solo'), fc.array(word, { minLength: 1, maxLength: 3 }), rules)
  .map((parts) => setupOf(...parts));
const action = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom(...'abcdefgxyÉ7 ', 'ab', 'face').map(actionOf) },
  { weight: 3, arbitrary: fc.constant({ type: 'next' }) },
  { weight: 1, arbitrary: fc.constantFrom({ type: 'hint' }, { type: 'give-up' }) },
);
const actions = fc.array(action, { maxLength: 60, size: 'max' });

test('scores are the letters uncovered, less the repeats', () => {
  const property = fc.property(setups, actions, (setup, played) => {
    const game = play(played.reduce(play, newGame({ ...setup, mode: 'duel', players: ['A', 'B'] })), {
      type: 'end',
    });
    const rounds = [...game.earlierRounds, game.round];
    const uncovered = rounds.flatMap(({ secret, guessed, outcome }) =>
      secret.filter((letter) => outcome === 'found' || guessed.includes(letter)),
    );
    const repeats = rounds.flatMap(({ moves }) => moves.filter(({ verdict }) => verdict === 'repeat'));
    expect(game.scores[0] + game.scores[1]).toBe(uncovered.length - repeats.length);
    expect(
      [0, 1].map((player) => resultOf(game).words.reduce((sum, { points }) => sum + points[player], 0)),
    ).toEqual(game.scores);
  });
  fc.assert(property, SETTINGS);
});

test('replaying stored actions gives the same game, and changes no earlier one', () => {
  const property = fc.property(setups, actions, (setup, played) => {
    const start = newGame(setup);
    const before = structuredClone(start);
    const stored = JSON.parse(JSON.stringify({ setup, played }));
    expect(played.reduce(play, start)).toEqual(stored.played.reduce(play, newGame(stored.setup)));
    expect(start).toEqual(before);
  });
  fc.assert(property, SETTINGS);
});

test('the view is the same whatever the unguessed letters are', () => {
  const property = fc.property(setups, actions, (setup, played) => {
    // No action ever guesses J or K.
    const viewWith = (letter) => {
      const entries = setup.entries.map((entry) => ({
        word: letter + entry.word,
        clue: setup.rules.clues ? 'shown' : letter,
      }));
      const guesses = played.filter(({ type }) => type === 'guess');
      return viewOf(guesses.reduce(play, newGame({ ...setup, entries })));
    };
    const view = viewWith('J');
    if (view.ending) expect(view.guessesUsed).toBe(view.guessLimit);
    else expect(view).toEqual(viewWith('K'));
  });
  fc.assert(property, SETTINGS);
});

import { expect, test } from 'vitest';
import { viewOf } from '../../source/engine/view.ts';
import { resumedPlan } from '../../source/setup/plans.ts';
import { findGame } from '../../source/storage/saved-games.ts';
import { tempFolder } from '../support/files.ts';
import { actionOf } from '../support/games.ts';
import { playPlan, testMachine } from '../support/machine.ts';

const CONTEXT = { kind: 'regular', seed: 'x', startedAt: '2026-06-15T12:00:00Z', startedOn: '2026-06-15' };

/** A game on one word, written as the earlier releases wrote it. */
function stored(header, steps) {
  const lines = [
    { mode: 'duel', players: ['Ana', 'Ben'], rules: {}, context: CONTEXT, ...header },
    ...steps.map((step, place) => ({
      id: `${place}`,
      after: place ? `${place - 1}` : 'start',
      action: actionOf(step),
    })),
  ];
  const machine = testMachine(
    tempFolder({ 'playing/a.jsonl': lines.map((line) => JSON.stringify(line)).join('\n') }),
  );
  const open = () => findGame(machine.folder, 'a');
  return {
    game: open().game,
    goOn(...more) {
      playPlan(machine, resumedPlan(open()), ...more);
      return open().game;
    },
  };
}

const boardOf = (game) => viewOf(game).tiles.map(({ text = '_' }) => text);

// The scores are those that release 1.0 gives.
test.each([
  ['किताब', undefined, ['क', 'कि', 'ब', 'ता'], [0, 3]],
  ['שלום', undefined, ['מ', 'ם', 'ש', 'ל', 'ו'], [0, 4]],
  ['한글', undefined, ['ㅎ', 'ㅏ', '한', '학', '글'], [1, 1]],
  ['ㅋㅋ', undefined, ['ㅏ', 'ㅋ'], [0, 2]],
  ['コーヒー', undefined, ['こ', 'コ', 'ー', 'ヒ'], [0, 4]],
  ['كـتب', undefined, ['ک', 'ك', 'ـ', 'ت', 'ب'], [0, 4]],
  ['ȘI', 'ro', ['ş', 'ș', 'i'], [0, 2]],
  ['წყ'.toUpperCase(), undefined, ['წ', 'ყ'], [2, 0]],
])('in version 1, %s in %s after %j scores %j', (word, language, entries, scores) => {
  const { game } = stored({ version: 1, words: [word], language }, entries);
  expect([game.scores, game.round.outcome]).toEqual([scores, 'found']);
});

test('a miss of version 1 uncovers nothing, though its letter is in the word today', () => {
  const { game, goOn } = stored({ version: 1, words: ['שלום'] }, ['מ', 'ש']);
  expect([boardOf(game), game.scores]).toEqual([
    ['ש', '_', '_', '_'],
    [0, 1],
  ]);
  expect(goOn('ם', 'ל', 'ו')).toMatchObject({ scores: [0, 4], round: { outcome: 'found' } });
});

test.each([
  ['מים', ['מ', 'י'], ['מ', '_', 'ם'], 'י', 3],
  ['コーヒー', ['コ', 'ヒ'], ['コ', 'ー', '_', 'ー'], 'ヒ', 3],
])(
  '%s after %j, which would be whole today, still has a letter to find',
  (word, typed, board, last, score) => {
    const { game, goOn } = stored({ version: 1, words: [word] }, typed);
    expect([boardOf(game), game.scores]).toEqual([board, [2, 0]]);
    expect(goOn(last)).toMatchObject({ scores: [score, 0], round: { outcome: 'found' } });
  },
);

const sitting = (written) => ({
  version: 2,
  mode: 'solo',
  players: ['Ana'],
  rules: { spell: true },
  words: [written.toUpperCase()],
  written: [written],
  clues: ['a clue'],
});

// The outcomes are those that release 1.1 gives.
test.each([
  ["don't", ['dont'], 'found'],
  ['café', ['cafe'], 'found'],
  ['cafe', ['café'], 'misspelt'],
  ['sofa/couch', ['sofa'], 'misspelt'],
  ['cat', [...'bdefghijkl'], 'out-of-guesses'],
])('in version 2, the spelling of %s as %j stays %s', (word, typed, outcome) => {
  expect(stored(sitting(word), typed).game.round.outcome).toBe(outcome);
});

test("what is added to an older game is marked by today's rules", () => {
  const game = stored(sitting('sofa/couch'), ['sofa']).goOn({ type: 'next' }, 'sofa');
  expect([game.earlierRounds[0].outcome, game.round.outcome]).toEqual(['misspelt', 'found']);
});

test('a version 3 guess keeps its stored ruling, whatever the marking is now', () => {
  const header = { version: 3, mode: 'test', players: ['Ana'], entries: [{ word: 'CAT', written: 'cat' }] };
  const ruling = { verdict: 'solved', text: 'KAT', found: 0, outcome: 'found' };
  expect(stored(header, [{ type: 'guess', text: 'kat', ruling }]).game.answers[0][0].mark).toBe('right');
});

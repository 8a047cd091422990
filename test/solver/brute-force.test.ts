import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointsOf } from '../../source/engine/result.ts';
import { createVocabulary } from '../../source/solver/vocabulary.ts';
import { after, duel, solo } from '../support/games.ts';
import { computer, hints, playRound } from './support.ts';

// The references play one real game for each possible secret, and share nothing with the search.

const LETTERS = [...'ABCDEF'];
const vocabularies = fc.uniqueArray(
  fc.string({ unit: fc.constantFrom(...LETTERS), minLength: 3, maxLength: 3 }),
  { minLength: 2, maxLength: 8, size: 'max' },
);

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const untried = ([game]) => LETTERS.filter((letter) => !game.round.guessed.includes(letter));
const placesOf = ({ round }, letter) => round.secret.map((other) => Number(other === letter));

/** Plays an entry in every game, and groups the games that still look the same. */
function outcomesOf(games, entry) {
  const groups = new Map();
  for (const game of games.map((before) => after(before, entry))) {
    const look = `${game.round.outcome} ${placesOf(game, entry)}`;
    groups.set(look, [...(groups.get(look) ?? []), game]);
  }
  return [...groups.values()];
}

function fewestLosses(games, memo = new Map()) {
  const [{ round, setup }] = games;
  if (round.outcome) return round.outcome === 'found' ? 0 : games.length;
  const words = games.map((game) => game.round.entry.word);
  const key = `${words} ${round.guessed.toSorted()} ${round.guessesUsed}`;
  if (!memo.has(key)) {
    const entries = [...untried(games), ...(setup.rules.solve ? words : [])];
    const lossesAfter = (entry) => sum(outcomesOf(games, entry).map((group) => fewestLosses(group, memo)));
    memo.set(key, Math.min(...entries.map(lossesAfter)));
  }
  return memo.get(key);
}

test.each([
  [{}, [2, 3, 4, 5]],
  [{ solve: true }, [1, 2, 3]],
  [{ relaxed: true }, [1, 2]],
  [{ relaxed: true, solve: true }, [1, 2]],
])('following the hints loses as few words as any play could, with rules %o', (rules, guessesLeft) => {
  fc.assert(
    fc.property(vocabularies, fc.constantFrom(...guessesLeft), (words, left) => {
      const misses = [...'ZYXWVUTSR'].slice(0, 10 - left);
      const games = words.map((word) => after(solo([word], rules), ...misses));
      const player = hints(createVocabulary(words));
      const lost = games.filter((game) => playRound(game, player).round.outcome !== 'found');
      expect(lost.length).toBe(fewestLosses(games));
    }),
    { seed: 1, numRuns: 25 },
  );
});

const occurrences = (games, letter) => sum(games.flatMap((game) => placesOf(game, letter)));
const possibleLetters = (games) => untried(games).filter((letter) => occurrences(games, letter) > 0);

function greedyLetters(games) {
  const letters = possibleLetters(games);
  const sure = letters.find((letter) => new Set(games.map((game) => `${placesOf(game, letter)}`)).size === 1);
  const most = Math.max(...letters.map((letter) => occurrences(games, letter)));
  return sure ? [sure] : letters.filter((letter) => occurrences(games, letter) === most);
}

/** The first player's lead, summed over the games, when it takes the best of its `choices`. */
function leadOverGreedy(games, choices, memo = new Map()) {
  const [{ round, turn }] = games;
  if (round.outcome) return 0;
  const key = `${games.map((game) => game.round.entry.word)} ${round.guessed.toSorted()} ${turn}`;
  if (!memo.has(key)) {
    const leadOf = (group) => {
      const last = group[0].round.moves.slice(-1);
      return group.length * (pointsOf(last, 0) - pointsOf(last, 1)) + leadOverGreedy(group, choices, memo);
    };
    const letters = turn === 0 ? choices(games) : greedyLetters(games);
    const leads = letters.map((letter) => sum(outcomesOf(games, letter).map(leadOf)));
    memo.set(key, turn === 0 ? Math.max(...leads) : sum(leads) / leads.length);
  }
  return memo.get(key);
}

test('hard gains as much on a greedy player as any choice of possible letters could', () => {
  fc.assert(
    fc.property(vocabularies, (words) => {
      const games = words.map((word) => duel([word]));
      const hard = computer(createVocabulary(words), 'hard');
      expect(leadOverGreedy(games, ([game]) => [hard(game)])).toBeCloseTo(
        leadOverGreedy(games, possibleLetters),
      );
    }),
    { seed: 1, numRuns: 50 },
  );
});

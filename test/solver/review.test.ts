import { expect, test } from 'vitest';
import { NO_HOUSE_RULES } from '../../source/engine/rules.ts';
import { viewOf } from '../../source/engine/view.ts';
import { en } from '../../source/messages/en/index.ts';
import { figuresText, remarksOn } from '../../source/messages/review.ts';
import { parOf } from '../../source/solver/par.ts';
import { reviewOf } from '../../source/solver/review.ts';
import { finish } from '../../source/solver/thinking.ts';
import { createVocabulary } from '../../source/solver/vocabulary.ts';
import { after, duel, solo } from '../support/games.ts';
import { hints, playRound, RHYMES } from './support.ts';

const WORDS = ['CAT', 'BAT', 'RAG', 'MAP', 'DOG'];
const GIVE_UP = { type: 'give-up' };

const review = (game, words = WORDS) =>
  finish(reviewOf(viewOf(after(game, GIVE_UP)), createVocabulary(words)));
const lastGuess = (game, words) => review(game, words).guesses.at(-1);

test('a word outside the vocabulary gets no numbers', () => {
  expect(review(after(solo(['EMU']), 'E'))).toEqual({ known: false });
});

test('a word given up at once still has a par, but not in a duel', () => {
  const empty = { known: true, whose: 'built-in', guesses: [], hadClue: false, figures: [] };
  expect(review(solo(['CAT']), ['CAT'])).toEqual({ ...empty, par: 3 });
  expect(review(duel(['CAT']))).toEqual(empty);
});

test('the best guess is still the best when it misses', () => {
  expect(lastGuess(after(solo(['DOG']), 'A'))).toMatchObject({
    fitsBefore: 5,
    fitsAfter: 1,
    chance: 0.8,
    quality: 'best',
  });
});

test('a long shot is weak even when it hits', () => {
  expect(lastGuess(after(solo(['DOG']), 'D'))).toMatchObject({
    chance: 0.2,
    quality: 'weak',
    better: { letter: 'A', chance: 0.8 },
  });
});

test('a guess close to the best is sound', () => {
  const words = ['CAT', 'BAT', 'HAT', 'MAP', 'DOG'];
  expect(lastGuess(after(solo(['DOG']), 'T'), words)).toMatchObject({ chance: 0.6, quality: 'sound' });
});

test('a hit made with the clue on show is not called luck', () => {
  expect(lastGuess(after(solo([['DOG', 'It barks']], { clues: true }), 'D')).quality).toBe('sound');
  expect(lastGuess(after(solo([['DOG', 'It barks']]), 'D')).quality).toBe('weak');
});

test('leaving a sure letter for later is sound alone, and weak in a duel', () => {
  const words = ['BAT', 'CAT', 'HAT'];
  expect(lastGuess(after(solo(['BAT']), 'C'), words).quality).toBe('sound');
  expect(lastGuess(after(duel(['BAT']), 'C'), words).quality).toBe('weak');
});

test.each([['A'], ['7'], ['no'], ['bat']])('%s after A and BAT is wasted and has no chance', (entry) => {
  const guess = lastGuess(after(solo(['CAT'], { solve: true }), 'A', 'BAT', entry));
  expect(guess).toEqual({
    move: guess.move,
    fitsBefore: 3,
    fitsAfter: 3,
    wordsLeft: ['CAT', 'MAP', 'RAG'],
    quality: 'wasted',
    merit: 0,
  });
});

test('an attempt has the chance of one word among those that fit', () => {
  const { guesses } = review(after(solo(['CAT'], { solve: true }), 'EMU', 'T', 'BAT', 'CAT'));
  expect(guesses.filter(({ move }) => move.text.length > 1)).toMatchObject([
    { chance: 0, fitsAfter: 5, quality: 'weak' },
    { chance: 0.5, fitsAfter: 1, quality: 'best' },
    { chance: 1, fitsAfter: 1, quality: 'best' },
  ]);
});

test.each([{}, { solve: true }, { relaxed: true }, { relaxed: true, solve: true }])(
  'par and the grades agree with following the hints, with rules %o',
  (rules) => {
    const words = [...RHYMES, 'GAT', 'LAT', 'DOG'];
    const vocabulary = createVocabulary(words);
    const outcomes = ['DOG', 'BAT', 'TAT', 'LAT'].map((word) => {
      const game = playRound(solo([word], rules), hints(vocabulary));
      const { par, guesses } = finish(reviewOf(viewOf(game), vocabulary));
      expect(guesses.filter(({ quality }) => quality !== 'best')).toEqual([]);
      if (game.round.outcome === 'found') expect(par).toBe(game.round.moves.at(-1).guessNumber);
      else expect(par).toBeGreaterThan(10);
      return game.round.outcome;
    });
    expect(new Set(outcomes)).toEqual(new Set(['found', 'out-of-guesses']));
  },
);

test('a word outside the vocabulary has a par only if it has an alphabet', () => {
  const par = (word) => finish(parOf(word, createVocabulary([]), NO_HOUSE_RULES));
  expect(par('EAR')).toBe(3);
  expect(par('中文')).toBe(Number.POSITIVE_INFINITY);
});

test('the words left are listed once they are eight or fewer', () => {
  const { guesses } = review(after(solo(['CAT']), 'B', 'F', 'H', 'M', 'P'), RHYMES);
  expect(guesses.map(({ wordsLeft }) => wordsLeft?.length)).toEqual([
    undefined,
    undefined,
    undefined,
    undefined,
    8,
  ]);
  expect(remarksOn([lastGuess(after(solo(['CAT']), 'T', 'B'))], 'file', en)[0].wordsLeft).toBe(
    'It could have been BAT or CAT',
  );
});

test('words that share their letters are told apart by their vowel signs', () => {
  const { guesses } = review(after(solo(['काम'], { solve: true }), 'कम', 'क', 'म'), ['काम', 'कम', 'कौम']);
  expect(guesses.map(({ wordsLeft }) => wordsLeft)).toEqual([['कम', 'काम', 'कौम'], ['काम', 'कौम'], ['काम']]);
  expect(review(solo(['काम']), ['कम'])).toEqual({ known: false });
});

test.each([
  ['built-in', 'No built-in word with T fitted', ['RACE', 'ROSE']],
  ['file', 'No word in the file with T fitted', ['RACE', 'ROSE']],
  ['dictionary', 'No word the solver knows with T fitted', undefined],
])('T at R__E says whose words are meant: %s', (source, remark, wordsLeft) => {
  const view = viewOf(after(solo(['ROSE']), 'R', 'E', 'T', GIVE_UP));
  const { guesses, whose } = finish(
    reviewOf(view, createVocabulary(['ROSE', 'RACE'], undefined, { source })),
  );
  expect(remarksOn(guesses, whose, en)[2].remark).toContain(remark);
  expect(guesses[2].wordsLeft).toEqual(wordsLeft);
});

test.each([
  ['CAT', ['A'], 100, 60],
  ['DOG', ['A'], 100, 10],
  ['DOG', ['D'], 25, 90],
  ['DOG', ['A', 'A'], 50, 10],
  ['DOG', ['A', 'D', 'O', 'G'], 100, 10],
  ['DOG', ['Z'], 0, 50],
])('%s after %j has skill %i and luck %i', (word, entries, skill, luck) => {
  expect(review(after(solo([word]), ...entries)).figures).toEqual([{ player: 0, skill, luck }]);
});

test('a hit made with the clue on show counts as skill and not as luck', () => {
  const { figures } = review(after(solo([['DOG', 'It barks']], { clues: true }), 'D'));
  expect(figures).toEqual([{ player: 0, skill: 100, luck: 50 }]);
});

test('each player who guessed has figures, in the order of the seats', () => {
  const game = after(duel(['DOG'], { seats: 4, firstTurn: 3 }), 'Z', 'A');
  const lines = review(game).figures.map((figures) => figuresText(figures, viewOf(game), en));
  expect(lines).toEqual(['Ana: skill 100, luck 10', 'Dev: skill 0, luck 50']);
});

test('a reason, a piece of advice and a list of words are each given once', () => {
  const { guesses } = review(after(solo(['ROSE']), ...'REQZXJ', GIVE_UP), ['ROSE', 'RACE']);
  const text = remarksOn(guesses, 'built-in', en).flatMap(Object.values).join('\n');
  expect(text.match(/No built-in.*fitted/g)).toEqual(['No built-in word with Q, Z, X or J fitted']);
  expect(text.match(/Better/g)).toHaveLength(1);
  expect(text.match(/could have been/g)).toHaveLength(1);
});

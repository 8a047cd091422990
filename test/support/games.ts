import { newGame, play } from '../../source/engine/game.ts';
import { alphabetOf } from '../../source/engine/letters.ts';
import { isSpelling, NO_HOUSE_RULES } from '../../source/engine/rules.ts';

const NAMES = ['Ana', 'Ben', 'Cara', 'Dev', 'Eli', 'Fay'];

/** A word is a string, or `[word, clue]`. In practice or a test it keeps its letter case, as a file's would. */
export function setupOf(mode, words, { language, seats = 2, firstTurn, ...rules } = {}) {
  const entries = words.map((item) => {
    const [word, clue] = [item].flat();
    return {
      word: alphabetOf({ language }).capitals(word),
      clue,
      ...(isSpelling(mode) && { written: word }),
    };
  });
  const players = NAMES.slice(0, mode === 'duel' ? seats : 1);
  return { mode, players, entries, rules: { ...NO_HOUSE_RULES, ...rules }, language, firstTurn };
}

export const duel = (words, options) => newGame(setupOf('duel', words, options));
export const solo = (words, options) => newGame(setupOf('solo', words, options));

/** A string is a typed entry; anything else is an action. */
export const actionOf = (step) => (typeof step === 'string' ? { type: 'guess', text: step } : step);
export const after = (game, ...steps) => steps.map(actionOf).reduce(play, game);

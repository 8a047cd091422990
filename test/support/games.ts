import { newGame, play } from '../../source/engine/game.ts';
import { alphabetFor } from '../../source/engine/letters.ts';
import { NO_HOUSE_RULES } from '../../source/engine/rules.ts';

/** A word is a string, or `[word, clue]`. */
export function setupOf(mode, words, { language, ...rules } = {}) {
  const entries = words.map((item) => {
    const [word, clue] = [item].flat();
    return { word: alphabetFor(language).capitals(word), clue };
  });
  const players = mode === 'duel' ? ['Ana', 'Ben'] : ['Ana'];
  return { mode, players, entries, rules: { ...NO_HOUSE_RULES, ...rules }, language };
}

export const duel = (words, options) => newGame(setupOf('duel', words, options));
export const solo = (words, options) => newGame(setupOf('solo', words, options));

/** A string is a typed entry; anything else is an action. */
export const actionOf = (step) => (typeof step === 'string' ? { type: 'guess', text: step } : step);
export const after = (game, ...steps) => steps.map(actionOf).reduce(play, game);

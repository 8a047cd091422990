import { newGame } from '../../source/engine/game.ts';
import { viewOf } from '../../source/engine/view.ts';
import { openApp } from './app.tsx';
import { after, setupOf } from './games.ts';
import { planOf, testMachine } from './machine.ts';

export const SIX = ['Foxes', 'Owls', 'Hares', 'Badgers', 'Otters', 'Wrens'];

/** What the table sees after these steps. A string is one guess for each of its letters. */
export function viewAfter(mode, words, steps, { players, ...options } = {}) {
  return viewOf(after(newGame({ ...setupOf(mode, words, options), ...(players && { players }) }), ...steps));
}

export function openGame(mode, words, options, display) {
  const machine = testMachine();
  return openApp(machine, { type: 'game', plan: planOf(machine, mode, words, options) }, display);
}

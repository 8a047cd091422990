import { newGame } from '../../source/engine/game.ts';
import { viewOf } from '../../source/engine/view.ts';
import { startDaily } from '../../source/setup/daily.ts';
import { withRematch } from '../../source/setup/games.ts';
import { openApp } from './app.tsx';
import { after, setupOf } from './games.ts';
import { GIVE_UP, planOf, playOn, testMachine } from './machine.ts';

export const SIX = ['Foxes', 'Owls', 'Hares', 'Badgers', 'Otters', 'Wrens'];

/** What the table sees after these steps. A string is one guess for each of its letters. */
export function viewAfter(mode, words, steps, { players, ...options } = {}) {
  return viewOf(after(newGame({ ...setupOf(mode, words, options), ...(players && { players }) }), ...steps));
}

export const dailyOn = (machine, date) => startDaily(machine, { command: 'daily', date });

/** Plays a day's word to its end. */
export function playDaily(machine, { date, wins = true } = {}) {
  const { match } = dailyOn(machine, date);
  playOn(match, ...(wins ? new Set(match.game.round.secret) : [GIVE_UP]));
}

export function openGame(mode, words, options, display) {
  const machine = testMachine();
  return openApp(machine, withRematch(machine, planOf(machine, mode, words, options)), display);
}

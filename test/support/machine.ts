import { Match } from '../../source/match/match.ts';
import { en } from '../../source/messages/en/index.ts';
import { problemText } from '../../source/messages/problem.ts';
import { newPlan, originOf, servicesOf } from '../../source/setup/plans.ts';
import { DataFolder } from '../../source/storage/data-folder.ts';
import { ROOT, tempFolder } from './files.ts';
import { actionOf, setupOf } from './games.ts';

/** A machine with a folder of its own, a clock that `setClock` moves, and a list of the warnings given. */
export function testMachine(home = tempFolder(), moment = '2026-06-15T12:00:00') {
  const folder = new DataFolder(home);
  const warnings = [];
  folder.onWarning = (warning) => warnings.push(problemText(warning, en));
  let time = new Date(moment).getTime();
  // It ticks, so that games are in a definite order.
  const now = () => new Date(time++);
  const setClock = (to) => {
    time = new Date(to).getTime();
  };
  const machine = {
    root: ROOT,
    folder,
    now,
    messages: en,
    locale: () => 'en-US',
    records: true,
    frontEnd: 'full-screen',
  };
  return { ...machine, home, warnings, setClock };
}

export function playPlan(machine, plan, ...steps) {
  return playOn(new Match(plan, servicesOf(machine)), ...steps);
}

export function playOn(match, ...steps) {
  for (const step of steps) match.link.send(actionOf(step));
  return match;
}

export function planOf(machine, mode, words, { players, origin, ...options } = {}) {
  const setup = { ...setupOf(mode, words, options), ...(players && { players }) };
  return newPlan(setup, { ...originOf(machine, 'regular', {}), ...origin });
}

export const GIVE_UP = { type: 'give-up' };
export const win = (machine, plan) => playPlan(machine, plan, ...new Set(plan.game.round.secret));
export const lose = (machine, plan) => playPlan(machine, plan, GIVE_UP);

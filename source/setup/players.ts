import { UsageProblem } from '../engine/problem.ts';
import type { Mode } from '../engine/rules.ts';
import { printable } from '../engine/text.ts';

export function defaultName(seat: number): string {
  return `Player ${seat + 1}`;
}

/** A seat for each name, and two at least in a duel. An empty name takes its seat's own. */
export function playersFor(mode: Mode, names: readonly string[], hasComputer = false): string[] {
  const people = mode === 'solo' ? 1 : Math.max(names.length, hasComputer ? 1 : 2);
  const players = Array.from(
    { length: people },
    (_, seat) =>
      printable(names[seat] ?? '')
        .trim()
        .normalize() || defaultName(seat),
  );
  if (hasComputer) players.push('Computer');
  const keys = players.map((name) => name.toLowerCase());
  const twin = players.find((name, seat) => keys.indexOf(name.toLowerCase()) < seat);
  if (twin === undefined) return players;
  throw new UsageProblem(
    `${players.length > 2 ? 'Two' : 'Both'} players are called ${twin}. Choose another name, so that the turns can be told apart.`,
  );
}

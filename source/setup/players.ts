import { UsageProblem } from '../engine/problem.ts';
import type { Mode } from '../engine/rules.ts';
import { printable } from '../engine/text.ts';

export function defaultName(seat: number): string {
  return `Player ${seat + 1}`;
}

export function playersFor(mode: Mode, names: readonly string[], hasComputer = false): string[] {
  const nameAt = (seat: number): string =>
    printable(names[seat] ?? '')
      .trim()
      .normalize() || defaultName(seat);
  if (mode === 'solo') return [nameAt(0)];
  const [first, second] = [nameAt(0), hasComputer ? 'Computer' : nameAt(1)];
  if (first.toLowerCase() === second.toLowerCase()) {
    throw new UsageProblem(
      `Both players are called ${second}. Choose another name, so that the turns can be told apart.`,
    );
  }
  return [first, second];
}

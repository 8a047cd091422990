import type { Mode } from '../engine/rules.ts';
import { printable } from '../engine/text.ts';
import { COMPUTER } from '../match/names.ts';
import { UsageProblem } from '../messages/problem.ts';
import { playerKey } from '../progress/players.ts';
import { namesIn, type Summary } from '../progress/summary.ts';
import { outlineOfHistory } from '../storage/history.ts';
import type { Machine } from './machine.ts';

/** Plain mode picks one by a single digit. */
const NAMES_OFFERED = 9;

export function defaultName(seat: number): string {
  return `Player ${seat + 1}`;
}

/** Gives a seat to each name, and two at least in a duel. An empty name becomes `Player N`. */
export function playersFor(mode: Mode, names: readonly string[] = [], hasComputer = false): string[] {
  const people = mode !== 'duel' ? 1 : Math.max(names.length, hasComputer ? 1 : 2);
  const players = Array.from(
    { length: people },
    (_, seat) => playerNamed(names[seat])?.normalize() ?? defaultName(seat),
  );
  if (hasComputer) players.push(COMPUTER);
  const keys = players.map(playerKey);
  const twin = players.find((name, seat) => keys.indexOf(playerKey(name)) < seat);
  if (twin === undefined) return players;
  throw new UsageProblem({ code: 'twinNames', name: twin, players: players.length });
}

/** Whose record is meant. No name means everyone's. */
export function playerNamed(typed: string | undefined): string | undefined {
  return printable(typed ?? '').trim() || undefined;
}

/** The latest names, for the rows of one form. Nothing is read until the player turns to such a row. */
export function nameOffers(machine: Machine): () => readonly string[] {
  let names: string[] | undefined;
  return () => {
    names ??= namesIn(outlineOfHistory(machine))
      .filter((name) => !/^Player \d$/.test(name))
      .slice(0, NAMES_OFFERED);
    return names;
  };
}

/** Gives the classes that have been hosted, the latest first. */
export function classesIn(history: readonly Summary[]): string[] {
  const classes = new Map<string, string>();
  for (const { class: name } of history.toReversed())
    if (name && !classes.has(playerKey(name))) classes.set(playerKey(name), name);
  return [...classes.values()].slice(0, NAMES_OFFERED);
}

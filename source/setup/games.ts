import type { HouseRules } from '../engine/rules.ts';
import { Match } from '../match/match.ts';
import type { Plan, Services } from '../match/plan.ts';
import { welcomeLines } from '../messages/play.ts';
import { ERASED, peopleAmong } from '../progress/players.ts';
import type { GameVisit } from './destination.ts';
import { againFrom, notesOn, planGame, type Sequel, sequelTo } from './draw.ts';
import { type List, listOf, wordsRequested } from './list.ts';
import type { Machine } from './machine.ts';
import { servicesOf } from './plans.ts';
import type { Request } from './request.ts';

/** The machines whose player has seen the welcome to Guess Master in this run. */
const welcomed = new WeakSet<Machine>();

/** A duel or Guess Master on a list. */
export function startGame(machine: Machine, request: Request, list: List, sequel?: Sequel): GameVisit {
  const plan = planGame(machine, request, list, sequel);
  const notes = sequel ? [] : notesOn(plan.game.setup.entries, request, list, machine.messages);
  return { ...withRematch(machine, plan, sequel), notes };
}

export function withRematch(machine: Machine, plan: Plan, before?: Sequel): GameVisit {
  const visit = visitTo(machine, plan);
  const { mode } = plan.game.setup;
  const open = async (rules?: Partial<HouseRules>): Promise<GameVisit> => {
    const { game } = visit.match;
    const request = againFrom(requestOf(machine, { ...plan, game }, mode === 'duel' ? 'duel' : 'solo'));
    const sequel = sequelTo(
      game,
      before ?? { revealed: [], series: plan.origin.series },
      mode === 'duel' ? game : undefined,
    );
    return startGame(machine, { ...request, ...rules }, await listOf(machine.root, plan, request), sequel);
  };
  const { rematch, playAgain } = machine.messages.menu;
  const again = { label: mode === 'duel' ? rematch : playAgain, open: () => open() };
  return { ...visit, again, easier: easierAfter(machine, visit, open) };
}

/** Most first games of Guess Master are lost, so a loss comes with a reason to try again. */
export function easierAfter(
  { messages }: Machine,
  { match }: GameVisit,
  open: (rules: Partial<HouseRules>) => Promise<GameVisit>,
): GameVisit['easier'] {
  return () => {
    if (!(match instanceof Match)) return undefined;
    const { setup, round } = match.game;
    const isDefault =
      setup.mode === 'solo' && setup.entries.length === 1 && !Object.values(setup.rules).includes(true);
    const isLost = round.outcome !== undefined && round.outcome !== 'found';
    // A list with no clue for this word is unlikely to have one for the next.
    if (!isDefault || !isLost || !round.entry.clue) return undefined;
    return { label: messages.menu.easierWord, open: () => open({ clues: true, solve: true }) };
  };
}

/** Guess Master opens with its welcome, but a resumed game goes straight back to its board. */
export function visitTo(machine: Machine, plan: Plan, voice?: Services['voice']): GameVisit<Match> {
  const { game, origin, saved } = plan;
  const isFirst = game.setup.mode === 'solo' && !saved && !welcomed.has(machine);
  if (isFirst) welcomed.add(machine);
  const welcome = isFirst ? { lines: welcomeLines(game.setup.rules, origin, machine.messages) } : undefined;
  return { type: 'game', match: new Match(plan, servicesOf(machine, voice)), notes: [], welcome };
}

/** The request that would set the same game up again. */
export function requestOf({ root }: Machine, plan: Plan, command: Request['command']): Request {
  const { origin, game } = plan;
  const { computer, rounds, newWords, shuffle, hints, review, seed, isSeeded } = origin;
  const people = peopleAmong(game.setup.players, origin).filter((_, seat) => !game.removed.includes(seat));
  return {
    command,
    ...wordsRequested(plan, root),
    ...game.setup.rules,
    ...{ computer, rounds, new: newWords, shuffle, hints, review },
    player: people.map((name) => (name === ERASED ? '' : name)),
    class: origin.class,
    due: origin.isDue,
    seed: isSeeded ? seed : undefined,
    speak: game.setup.isSpoken,
  };
}

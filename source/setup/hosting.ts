import { UsageProblem } from '../engine/problem.ts';
import { MOST_SEATS } from '../engine/rules.ts';
import { Lobby } from '../match/lobby.ts';
import { isSameName, tidyName } from '../match/names.ts';
import { type Aids, resumedPlan } from '../match/plan.ts';
import type { Invitation } from '../messages/hosting.ts';
import { peopleAmong } from '../progress/players.ts';
import type { Level } from '../solver/levels.ts';
import type { Machine } from '../storage/machine.ts';
import { latestUnfinished } from '../storage/saved-games.ts';
import { checkComputerCanPlay, type GameOptions, planGame, planRematch } from './draw.ts';
import { playersFor } from './players.ts';
import type { Start } from './start.ts';
import { quoted } from './values.ts';

export const USUAL_PORT = 2222;

/** With no address, the server listens on every interface. */
export type Endpoint = { readonly port: number; readonly address?: string };

/** A duel that is ready to be hosted. Nothing listens yet. */
export type HostRequest = {
  readonly type: 'host';
  readonly endpoint: Endpoint;
  readonly createLobby: () => Lobby;
};

/** A lobby that guests can reach. */
export type Hosting = {
  readonly type: 'lobby';
  readonly lobby: Lobby;
  readonly invitation: Invitation;
  /** Resolves once every guest has been told. */
  close(): Promise<void>;
};

/** Starts the server, which the front ends know nothing of. It rejects with a Problem if it cannot listen. */
export type Serve = (request: HostRequest) => Promise<Hosting>;

export type HostOptions = Endpoint & { readonly seats?: number; readonly watches: boolean };

/** `game.names` are the people at the host's keyboard. */
export async function planHosting(machine: Machine, game: GameOptions, host: HostOptions): Promise<Start> {
  const { seats, watches, ...endpoint } = host;
  const own = watches ? [] : playersFor('duel', game.names, true).slice(0, -1);
  const taken = own.length + (game.computer ? 1 : 0);
  if (seats !== undefined && seats < taken) {
    throw new UsageProblem(`There are ${taken} players here already. Give --seats ${taken} or more.`);
  }
  const plan = await planGame(machine, { ...game, names: [] });
  const size = seats ?? Math.max(2, taken);
  return { type: 'host', endpoint, createLobby: () => new Lobby(machine, plan, size, own) };
}

/** The host has the seats that `names` gives, or else the same as before. A local duel's first is theirs. */
export function resumeHosting(
  machine: Machine,
  { names, ...aids }: Aids & Pick<GameOptions, 'names'>,
  { watches, port, address }: HostOptions,
): Start {
  const saved = latestUnfinished(machine.folder, 'duel');
  if (!saved) {
    const line = 'There is no unfinished duel to resume. Any game that you leave part-way is kept for you.';
    return { type: 'message', title: 'Host', lines: [line] };
  }
  const { players } = saved.game.setup;
  const { hostSeats = [0] } = saved.origin;
  const people = peopleAmong(players, saved.origin);
  const stranger = names.find((name) => !people.some((player) => isSameName(player, tidyName(name))));
  if (stranger !== undefined) {
    throw new UsageProblem(
      `${quoted(stranger)} has no seat in that duel. Choose from: ${people.join(', ')}.`,
    );
  }
  const isOwn = (player: string, seat: number): boolean =>
    names.length > 0 ? names.some((name) => isSameName(player, tidyName(name))) : hostSeats.includes(seat);
  const own = watches ? [] : people.filter(isOwn);
  const createLobby = (): Lobby => new Lobby(machine, resumedPlan(saved, aids), players.length, own);
  return { type: 'host', endpoint: { port, address }, createLobby };
}

export async function seatComputer(lobby: Lobby, level: Level): Promise<void> {
  const { entries, language } = lobby.plan.game.setup;
  await checkComputerCanPlay(entries, language);
  lobby.seatComputer(level);
}

export async function hostRematch(machine: Machine, lobby: Lobby): Promise<void> {
  if (lobby.match) lobby.rematch(await planRematch({ ...machine, records: true }, lobby.match));
}

export function portFrom(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new UsageProblem(`${quoted(text)} is not a port. Give --port a number from 0 to 65535.`);
}

export function seatCountFrom(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 2 && Number(text) <= MOST_SEATS) return Number(text);
  throw new UsageProblem(
    `${quoted(text)} is not a number of players. Give --seats a number from 2 to ${MOST_SEATS}.`,
  );
}

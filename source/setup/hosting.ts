import { isGame, type Played } from '../engine/played.ts';
import { randomTag } from '../engine/random.ts';
import { printable } from '../engine/text.ts';
import { isSameName, tidyName } from '../match/names.ts';
import type { Plan } from '../match/plan.ts';
import { Room, type RoomState } from '../match/room.ts';
import { UsageProblem } from '../messages/problem.ts';
import { peopleAmong } from '../progress/players.ts';
import { recordsIn } from '../progress/summary.ts';
import { readHistory } from '../storage/history.ts';
import { removeRoom, type StoredRoom, savedDeliveries, saveRoom, storedRooms } from '../storage/rooms.ts';
import { findGame, latestUnfinished } from '../storage/saved-games.ts';
import type { Destination, RoomVisit } from './destination.ts';
import { gameForm } from './forms/game-form.ts';
import { gameConfigOf, ownPlayers, type RoomChoice } from './game-config.ts';
import { requestOf } from './games.ts';
import { type List, listOf, readList, withNeededList } from './list.ts';
import type { Machine } from './machine.ts';
import { USUAL_PORT } from './options.ts';
import { resumedPlan, servicesOf } from './plans.ts';
import { type Request, requestFrom } from './request.ts';
import { listVoice } from './voices.ts';

type Reopened = { readonly id: string; readonly room: StoredRoom };
type LastHosted = { readonly plans: Plan<Played>[]; readonly stored: Request; readonly reopened?: Reopened };

/** Opens a room, or with `resume` the last one again. */
export async function host(own: Machine, request: Request, list?: List): Promise<Destination> {
  // A game with real guests is no script's game, even if the host's input is piped.
  const machine = { ...own, records: true };
  if (request.resume) return resume(machine, request);
  const visit = await open(await readChoice(machine, request, list));
  // A lobby that was lost in a crash is not worth coming back to once there is a newer one.
  for (const { id, room } of storedRooms(machine.folder))
    if (room.games.length === 0 && room.code !== visit.invitation.code) removeRoom(machine.folder, id);
  return visit;
}

async function readChoice(machine: Machine, asked: Request, known?: List): Promise<RoomChoice> {
  const { game, language } = asked;
  const request = game === 'practice' || game === 'test' ? withNeededList(asked, game) : asked;
  const none = { entries: [], source: {}, language, doubts: [] };
  const list = known ?? (request['own-words'] ? none : await readList(machine.root, request));
  const voice = request.speak ? await listVoice(list) : undefined;
  return { machine, request, list, services: servicesOf(machine, voice) };
}

async function open(
  choice: RoomChoice,
  reopened?: Reopened,
  isWebPortFixed = choice.request['web-port'] !== undefined,
): Promise<RoomVisit> {
  const { machine, request } = choice;
  const { folder } = machine;
  const config = gameConfigOf(choice);
  const id = reopened?.id ?? randomTag();
  const { port = USUAL_PORT, listen: address, 'web-port': webPort } = request;
  const listening = { port, address, webPort, isWebPortFixed, code: reopened?.room.code };
  const served = await machine.serve(
    listening,
    (guest) => room.enter(guest),
    () => {
      folder.unsaved.retry();
      room.close();
      // A game whose ending is unsaved is still unfinished on the disk.
      if (!room.hasUnfinishedGame && !folder.unsaved.failure) removeRoom(folder, id);
    },
  );
  const { invitation } = served;
  const network = {
    port: [`${invitation.port}`],
    'web-port': [`${invitation.webPort}`],
    listen: address ? [address] : [],
  };
  const keep = (state: RoomState): void =>
    saveRoom(folder, id, { ...state, code: invitation.code, options: { ...state.options, ...network } });
  const members =
    reopened?.room.members.filter(({ name }) => !config.own.some((own) => isSameName(own, name))) ?? [];
  const room: Room = new Room(config, {
    hasFullScreen: machine.frontEnd === 'full-screen',
    records: recordsIn(readHistory(machine)),
    restored: reopened && { ...reopened.room, members, deliveries: savedDeliveries(folder, reopened.room) },
    unsaved: folder.unsaved,
    keep,
  });

  async function changeTo(next: Request, list?: List): Promise<Destination> {
    const following = gameConfigOf(await readChoice(machine, next, list));
    room.prepare(following);
    return { ...visit, notes: following.notes };
  }
  const change: RoomVisit['change'] = async () =>
    gameForm(machine, 'host', changeTo, requestFrom('host', room.options, machine.root));
  const visit: RoomVisit = {
    type: 'room',
    room,
    invitation,
    notes: config.notes,
    change,
    close: served.close,
  };
  return visit;
}

/** Finds the last room or, if it was played more lately, a duel that was begun outside any room. */
function lastHosted(machine: Machine, flags: Request): LastHosted | undefined {
  const { folder, root } = machine;
  const times = new Map(folder.latestFirst('playing', '.jsonl').map(({ id, time }) => [id, time]));
  const timeOf = (id: string): number => times.get(id) ?? 0;
  const [last] = storedRooms(folder)
    .map((one) => ({ ...one, time: Math.max(one.time, ...one.room.games.map(timeOf)) }))
    .sort((one, other) => other.time - one.time);
  const duel = latestUnfinished(folder, 'duel');
  if (duel && isGame(duel.game) && timeOf(duel.id) > (last?.time ?? 0)) {
    const plan = resumedPlan({ ...duel, game: duel.game }, flags);
    const { players } = plan.game.setup;
    const player = (plan.origin.hostSeats ?? [0]).flatMap((seat) => players[seat] ?? []);
    const seating = { player, watch: player.length === 0, seats: players.length };
    return { plans: [plan], stored: { ...requestOf(machine, plan, 'host'), ...seating } };
  }
  if (!last) return undefined;
  const plans = last.room.games
    .flatMap((id) => findGame(folder, id) ?? [])
    .map((saved) => resumedPlan(saved, flags));
  return { plans, stored: requestFrom('host', last.room.options, root), reopened: last };
}

async function resume(machine: Machine, flags: Request): Promise<Destination> {
  const { root, messages } = machine;
  const last = lastHosted(machine, flags);
  if (!last)
    return { type: 'message', title: messages.menu.items.host.label, lines: [messages.start.nothingToHost] };
  const { plans, stored, reopened } = last;
  const [first] = plans;
  const resumed = first && plans;
  const request = {
    ...stored,
    ...hostsSeats(flags, stored, first),
    port: flags.port ?? stored.port,
    'web-port': flags['web-port'] ?? (flags.port === undefined ? stored['web-port'] : undefined),
    listen: flags.listen ?? stored.listen,
    review: flags.review ?? stored.review,
  };
  const list = first && !request['own-words'] ? await listOf(root, first, request) : undefined;
  const sequel = { revealed: [], series: first?.origin.series };
  return open(
    { ...(await readChoice(machine, request, list)), resumed, sequel },
    reopened,
    flags['web-port'] !== undefined,
  );
}

/** The host has the seats that they name, or else the same as before. */
function hostsSeats(
  { player, watch }: Request,
  stored: Request,
  plan?: Plan<Played>,
): Pick<Request, 'player' | 'watch'> {
  if (!player) return watch ? { watch, player: undefined } : {};
  if (ownPlayers({ ...stored, watch: false }).length === 0) throw new UsageProblem({ code: 'hostHasNoSeat' });
  if (!plan) return { player, watch: false };
  const { players, mode } = plan.game.setup;
  const people = mode === 'duel' ? peopleAmong(players, plan.origin) : players;
  const seatOf = (name: string): string => {
    const own = people.find((other) => isSameName(other, tidyName(name)));
    // A race takes latecomers.
    if (own !== undefined || mode !== 'duel') return own ?? name;
    throw new UsageProblem({ code: 'noSeatInDuel', text: printable(name), names: people });
  };
  return { player: player.map(seatOf), watch: false };
}

import { hasEnded, type Played } from '../engine/played.ts';
import { randomTag } from '../engine/random.ts';
import { isSameName, tidyName } from '../match/names.ts';
import type { Plan } from '../match/plan.ts';
import { Room, type RoomState } from '../match/room.ts';
import { UsageProblem } from '../messages/problem.ts';
import { peopleAmong } from '../progress/players.ts';
import { namesIn } from '../progress/summary.ts';
import { readHistory } from '../storage/history.ts';
import { removeRoom, type StoredRoom, saveRoom, storedRooms } from '../storage/rooms.ts';
import { findGame, latestUnfinished } from '../storage/saved-games.ts';
import { spokenLanguageOf } from '../voice/language.ts';
import type { Destination, RoomVisit } from './destination.ts';
import { gameForm } from './forms/game-form.ts';
import { type Arrangement, gameConfigOf, ownPlayers } from './game-config.ts';
import { requestOf } from './games.ts';
import { type List, listOf, readList, withNeededList } from './list.ts';
import type { Machine } from './machine.ts';
import { USUAL_PORT } from './options.ts';
import { resumedPlan, servicesOf, voiceFor } from './plans.ts';
import { type Request, requestFrom } from './request.ts';
import { quoted } from './values.ts';

type Reopened = { readonly id: string; readonly room: StoredRoom };

/** Opens a room, or with `resume` the last one again. */
export async function host(own: Machine, request: Request, list?: List): Promise<Destination> {
  // A game with real guests is no script's game, even if the host's input is piped.
  const machine = { ...own, records: true };
  if (request.resume) return resume(machine, request);
  const visit = await open(await arrange(machine, request, list));
  // A lobby that was lost in a crash is not worth coming back to once there is a newer one.
  for (const { id, room } of storedRooms(machine.folder))
    if (room.games.length === 0 && room.code !== visit.invitation.code) removeRoom(machine.folder, id);
  return visit;
}

async function arrange(machine: Machine, asked: Request, known?: List): Promise<Arrangement> {
  const { game, language } = asked;
  const needsList = game === 'practice' || game === 'test';
  const request = needsList ? withNeededList(asked, game === 'test' ? 'A test' : 'Practice') : asked;
  const none = { entries: [], source: {}, language, doubts: [] };
  const list = known ?? (request['own-words'] ? none : await readList(machine.root, request));
  const voice = request.speak ? await voiceFor(spokenLanguageOf(list)) : undefined;
  return { machine, request, list, services: servicesOf(machine, voice) };
}

async function open(
  arrangement: Arrangement,
  reopened?: Reopened,
  isWebPortFixed = arrangement.request['web-port'] !== undefined,
): Promise<RoomVisit> {
  const { machine, request } = arrangement;
  const { folder } = machine;
  const config = gameConfigOf(arrangement);
  const id = reopened?.id ?? randomTag();
  const { port = USUAL_PORT, listen: address, 'web-port': webPort } = request;
  const listening = { port, address, webPort, isWebPortFixed, code: reopened?.room.code };
  const served = await machine.serve(
    listening,
    (guest) => room.enter(guest),
    () => {
      if (!room.hasUnfinishedGame) removeRoom(folder, id);
      room.close();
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
    recorded: namesIn(readHistory(machine)),
    restored: reopened && { ...reopened.room, members },
    keep,
  });

  async function changeTo(next: Request, list?: List): Promise<Destination> {
    const following = gameConfigOf(await arrange(machine, next, list));
    room.prepare(following);
    return { ...visit, notes: following.notes };
  }
  const change: RoomVisit['change'] = async () => gameForm(machine, 'host', changeTo, room.options);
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

/** The last room or, if it was played more lately, a duel that was begun at one keyboard or by an earlier release. */
async function resume(machine: Machine, flags: Request): Promise<Destination> {
  const { folder, root } = machine;
  const times = new Map(folder.latestFirst('playing', '.jsonl').map(({ id, time }) => [id, time]));
  const timeOf = (id: string): number => times.get(id) ?? 0;
  const [last] = storedRooms(folder)
    .map((one) => ({ ...one, time: Math.max(one.time, ...one.room.games.map(timeOf)) }))
    .sort((one, other) => other.time - one.time);
  const duel = latestUnfinished(folder, 'duel');
  const reopened = duel && timeOf(duel.id) > (last?.time ?? 0) ? undefined : last;

  let plans: Plan<Played>[];
  let stored: Request;
  if (reopened) {
    plans = reopened.room.games
      .flatMap((id) => findGame(folder, id) ?? [])
      .map((saved) => resumedPlan(saved, flags));
    stored = requestFrom('host', reopened.room.options, root);
  } else if (duel) {
    const plan = resumedPlan(duel, flags);
    const { players } = plan.game.setup;
    const player = (plan.origin.hostSeats ?? [0]).flatMap((seat) => players[seat] ?? []);
    plans = [plan];
    stored = {
      ...requestOf(machine, plan, 'host'),
      player,
      watch: player.length === 0,
      seats: players.length,
    };
  } else {
    const line =
      'There is no unfinished game to host again. Any game that you leave part-way is kept for you.';
    return { type: 'message', title: 'Host', lines: [line] };
  }

  const [first] = plans;
  const resumed = plans.some(({ game }) => !hasEnded(game)) ? plans : undefined;
  const request = {
    ...stored,
    ...hostsSeats(flags, stored, resumed && first),
    port: flags.port ?? stored.port,
    'web-port': flags['web-port'] ?? (flags.port === undefined ? stored['web-port'] : undefined),
    listen: flags.listen ?? stored.listen,
    review: flags.review ?? stored.review,
  };
  const list = first && !request['own-words'] ? await listOf(root, first, request) : undefined;
  const sequel = { revealed: [], series: first?.origin.series };
  return open(
    { ...(await arrange(machine, request, list)), resumed, sequel },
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
  if (ownPlayers({ ...stored, watch: false }).length === 0)
    throw new UsageProblem('The host has no seat in a practice or a test. Leave out --player.');
  if (!plan) return { player, watch: false };
  const { players, mode } = plan.game.setup;
  const people = mode === 'duel' ? peopleAmong(players, plan.origin) : players;
  const seatOf = (name: string): string => {
    const own = people.find((other) => isSameName(other, tidyName(name)));
    // A race takes latecomers.
    if (own !== undefined || mode !== 'duel') return own ?? name;
    throw new UsageProblem(`${quoted(name)} has no seat in that duel. Choose from: ${people.join(', ')}.`);
  };
  return { player: player.map(seatOf), watch: false };
}

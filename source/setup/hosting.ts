import { isGame, type Played } from '../engine/played.ts';
import { randomTag } from '../engine/random.ts';
import { printable } from '../engine/text.ts';
import { isSameName, tidyName } from '../match/names.ts';
import type { Plan } from '../match/plan.ts';
import { Room } from '../match/room.ts';
import type { RoomState } from '../match/room-state.ts';
import { Problem, UsageProblem } from '../messages/problem.ts';
import { peopleAmong } from '../progress/players.ts';
import { recordsIn } from '../progress/summary.ts';
import { History, outlineOfHistory } from '../storage/history.ts';
import { removeRoom, type StoredRoom, savedDeliveries, saveRoom } from '../storage/rooms.ts';
import { findGame, latestUnfinished } from '../storage/saved-games.ts';
import { classRecordOn } from './class-record.ts';
import type { Destination, RoomVisit } from './destination.ts';
import { gameForm } from './forms/game-form.ts';
import { type Resumable, resumeForm, roomLabel } from './forms/resume-form.ts';
import { type FoundRoom, findRooms } from './found-rooms.ts';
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
  const machine = { ...own, records: true, history: new History(own) };
  if (request.resume) return resume(machine, request, own.records);
  const visit = await open(await readChoice(machine, request, list));
  // A lobby that was lost in a crash is not worth coming back to once there is a newer one.
  for (const { id, room, isLive } of await findRooms(machine.folder))
    if (!isLive && room.games.length === 0 && room.code !== visit.invitation.code)
      removeRoom(machine.folder, id);
  return visit;
}

async function readChoice(machine: Machine, asked: Request, known?: List): Promise<RoomChoice> {
  const { game, language } = asked;
  const isLesson = game === 'practice' || game === 'test';
  const request = isLesson ? withNeededList(asked, game) : asked;
  const none = { entries: [], source: {}, language, doubts: [] };
  const list = known ?? (request['own-words'] ? none : await readList(machine.root, request));
  const voice = request.speak ? await listVoice(list) : undefined;
  const record = isLesson && machine.history ? classRecordOn(list, machine.history) : undefined;
  return { machine, request, list, record, services: servicesOf(machine, voice) };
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
  let lastKept: StoredRoom | undefined;
  const served = await machine.serve(
    listening,
    (guest) => room.enter(guest),
    () => {
      folder.unsaved.retry();
      room.close();
      // A game whose ending is unsaved is still unfinished on the disk.
      if (!room.hasUnfinishedGame && !folder.unsaved.failure) removeRoom(folder, id);
      else if (lastKept) saveRoom(folder, id, { ...lastKept, pid: undefined });
    },
  );
  const { invitation } = served;
  const network = {
    port: [`${invitation.port}`],
    'web-port': [`${invitation.webPort}`],
    listen: address ? [address] : [],
  };
  function keep(state: RoomState): void {
    lastKept = {
      ...state,
      code: invitation.code,
      options: { ...state.options, ...network },
      pid: process.pid,
    };
    saveRoom(folder, id, lastKept);
  }
  const members =
    reopened?.room.members.filter(({ name }) => !config.own.some((own) => isSameName(own, name))) ?? [];
  const room: Room = new Room(config, {
    hasFullScreen: machine.frontEnd === 'full-screen',
    records: recordsIn(outlineOfHistory(machine)),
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

/** `mayAsk` is false for a script, which gets the latest room. */
async function resume(machine: Machine, flags: Request, mayAsk: boolean): Promise<Destination> {
  const { messages } = machine;
  const rooms = await findRooms(machine.folder);
  const left = rooms.filter(({ isLive }) => !isLive);
  const duel = looseDuel(machine, flags, rooms);
  const choices: Resumable[] = [
    ...(duel
      ? [
          {
            label: messages.forms.resume.duel(duel.stored.seats ?? 0),
            open: () => reopen(machine, flags, duel),
          },
        ]
      : []),
    ...left.map((found) => ({
      label: roomLabel(found, messages),
      open: () => reopenRoom(machine, flags, found.id),
    })),
  ];
  const [latest, another] = choices;
  if (another && mayAsk) return { type: 'form', form: resumeForm(choices, messages) };
  if (latest) return latest.open();
  if (rooms[0]) throw new Problem({ code: 'roomIsLive', room: rooms[0].room.code });
  return { type: 'message', title: messages.menu.items.host.label, lines: [messages.start.nothingToHost] };
}

/** Finds a duel that was begun outside any room, if it was played more lately than any room. */
function looseDuel(machine: Machine, flags: Request, rooms: readonly FoundRoom[]): LastHosted | undefined {
  const { folder } = machine;
  const duel = latestUnfinished(folder, { mode: 'duel' });
  const time = folder.latestFirst('playing', '.jsonl').find(({ id }) => id === duel?.id)?.time ?? 0;
  const isLoose = duel && rooms.every((one) => one.time < time && !one.room.games.includes(duel.id));
  if (!isLoose || !isGame(duel.game)) return undefined;
  const plan = resumedPlan({ ...duel, game: duel.game }, flags);
  const { players } = plan.game.setup;
  const player = (plan.origin.hostSeats ?? [0]).flatMap((seat) => players[seat] ?? []);
  const seating = { player, watch: player.length === 0, seats: players.length };
  return { plans: [plan], stored: { ...requestOf(machine, plan, 'host'), ...seating } };
}

/** The room is looked for again, since another window may have opened it while the host was choosing. */
async function reopenRoom(machine: Machine, flags: Request, id: string): Promise<Destination> {
  const { folder, root } = machine;
  const found = (await findRooms(folder)).find((one) => one.id === id);
  if (!found) throw new Problem({ code: 'roomIsGone' });
  if (found.isLive) throw new Problem({ code: 'roomIsLive', room: found.room.code });
  const plans = found.room.games
    .flatMap((game) => findGame(folder, game) ?? [])
    .map((saved) => resumedPlan(saved, flags));
  return reopen(machine, flags, {
    plans,
    stored: requestFrom('host', found.room.options, root),
    reopened: found,
  });
}

async function reopen(
  machine: Machine,
  flags: Request,
  { plans, stored, reopened }: LastHosted,
): Promise<Destination> {
  const { root } = machine;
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

import * as v from 'valibot';
import { recordName } from '../progress/players.ts';
import type { DataFolder } from './data-folder.ts';
import { deliveriesIn, GAME_VERSION } from './game-format.ts';
import { fileOf, STATUSES } from './saved-games.ts';
import { isNewerThan, parseJson, SafeText } from './versioned.ts';

const FOLDER = 'rooms';

const GameIds = v.array(v.pipe(v.string(), v.regex(/^[\w~-]+$/)));
const Switch = v.optional(v.boolean());

const Room = v.object({
  // Version 3 lacks only what is optional.
  version: v.picklist([3, GAME_VERSION]),
  code: SafeText,
  /** These are the options as they would be typed, with the ports that were really taken. */
  options: v.record(v.string(), v.array(v.string())),
  members: v.array(
    v.object({
      name: SafeText,
      key: SafeText,
      token: SafeText,
      hasDuelSeat: Switch,
      handovers: v.optional(v.number()),
      handedOverIn: v.optional(SafeText),
    }),
  ),
  removedTokens: v.optional(v.array(SafeText)),
  /** This process is hosting the room. It is left here only by a crash. */
  pid: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  isLocked: v.boolean(),
  /** The game in play has one ID, or one for each pupil's practice. */
  games: GameIds,
  earlierGames: v.optional(GameIds),
  isEnded: Switch,
  seatChange: v.optional(v.object({ name: SafeText, to: v.optional(SafeText), erases: Switch })),
});

/** This is all that it takes to open a room again after a crash. */
export type StoredRoom = Omit<v.InferOutput<typeof Room>, 'version'>;

function roomFile(id: string, room: StoredRoom): { name: string; text: string } {
  return { name: `${FOLDER}/${id}.json`, text: JSON.stringify({ version: GAME_VERSION, ...room }) };
}

export function saveRoom(folder: DataFolder, id: string, room: StoredRoom): void {
  const file = roomFile(id, room);
  folder.unsaved.save(id, { write: () => folder.write(file.name, file.text), file: () => file });
}

export function removeRoom(folder: DataFolder, id: string): void {
  folder.unsaved.forget((key) => key === id);
  folder.attempt(() => folder.remove(`${FOLDER}/${id}.json`));
}

/** The latest room comes first. */
export function storedRooms(folder: DataFolder): { id: string; time: number; room: StoredRoom }[] {
  return folder.latestFirst(FOLDER, '.json').flatMap(({ id, time }) => {
    const file = `${FOLDER}/${id}.json`;
    const text = folder.read(file) ?? '';
    const room = v.safeParse(Room, parseJson(text));
    if (isNewerThan(GAME_VERSION, text)) folder.warn({ code: 'newerSavedData' });
    else if (text && !room.success) folder.setAside(file);
    return room.success ? { id, time, room: room.output } : [];
  });
}

/** Lists the deliveries that counted in any of a room's games. */
export function savedDeliveries(folder: DataFolder, { games, earlierGames = [] }: StoredRoom): Set<string> {
  const files = [...games, ...earlierGames].flatMap((id) => STATUSES.map((status) => fileOf(status, id)));
  return new Set(files.flatMap((file) => deliveriesIn(folder.read(file) ?? '')));
}

export function forgetInRooms(folder: DataFolder, isErased: (name: string) => boolean): void {
  for (const { id, room } of storedRooms(folder)) {
    const { player: own = [] } = room.options;
    const player = own.filter((name) => !isErased(name));
    const [className] = room.options.class ?? [];
    const members = room.members.filter(({ name }) => !isErased(recordName(name, className)));
    // A host with no name left would be given a seat as Player 1.
    const options = { ...room.options, player, ...(player.length === 0 && { watch: ['on'] }) };
    const hadSeat = player.length < own.length;
    if (!hadSeat && members.length === room.members.length) continue;
    const { name, text } = roomFile(id, { ...room, members, options: hadSeat ? options : room.options });
    folder.rewrite(name, text);
  }
}

/** Says whether the process that opened a room is still running, in another window. */
export function hasHostElsewhere({ pid }: StoredRoom): boolean {
  try {
    // Signal 0 only asks. A process of another user refuses it, and is no host of ours.
    return pid !== undefined && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Lists the games that a room in another window is playing. Ending a copy of one would overrule the real game. */
export function gamesInPlay(folder: DataFolder): string[] {
  return storedRooms(folder).flatMap(({ room }) => (hasHostElsewhere(room) ? room.games : []));
}

import { createServer } from 'node:net';
import type { DataFolder } from '../storage/data-folder.ts';
import { hasHostElsewhere, type StoredRoom, storedRooms } from '../storage/rooms.ts';

/** `time` is when the room or one of its games was last saved. */
export type FoundRoom = {
  readonly id: string;
  readonly time: number;
  readonly room: StoredRoom;
  readonly isLive: boolean;
};

/** Finds the stored rooms, the one that was used last first, and says which are open in another window. */
export async function findRooms(folder: DataFolder): Promise<FoundRoom[]> {
  const times = new Map(folder.latestFirst('playing', '.jsonl').map(({ id, time }) => [id, time]));
  const rooms: FoundRoom[] = [];
  // Two rooms may have had the same port, so they are tried one at a time.
  for (const { id, time, room } of storedRooms(folder)) {
    const latest = Math.max(time, ...room.games.map((game) => times.get(game) ?? 0));
    rooms.push({ id, room, time: latest, isLive: await isLive(room) });
  }
  return rooms.sort((one, other) => other.time - one.time);
}

/** After a crash another program may be given the same process ID, so the room's port must be in use too. */
async function isLive(room: StoredRoom): Promise<boolean> {
  const { options } = room;
  if (!hasHostElsewhere(room)) return false;
  // A damaged port is refused like one that is in use.
  return !(await isFree(Number(options['web-port']?.[0]), options.listen?.[0]).catch(() => false));
}

function isFree(port: number, host: string | undefined): Promise<boolean> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy());
    server.on('error', () => resolve(false)).listen({ port, host }, () => server.close(() => resolve(true)));
  });
}

import { dotless } from '../progress/deck.ts';
import { playerKey } from '../progress/players.ts';
import { gamesOf, type Summary } from '../progress/summary.ts';
import type { History } from '../storage/history.ts';
import type { List } from './list.ts';

/** Gives the games that bear on a pupil's schedule for one list, or with no pupil on anyone's, oldest first. */
export type ClassRecord = (pupil?: string) => Summary[];

/** Reads a month of the record at a time while the lobby fills, so that planning a sitting has none to read. */
export function classRecordOn(list: List, history: History): ClassRecord {
  const months = history.gamesOn(new Set(list.entries.map(({ word }) => dotless(word))));
  const byPupil = new Map<string, Summary[]>();
  /** Says whether there was a month left to read. */
  function readMonth(): boolean {
    const { value: games = [], done } = months.next();
    for (const game of games) {
      const key = playerKey(game.players[0] ?? '');
      if (!byPupil.get(key)?.push(game)) byPupil.set(key, [game]);
    }
    return !done;
  }
  const readOn = (): void => void setImmediate(() => readMonth() && readOn());
  readOn();
  return (pupil) => {
    while (readMonth());
    const games = pupil === undefined ? [...byPupil.values()].flat() : byPupil.get(playerKey(pupil));
    const earlier = (games ?? []).filter((game) => !history.isFollowed(game));
    return history.inOrder([...earlier, ...gamesOf(history.followed(), pupil)]);
  };
}

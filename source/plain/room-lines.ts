import {
  type Lobby,
  type News,
  newsAfter,
  type Person,
  type RoomView,
  SMALL_ROOM,
  type Snapshot,
} from '../match/snapshot.ts';
import type { Messages } from '../messages/catalog.ts';
import { displayName } from '../messages/names.ts';
import { lobbyText, newsText } from '../messages/room.ts';
import { adviceFor, waitLine } from './prompts.ts';
import { sentences } from './style.ts';

/** A guest is given their key as they sit down, and then the news. */
export function newsLines(before: Snapshot | undefined, snapshot: Snapshot, messages: Messages): string[] {
  const you = before?.room ? undefined : snapshot.room?.you;
  const news = newsAfter(snapshot, before?.news?.at(-1)?.number ?? 0);
  return [
    ...(you ? [messages.plain.room.yourKey(you.name, you.key)] : []),
    ...news.map((item) => sentences(newsText(item, messages), adviceOn(item, snapshot, messages))),
  ];
}

function adviceOn(
  item: News,
  { room, screen }: Snapshot,
  { plain: { advice } }: Messages,
): string | undefined {
  if (item.type === 'asksForSeat') return advice.admit(item.name);
  const holdsUpDuel = item.type === 'away' && !room?.you && screen.type === 'board';
  return holdsUpDuel ? advice.pass : undefined;
}

/** A small room's roll is printed again whenever it has changed. */
export function lobbyLines(
  before: Snapshot | undefined,
  after: Snapshot,
  lobby: Lobby,
  messages: Messages,
): string[] {
  const statusOf = (one: Snapshot): string =>
    sentences(one.room && rollText(one.room, messages), waitLine(one, messages));
  const status = statusOf(after);
  if (before?.screen.type !== 'lobby') {
    const advice = after.room?.you ? messages.plain.advice.helpAtAnyTime : adviceFor(after, messages);
    return [lobbyText(lobby, messages), status, advice];
  }
  const isSmall = after.room && after.room.people.length <= SMALL_ROOM;
  return isSmall && status !== statusOf(before) ? [status] : [];
}

export function rollText({ people }: RoomView, messages: Messages): string {
  const names = people.filter(({ isAway }) => !isAway).map((person) => personText(person, messages));
  return names.length > 0 ? messages.plain.room.seated(names) : messages.plain.room.nobody;
}

export function awayLines({ people }: RoomView, messages: Messages): string[] {
  const names = people.filter(({ isAway }) => isAway).map((person) => personText(person, messages));
  return names.length > 0 ? [messages.plain.room.away(names)] : [];
}

function personText({ name, lastHere }: Person, messages: Messages): string {
  return lastHere ? messages.plain.room.withRecord(name, lastHere) : displayName(name, messages);
}

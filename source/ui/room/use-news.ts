import { useEffect, useState } from 'react';
import { type News, newsAfter, type Snapshot } from '../../match/snapshot.ts';
import { newsText } from '../../messages/room.ts';
import { useDisplay } from '../display.ts';
import { useMessages } from '../messages.ts';

const SHOWN_FOR_MS = 8000;
const COLUMNS_FOR_AN_ITEM = 36;
/** A small window lists only the latest words gone by, so that the game stays in view. */
const ROWS_FOR_A_WORD = 3;
/** News of who comes and goes never pushes these out of sight. */
const IMPORTANT: readonly News['type'][] = [
  'youRenamed',
  'youSkipped',
  'watching',
  'wordGivenUp',
  'wordsGoneBy',
  'endedEarly',
];

/** Gives the latest news as one text, until no more has come for some seconds. Unwanted news counts as read. */
export function useNews(snapshot: Snapshot, isWanted: boolean): string {
  const messages = useMessages();
  const { columns, rows } = useDisplay().size;
  const [readUpTo, setReadUpTo] = useState(0);
  const unread = newsAfter(snapshot, readUpTo);
  const latest = unread.at(-1)?.number;
  if (latest !== undefined && !isWanted) setReadUpTo(latest);
  useEffect(() => {
    if (latest === undefined) return undefined;
    const timer = setTimeout(() => setReadUpTo(latest), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [latest]);

  const most = Math.max(1, Math.floor(columns / COLUMNS_FOR_AN_ITEM));
  const important = unread.filter(({ type }) => IMPORTANT.includes(type));
  const shown = (important.length > 0 ? important : unread).slice(-most);
  const fitted = (item: News): News =>
    item.type === 'wordsGoneBy'
      ? { ...item, words: item.words.slice(-Math.floor(rows / ROWS_FOR_A_WORD)) }
      : item;
  return shown.map((item) => newsText(fitted(item), messages)).join(' ');
}

import type { Entry } from '../engine/setup.ts';
import { type CalendarDate, dateOfDay } from '../progress/dates.ts';
import { dueOf, type Progress } from '../progress/learning.ts';
import type { MissedWord, PlayerReport, TestRecord } from '../progress/report.ts';
import { numeral, plural } from './phrasing.ts';

/** With no list, it is on every word that was missed. */
export type Report = {
  readonly list?: string;
  readonly players: readonly PlayerReport[];
  readonly mostMissed: readonly MissedWord[];
  /** Present, in place of the others, if it is the marks that are wanted. */
  readonly tests?: readonly TestRecord[];
};

/** Printed as it is by `report --json`: keys may be added, but none renamed or removed. */
export type ReportRow = {
  readonly player: string;
  readonly word: string;
  readonly state: 'new' | Progress['state'];
  readonly tries: number;
  readonly misses: number;
  readonly due?: CalendarDate;
  readonly lastWrong?: string;
  readonly helped: number;
  readonly clue?: string;
};

type Section = {
  readonly heading: string;
  readonly rows: readonly (readonly [label: string, text: string])[];
};

type Shares = { readonly known: number; readonly learning: number; readonly new: number };

const SPELLINGS_SHOWN = 5;
const CLUE_SHOWN = 16;
const WEAK_WORDS_SHOWN = 5;
const MOST_ROWS_TO_READ = 200;

export const TOO_MANY_ROWS = 'For every player and word, run the report with --csv.';

export function reportTitle({ list, tests }: Report): string {
  return list ?? (tests ? 'Every test' : 'Every word missed');
}

export function emptyReportText({ list, tests }: Report): string {
  if (tests) return list ? 'Nobody has taken a test on these words yet.' : 'Nobody has taken a test yet.';
  return list ? 'Nobody has practised these words yet.' : 'No word has been missed yet.';
}

function sharesOf({ cards, progress, known }: PlayerReport): Shares {
  return { known, learning: progress.size - known, new: cards.length - progress.size };
}

/** The same in the columns of a bar, where any word at all takes at least one. */
export function barOf(player: PlayerReport, width: number): Shares {
  const { known, learning, new: fresh } = sharesOf(player);
  const columns = [known, learning, fresh].map((count) => Math.ceil((count / player.cards.length) * width));
  const over = columns.reduce((sum, count) => sum + count, -width);
  const widest = columns.indexOf(Math.max(...columns));
  const [first = 0, second = 0, third = 0] = columns.with(widest, Math.max(...columns) - over);
  return { known: first, learning: second, new: third };
}

export function sharesText(player: PlayerReport): string {
  const { known, learning, new: fresh } = sharesOf(player);
  return `${numeral(known)} known, ${numeral(learning)} learning${fresh > 0 ? `, ${numeral(fresh)} new` : ''}`;
}

/** What follows the bars. Where every word of every player would be too much, each has their weakest. */
export function sectionsOf(report: Report): Section[] {
  const { players, mostMissed } = report;
  const missed: Section = {
    heading: 'Most missed',
    rows: mostMissed.map((word) => [word.word, missesText(word)]),
  };
  const own = isShort(report)
    ? players.map((player) => ({ heading: `${player.name}, word by word`, rows: wordByWord(player) }))
    : [{ heading: 'Still to learn', rows: players.flatMap(weakWordsRow) }];
  return [missed, ...own].filter(({ rows }) => rows.length > 0);
}

function weakWordsRow({ name, progress }: PlayerReport): Section['rows'] {
  const weak = [...progress]
    .filter(([, { state, misses }]) => state === 'learning' && misses.length > 0)
    .sort(([, one], [, other]) => other.misses.length - one.misses.length);
  const texts = weak.slice(0, WEAK_WORDS_SHOWN).map(([{ word }, tried]) => {
    const typed = lastWrongOf(tried);
    return typed ? `${word} (${typed})` : word;
  });
  return weak.length > 0 ? [[name, texts.join(', ') + moreText(weak.length - texts.length)]] : [];
}

function lastWrongOf({ misses }: Progress): string | undefined {
  return misses.findLast(({ typed }) => typed)?.typed;
}

function moreText(count: number): string {
  return count > 0 ? ` and ${numeral(count)} more` : '';
}

function missesText(word: MissedWord): string {
  const { misses, players } = word;
  const who = players.length > 3 ? plural(players.length, 'player') : players.join(', ');
  return `${plural(misses, 'miss', 'misses')} (${who})${spellingsText(word)}`;
}

/** The commonest first. Empty for a word that was lost with no attempt at it. */
function spellingsText({ spellings }: MissedWord): string {
  const texts = [...spellings]
    .sort(([, one], [, other]) => other - one)
    .map(([typed, times]) => (times > 1 ? `${typed} (${numeral(times)} times)` : typed));
  const others = moreText(texts.length - SPELLINGS_SHOWN);
  return texts.length > 0 ? `, typed ${texts.slice(0, SPELLINGS_SHOWN).join(', ')}${others}` : '';
}

/** Whether a page can go on to each player's words one by one. */
export function isShort({ players }: Report): boolean {
  return players.reduce((rows, { cards }) => rows + cards.length, 0) <= MOST_ROWS_TO_READ;
}

/** One at a time, since there is a row for every player and every word. */
export function* rowsOf(players: readonly PlayerReport[]): Generator<ReportRow> {
  for (const { name, cards, progress } of players)
    for (const card of cards) yield rowOf(name, card, progress.get(card));
}

function rowOf(player: string, { word, clue }: Entry, tried: Progress | undefined): ReportRow {
  if (!tried) return { player, word, state: 'new', tries: 0, misses: 0, helped: 0, clue };
  const { state, tries, misses, helped } = tried;
  const due = dueOf(tried);
  return {
    player,
    word,
    state,
    tries,
    misses: misses.length,
    due: due === undefined ? undefined : dateOfDay(due),
    lastWrong: lastWrongOf(tried),
    helped,
    clue,
  };
}

/** Each of a player's words, and how it has gone. */
function wordByWord(player: PlayerReport): Section['rows'] {
  return Array.from(rowsOf([player]), ({ word, clue, state, tries, misses, due, lastWrong, helped }) => {
    const hasTwin = player.cards.filter((card) => card.word === word).length > 1;
    const help = helped ? ` (${numeral(helped)} nearly or with help)` : '';
    const right = tries > 0 && `right ${numeral(tries - misses)} of ${numeral(tries)}${help}`;
    return [
      hasTwin && clue
        ? `${word} (${clue.length > CLUE_SHOWN ? `${[...clue].slice(0, CLUE_SHOWN).join('')}…` : clue})`
        : word,
      [state, right, due && `due ${due}`, lastWrong && `typed ${lastWrong}`].filter(Boolean).join(', '),
    ];
  });
}

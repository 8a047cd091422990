import type { MissedWord, PlayerReport, Report } from '../progress/report.ts';
import { isShort, rowsOf, weakWordsOf } from '../progress/report-rows.ts';
import { mistakesAt, type Sheet } from '../progress/sheets.ts';
import type { Messages } from './catalog.ts';
import { displayName } from './names.ts';

export type Section = { readonly heading: string; readonly rows: readonly Row[] };
type Row = readonly [label: string, text: string];

const NAMES_SHOWN = 3;
const ITEMS_SHOWN = 5;
const CLUE_SHOWN = 16;

export function reportSubject({ list, tests }: Report, { report }: Messages): string {
  return list ?? (tests ? report.everyTest : report.everyWordMissed);
}

export function emptyReportText({ list, tests }: Report, { report }: Messages): string {
  if (tests) return list ? report.noTestsOnList : report.noTests;
  return list ? report.noPracticeOnList : report.noMisses;
}

/** These follow the bars. Where every word of every player would be too much, each player has their weakest. */
export function sectionsOf(report: Report, messages: Messages): Section[] {
  const { players, mostMissed } = report;
  const missed: Section = {
    heading: messages.report.mostMissed,
    rows: mostMissed.map((word) => [word.word, missesText(word, players.length > 1, messages)]),
  };
  const own = isShort(report)
    ? players.map((player) => wordByWord(player, messages))
    : [stillToLearn(players, messages)];
  const dropped: Section = {
    heading: messages.report.dropped,
    rows: players
      .filter((player) => player.dropped.length > 0)
      .map((player) => [
        displayName(player.name, messages),
        messages.report.weakWords(firstFew(player.dropped)),
      ]),
  };
  return [missed, ...own, dropped].filter(({ rows }) => rows.length > 0);
}

export function sheetTitle({ date, words, papers, average }: Sheet, messages: Messages): string {
  return messages.report.sheet({ date, words: words.length, papers: papers.length, average });
}

export function mistakesText(sheet: Sheet, place: number, messages: Messages): string {
  const mistakes = mistakesAt(sheet, place).map((mistake) => ({
    ...mistake,
    players: mistake.players.map((name) => displayName(name, messages)),
  }));
  return mistakes.length > 0 ? messages.report.mistakes(mistakes) : messages.report.noMistakes;
}

function missesText(
  { misses, players, spellings }: MissedWord,
  namesPlayers: boolean,
  messages: Messages,
): string {
  const who =
    players.length > NAMES_SHOWN ? players.length : players.map((name) => displayName(name, messages));
  const commonest = Array.from(spellings, ([typed, times]) => ({ typed, times })).sort(
    (one, other) => other.times - one.times,
  );
  return messages.report.misses(misses, namesPlayers ? who : [], firstFew(commonest));
}

function stillToLearn(players: readonly PlayerReport[], messages: Messages): Section {
  const rows = players.flatMap((player): Row[] => {
    const words = weakWordsOf(player);
    return words.length > 0
      ? [[displayName(player.name, messages), messages.report.weakWords(firstFew(words))]]
      : [];
  });
  return { heading: messages.report.stillToLearn, rows };
}

function wordByWord(player: PlayerReport, messages: Messages): Section {
  const rows = Array.from(rowsOf([player]), (row): Row => {
    const { word, clue } = row;
    const hasTwin = player.cards.filter((card) => card.word === word).length > 1;
    return [hasTwin && clue ? `${word} (${startOf(clue)})` : word, messages.report.wordProgress(row)];
  });
  return { heading: messages.report.wordByWord(displayName(player.name, messages)), rows };
}

function startOf(clue: string): string {
  return clue.length > CLUE_SHOWN ? `${[...clue].slice(0, CLUE_SHOWN).join('')}…` : clue;
}

function firstFew<Item>(all: readonly Item[]): { items: Item[]; more: number } {
  const items = all.slice(0, ITEMS_SHOWN);
  return { items, more: all.length - items.length };
}

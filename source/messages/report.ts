import type { MissedWord, PlayerReport, Report } from '../progress/report.ts';
import { isShort, rowsOf, weakWordsOf } from '../progress/report-rows.ts';
import { gridOf, type MarkSheet, mistakesAt, type SheetPaper } from '../progress/sheets.ts';
import type { Messages } from './catalog.ts';
import { displayName } from './names.ts';

export type Section = { readonly heading: string; readonly rows: readonly Row[] };
type Row = readonly [label: string, text: string];

const NAMES_SHOWN = 3;
const ITEMS_SHOWN = 5;
const CLUE_SHOWN = 16;

/** This is a grid of pupils and tests as text. Its first column has the names. */
export type Grid = { readonly header: readonly string[]; readonly rows: readonly (readonly string[])[] };

export function reportSubject({ list, tests, class: className }: Report, { report }: Messages): string {
  const subject = list ?? (tests ? report.everyTest : report.everyWordMissed);
  return className === undefined ? subject : report.forClass(subject, className);
}

export function unfinishedLines({ unfinished }: Report, messages: Messages): string[] {
  return unfinished.map((test) =>
    messages.report.unfinished({ ...test, players: test.players.map((name) => displayName(name, messages)) }),
  );
}

/** A grid has at most `across` tests, and only the pupils who sat one of them, so that a long history stays readable. */
export function gridsOf(sheets: readonly MarkSheet[], across: number, messages: Messages): Grid[] {
  const { report, format } = messages;
  const rows = gridOf(sheets);
  const grids: Grid[] = [];
  for (let from = 0; from < sheets.length; from += across) {
    const some = sheets.slice(from, from + across);
    const pupils = rows.filter(({ papers }) => some.some((sheet) => papers.has(sheet)));
    const marks = pupils.map(({ player, papers, overall }) => [
      displayName(player, messages),
      ...some.map((sheet) => markText(papers.get(sheet))),
      overall === undefined ? '' : format.percent(overall),
    ]);
    const averages = some.map(({ average }) => (average === undefined ? '' : report.decimal(average)));
    grids.push({
      header: ['', ...some.map(({ number }) => `${number}`), report.columns.all],
      rows: [...marks, [report.columns.average, ...averages, '']],
    });
  }
  return grids;
}

export function markText(paper: SheetPaper | undefined): string {
  if (!paper) return '';
  return paper.blank ? '-' : `${paper.mark}/${paper.outOf}`;
}

/** These go under a sheet's marks, and name the papers that are blank, were sat late or were corrected. */
export function sheetNotes({ date, papers }: MarkSheet, messages: Messages): string[] {
  const { report } = messages;
  const named = papers.map((paper) => ({ ...paper, player: displayName(paper.player, messages) }));
  const blank = named.filter((paper) => paper.blank).map(({ player }) => player);
  const late = named.filter((paper) => !paper.blank && paper.date !== date);
  const corrected = named.filter(({ answers }) => answers.some((answer) => answer?.corrected));
  return [
    ...(blank.length > 0 ? [report.blankPapers(blank)] : []),
    ...(late.length > 0
      ? [report.latePapers(late.map(({ player, date: day }) => ({ player, date: day })))]
      : []),
    ...(corrected.length > 0 ? [report.correctedPapers(corrected.map(({ player }) => player))] : []),
  ];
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

export function sheetTitle({ date, words, papers, average }: MarkSheet, messages: Messages): string {
  const marked = papers.filter(({ blank }) => !blank);
  return messages.report.sheet({ date, words: words.length, papers: marked.length, average: average ?? 0 });
}

/** A sheet is named as its column is in the grid, unless the report's title has said it all. */
export function sheetHeading(
  sheet: MarkSheet,
  report: Report,
  hasGrid: boolean,
  messages: Messages,
): string[] {
  if (hasGrid) return [messages.report.numberedTest(sheet.number, sheet.list)];
  return sheet.list === report.list ? [] : [sheet.list];
}

export function mistakesText(sheet: MarkSheet, place: number, messages: Messages): string {
  const mistakes = mistakesAt(sheet, place).map((mistake) => ({
    ...mistake,
    players: sheet.papers.length > 1 ? mistake.players.map((name) => displayName(name, messages)) : [],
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

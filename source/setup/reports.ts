// This file brings in the scheduler's library, so it is only ever imported on demand.

import { printable } from '../engine/text.ts';
import { unfinishedLines } from '../messages/report.ts';
import { localDateOf } from '../progress/dates.ts';
import { progressIn, spellingIn } from '../progress/learning.ts';
import type { ListSource } from '../progress/origin.ts';
import { nameInClass, playerKey, recordName } from '../progress/players.ts';
import {
  mostMissedOf,
  playerReport,
  type Report,
  reportOf,
  testsIn,
  unfinishedIn,
} from '../progress/report.ts';
import { gamesOf, type Summary } from '../progress/summary.ts';
import { exportWorkbook } from '../storage/export.ts';
import { readHistory } from '../storage/history.ts';
import type { Destination } from './destination.ts';
import { deckOf } from './learning.ts';
import { type List, listTitle, readList, withNamedList } from './list.ts';
import type { Machine } from './machine.ts';
import { todaysRecord } from './played-lists.ts';
import { playerNamed } from './players.ts';
import type { Request } from './request.ts';
import { savedTestsIn } from './saved-tests.ts';

/** On a list, or with none on every word that was missed. A player who is named is in it, begun or not. */
export async function readReport(
  machine: Machine,
  request: Request,
  known?: List,
  history: readonly Summary[] = readHistory(machine),
): Promise<Report> {
  const named = withNamedList(request);
  const list = known ?? (named && (await readList(machine.root, named)));
  const name = playerNamed(request.player?.[0]);
  const player = name && recordName(name, request.class);
  const games = gamesOf(gamesOfClass(history, request.class), player);
  const deck = list && deckOf(list);
  const titleOf = (source: ListSource): string => listTitle(source, machine.messages);
  const subject = {
    list: list && listTitle(list.source, machine.messages, list.wordHeader),
    class: request.class,
    unfinished: unfinishedIn(games, deck, titleOf),
  };
  if (request.tests) return { ...subject, players: [], mostMissed: [], tests: testsIn(games, deck, titleOf) };
  const today = localDateOf(machine.now());
  const players = reportOf(deck ? games : (await todaysRecord(machine, games)).games, deck, today);
  if (player && deck && players.length === 0)
    players.push(playerReport(player, deck, progressIn(spellingIn(games), deck, today)));
  return { ...subject, players, mostMissed: mostMissedOf(players) };
}

/** A pupil who sits a test at this keyboard as `Sam (4B)` is in that class too. */
function gamesOfClass(history: readonly Summary[], className: string | undefined): readonly Summary[] {
  if (className === undefined) return history;
  return history.filter(
    ({ players: [name = ''] }) => playerKey(recordName(name, className)) === playerKey(name),
  );
}

/** A report on one class names it once, in its title, and not after each pupil. Data keeps the full names. */
export function forReading(report: Report): Report {
  const { tests, unfinished, players, mostMissed } = report;
  const classes = [...(tests ?? []), ...unfinished].map((test) => test.class);
  const isOneClass = tests && new Set(classes.map((name) => playerKey(name ?? ''))).size === 1;
  const className = report.class ?? (isOneClass ? classes[0] : undefined);
  if (className === undefined) return report;
  const short = (name: string): string => nameInClass(name, className);
  return {
    ...report,
    class: className,
    tests: tests?.map((test) => ({ ...test, player: short(test.player) })),
    unfinished: unfinished.map((test) => ({ ...test, players: test.players.map(short) })),
    players: players.map((player) => ({ ...player, name: short(player.name) })),
    mostMissed: mostMissed.map((word) => ({ ...word, players: word.players.map(short) })),
  };
}

/** From the menu, a report may be saved as a workbook. Excel would put a CSV file all in one column in much of Europe. */
export async function openReport(machine: Machine, request: Request, list?: List): Promise<Destination> {
  const { messages } = machine;
  const history = readHistory(machine);
  const report = forReading(await readReport(machine, request, list, history));
  if (!request.csv || (report.tests ?? report.players).length === 0) {
    const ids = new Set([...(report.tests ?? []), ...report.unfinished].map(({ id }) => id));
    const tests = savedTestsIn(
      machine,
      history.filter(({ id }) => ids.has(id)),
    );
    return { type: 'report', report, tests, reopen: () => openReport(machine, request, list) };
  }
  const bytes = await (await import('./workbook.ts')).workbookOf(report, messages);
  const name = `${report.tests ? 'marks' : 'progress'}-${localDateOf(machine.now())}`;
  const line = messages.learning.savedAs(printable(exportWorkbook(name, bytes)));
  const lines = [line, ...unfinishedLines(report, messages)];
  return { type: 'message', title: messages.menu.items.report.label, lines, keep: line };
}

// This file brings in the scheduler's library, so it is only ever imported on demand.

import { type Exam, newExam } from '../engine/exam.ts';
import { cardsOf } from '../engine/marking.ts';
import { sample, seededRandom } from '../engine/random.ts';
import { NO_HOUSE_RULES } from '../engine/rules.ts';
import type { Card, Setup } from '../engine/setup.ts';
import { printable } from '../engine/text.ts';
import type { Plan } from '../match/plan.ts';
import { Problem } from '../messages/problem.ts';
import { unfinishedLines } from '../messages/report.ts';
import { localDateOf } from '../progress/dates.ts';
import { Deck } from '../progress/deck.ts';
import { progressIn, spellingIn } from '../progress/learning.ts';
import type { ListSource } from '../progress/origin.ts';
import { playerKey, recordName } from '../progress/players.ts';
import {
  mostMissedOf,
  playerReport,
  type Report,
  reportOf,
  testsIn,
  unfinishedIn,
} from '../progress/report.ts';
import { type Sitting, type Standing, sittingOf } from '../progress/sitting.ts';
import { gamesOf, type Summary } from '../progress/summary.ts';
import { builtInList, STARTER } from '../storage/built-in.ts';
import { exportWorkbook } from '../storage/export.ts';
import { readHistory } from '../storage/history.ts';
import type { Destination } from './destination.ts';
import { type List, listTitle, readList, withNamedList } from './list.ts';
import type { Machine } from './machine.ts';
import { newPlan, originOf } from './plans.ts';
import { todaysRecord } from './played-lists.ts';
import { playerNamed, playersFor } from './players.ts';
import type { Request } from './request.ts';
import { savedTestsIn } from './saved-tests.ts';
import { spokenCards } from './voices.ts';

export function nextSitting(
  machine: Machine,
  request: Request,
  list: List,
  history: readonly Summary[] = readHistory(machine),
): Sitting {
  const [name = ''] = playersFor('spell', request.player);
  const player = recordName(name, request.class);
  const size = { rounds: request.rounds, newWords: request.new };
  const deck = deckOf(list.source.pack === 'all' ? easiestFirst(machine, list) : list);
  return sittingOf(deck, gamesOf(history, player), localDateOf(machine.now()), size);
}

export function planSitting(
  machine: Machine,
  request: Request,
  list: List,
  history?: readonly Summary[],
): { plan: Plan; standing: Standing } {
  const { entries, standing } = nextSitting(machine, request, list, history);
  // A class's practice must have something for each guest, even one who has dropped every word at this keyboard.
  if (entries.length === 0 && request.command !== 'host') throw new Problem({ code: 'everyWordDropped' });
  const cards = cardsOf(entries.length > 0 ? entries : list.entries, list.entries, list.language);
  const origin = originOf(machine, 'practice', request, list);
  return {
    plan: newPlan({ mode: 'spell', ...spellingSetup(machine, request, cards, list) }, origin, list),
    standing,
  };
}

export function planTest(machine: Machine, request: Request, list: List): Plan<Exam> {
  const origin = originOf(machine, 'practice', request, list);
  const { cards } = deckOf(list);
  const count = request.rounds ?? cards.length;
  const chosen = request.shuffle ? sample(cards, count, seededRandom(origin.seed)) : cards.slice(0, count);
  const setup = spellingSetup(machine, request, cardsOf(chosen, list.entries, list.language), list);
  return { game: newExam({ mode: 'test', ...setup }), origin, list: list.entries };
}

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

/** From the menu, a report may be saved as a workbook. Excel would put a CSV file all in one column in much of Europe. */
export async function openReport(machine: Machine, request: Request, list?: List): Promise<Destination> {
  const { messages } = machine;
  const history = readHistory(machine);
  const report = await readReport(machine, request, list, history);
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

/** The whole built-in list is in alphabetical packs, and nobody's first words should be aardvark and alpaca. */
function easiestFirst({ root }: Machine, list: List): List {
  const easy = new Set(builtInList(root, STARTER, list.language).map(({ word }) => word));
  const mixed = sample(list.entries, list.entries.length, seededRandom(STARTER));
  return {
    ...list,
    entries: mixed.sort((one, other) => Number(easy.has(other.word)) - Number(easy.has(one.word))),
  };
}

function deckOf({ entries, source, language }: List): Deck {
  return new Deck(entries, source, language);
}

function spellingSetup(
  machine: Machine,
  { player, speak }: Request,
  cards: Card[],
  list: List,
): Omit<Setup, 'mode'> {
  const { language } = list;
  const entries = speak ? spokenCards(machine, cards, list) : cards;
  return { players: playersFor('spell', player), entries, rules: NO_HOUSE_RULES, language, isSpoken: speak };
}

// This file brings in the scheduler's library, so it is only ever imported on demand.

import { type Exam, newExam } from '../engine/exam.ts';
import { cardsOf } from '../engine/marking.ts';
import { sample, seededRandom } from '../engine/random.ts';
import { NO_HOUSE_RULES } from '../engine/rules.ts';
import type { Card, Setup } from '../engine/setup.ts';
import type { Plan } from '../match/plan.ts';
import { Problem } from '../messages/problem.ts';
import { localDateOf } from '../progress/dates.ts';
import { Deck } from '../progress/deck.ts';
import { recordName } from '../progress/players.ts';
import { type Sitting, type Standing, sittingOf } from '../progress/sitting.ts';
import { gamesOf, type Summary } from '../progress/summary.ts';
import { builtInList, STARTER } from '../storage/built-in.ts';
import { History } from '../storage/history.ts';
import type { List } from './list.ts';
import type { Machine } from './machine.ts';
import { newPlan, originOf } from './plans.ts';
import { playersFor } from './players.ts';
import type { Request } from './request.ts';
import { spokenCards } from './voices.ts';

export function nextSitting(
  machine: Machine,
  request: Request,
  list: List,
  history?: readonly Summary[],
): Sitting {
  const [name = ''] = playersFor('spell', request.player);
  const player = recordName(name, request.class);
  const size = { rounds: request.rounds, newWords: request.new };
  const deck = deckOf(list.source.pack === 'all' ? easiestFirst(machine, list) : list);
  const games = history ? gamesOf(history, player) : new History(machine).gamesOf(player);
  return sittingOf(deck, games, localDateOf(machine.now()), size);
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

/** The whole built-in list is in alphabetical packs, and nobody's first words should be aardvark and alpaca. */
function easiestFirst({ root }: Machine, list: List): List {
  const easy = new Set(builtInList(root, STARTER, list.language).map(({ word }) => word));
  const mixed = sample(list.entries, list.entries.length, seededRandom(STARTER));
  return {
    ...list,
    entries: mixed.sort((one, other) => Number(easy.has(other.word)) - Number(easy.has(one.word))),
  };
}

export function deckOf({ entries, source, language }: List): Deck {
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

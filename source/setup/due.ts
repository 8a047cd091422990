// This file brings in the scheduler's library, so it is only ever imported on demand.
import { baseLanguage } from '../engine/letters.ts';
import { cardsOf } from '../engine/marking.ts';
import { NO_HOUSE_RULES } from '../engine/rules.ts';
import type { Card, Entry } from '../engine/setup.ts';
import type { Plan } from '../match/plan.ts';
import { type CalendarDate, dateOfDay, dayNumberOf, localDateOf } from '../progress/dates.ts';
import { cardKey, Deck, droppedIn } from '../progress/deck.ts';
import { dueOf, progressIn, spellingIn } from '../progress/learning.ts';
import { lostWordsIn } from '../progress/lost-words.ts';
import { askedBy, gamesOf, type Summary } from '../progress/summary.ts';
import { History } from '../storage/history.ts';
import { findGame } from '../storage/saved-games.ts';
import { spokenLanguageOf } from '../voice/language.ts';
import { builtInFinder } from './built-in-entry.ts';
import type { List } from './list.ts';
import { rememberedLists, settingsIn } from './list-settings.ts';
import type { Machine } from './machine.ts';
import { newPlan, originOf } from './plans.ts';
import { type PlayedList, todaysRecord } from './played-lists.ts';
import { playersFor } from './players.ts';
import type { Request } from './request.ts';
import { hasVoice, spokenCards } from './voices.ts';

type Scheduled = { readonly entry: Entry; readonly list: List; readonly day: number };

/** The longest overdue card comes first. `next` is the date on which another falls due. */
export type Due = { readonly cards: readonly Scheduled[]; readonly next?: CalendarDate };

/** Finds all that is due for a player: the cards of every list that they have tried, and their lost words. */
export async function dueFor(
  machine: Machine,
  name: string | undefined,
  history?: readonly Summary[],
  isGlance = false,
): Promise<Due> {
  const today = localDateOf(machine.now());
  const [player = ''] = playersFor('spell', [name ?? '']);
  const own = history ? gamesOf(history, player) : new History(machine).gamesOf(player);
  const { games, lists } = await todaysRecord(machine, own, isGlance);
  const spelt = spellingIn(games);
  const scheduled = new Map<string, Scheduled>();
  for (const played of lists.filter((one) => spellingIn(one.games).length > 0)) {
    const { list, deck } = played.today ?? savedList(machine, played);
    const dropped = droppedIn(spelt, deck);
    for (const [entry, progress] of progressIn(spelt, deck, today)) {
      const key = keyOf(entry, list);
      if (!dropped.has(entry) && !scheduled.has(key))
        scheduled.set(key, { entry, list, day: dueOf(progress) ?? 0 });
    }
  }
  for (const card of lostCards(games, today)) {
    const key = keyOf(card.entry, card.list);
    if (!scheduled.has(key)) scheduled.set(key, card);
  }
  const all = [...scheduled.values()].sort((one, other) => one.day - other.day);
  const next = all.find(({ day }) => day > dayNumberOf(today));
  return { cards: all.filter(({ day }) => day <= dayNumberOf(today)), next: next && dateOfDay(next.day) };
}

/** Each card is marked against its own list, and spoken if that list is. */
export async function planDue(machine: Machine, request: Request, due: Due): Promise<Plan> {
  const chosen = due.cards.slice(0, request.rounds);
  const lists = [...new Set(chosen.map(({ list }) => list))];
  const settings = rememberedLists(machine.folder);
  const cards = new Map<Entry, Card>();
  for (const [place, list] of lists.entries()) {
    const entries = chosen.flatMap((card) => (card.list === list ? card.entry : []));
    const language = spokenLanguageOf(list);
    const wantsVoice = request.speak ?? settingsIn(settings, list.source.file ?? '').speak === 'on';
    const isSpoken = wantsVoice && (await hasVoice(language));
    const asBuiltIn = builtInFinder(machine.root, list.language);
    const todays = entries.map((entry) => asBuiltIn(entry, list.source));
    const marked = cardsOf(todays, list.entries, list.language);
    const own = { language: isSpoken ? language : list.language, isSpoken, list: place };
    for (const [index, card] of (isSpoken ? spokenCards(machine, marked, list) : marked).entries())
      cards.set(entries[index] ?? card, { ...card, ...own });
  }
  const entries = chosen.flatMap(({ entry }) => cards.get(entry) ?? []);
  const isSpoken = entries.some((card) => card.isSpoken) || undefined;
  return newPlan(
    { mode: 'spell', players: playersFor('spell', request.player), entries, rules: NO_HOUSE_RULES, isSpoken },
    { ...originOf(machine, 'practice', request), lists: lists.map(({ source }) => source), isDue: true },
  );
}

/** A card that is on two lists is put once. As in a deck, some cards are told apart by language or direction alone. */
function keyOf({ word, written, clue }: Entry, { language, source }: List): string {
  const side = clue ? clue.toUpperCase() === word && !!source.isReversed : baseLanguage(language) || 'en';
  return JSON.stringify([word, written ?? word.toLowerCase(), clue, side]);
}

/** The lost words that were never spelt on a list are taken as a list for each language. */
function lostCards(games: readonly Summary[], today: CalendarDate): Scheduled[] {
  const lost = lostWordsIn(games, today).filter(({ source }) => !source);
  return [...new Set(lost.map(({ language }) => language))].flatMap((language) => {
    const own = lost.filter((word) => word.language === language);
    const list = { entries: own.map(({ entry }) => entry), source: {}, language, doubts: [] };
    return own.map(({ entry, due }) => ({ entry, list, day: dayNumberOf(due) }));
  });
}

/** A list that cannot be read has the words of its saved games, each with the clue that it had last. */
function savedList({ folder }: Machine, { games }: PlayedList): { list: List; deck: Deck } {
  const found = new Set<string>();
  const entries: Entry[] = [];
  for (const { id, words = [] } of games) {
    const wanted = new Set(words.filter(({ word }) => !found.has(word)).map(cardKey));
    const saved = id && wanted.size > 0 ? findGame(folder, id) : undefined;
    for (const { language: _, isSpoken: __, list: ___, ...card } of saved?.game.setup.entries ?? []) {
      if (!wanted.has(cardKey({ word: card.word, asked: askedBy(card.clue) }))) continue;
      found.add(card.word);
      entries.push(card);
    }
  }
  const { file, pack, choice, isReversed, language }: Partial<Summary> = games[0] ?? {};
  const list = { entries, source: { file, pack, choice, isReversed }, language, doubts: [] };
  return { list, deck: new Deck(entries, list.source, language) };
}

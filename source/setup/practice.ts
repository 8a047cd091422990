import type { Exam } from '../engine/exam.ts';
import type { Game } from '../engine/game.ts';
import { cardsOf } from '../engine/marking.ts';
import { isExam } from '../engine/played.ts';
import { sample, seededRandom } from '../engine/random.ts';
import type { Card } from '../engine/setup.ts';
import { ExamMatch } from '../match/exam-match.ts';
import type { Plan, Services } from '../match/plan.ts';
import { dueLines, nothingDueText, standingLines } from '../messages/learning.ts';
import { Problem, problemText } from '../messages/problem.ts';
import { localDateOf } from '../progress/dates.ts';
import { type LostWord, lostWordsIn } from '../progress/lost-words.ts';
import type { ListSource } from '../progress/origin.ts';
import { gamesOf, type Summary } from '../progress/summary.ts';
import { readHistory } from '../storage/history.ts';
import { builtInFinder } from './built-in-entry.ts';
import type { Destination, GameVisit, Message } from './destination.ts';
import { notesOn } from './draw.ts';
import { requestOf, visitTo } from './games.ts';
import { type List, listOf, readList, withNamedList, withNeededList } from './list.ts';
import type { Machine } from './machine.ts';
import { newPlan, originOf, servicesOf } from './plans.ts';
import { todaysRecord } from './played-lists.ts';
import { defaultName, playerNamed, playersFor } from './players.ts';
import { type Options, type Request, rulesIn } from './request.ts';
import { gameVoice, listVoice, spokenCards } from './voices.ts';

const USUAL_LOST_WORDS = 5;

/** A test, a sitting on a list, or with no list a game of the lost words that are due. */
export async function startSpelling(machine: Machine, request: Request, known?: List): Promise<Destination> {
  if (request.due) return startDue(machine, request);
  const isTest = request.command === 'test';
  const named = isTest ? withNeededList(request, 'test') : withNamedList(request);
  if (!named) return startLostWords(machine, request);
  const list = known ?? (await readList(machine.root, named));
  const voice = request.speak ? await listVoice(list) : undefined;
  const { planSitting, planTest } = await import('./learning.ts');
  const { plan, standing } = isTest
    ? { plan: planTest(machine, request, list) }
    : planSitting(machine, request, list);
  return {
    ...practiceVisit(machine, plan, voice),
    notes: [
      ...notesOn(plan.game.setup.entries, { ...request, clues: false }, list, machine.messages),
      ...notesOnPlay(machine, plan),
    ],
    welcome:
      standing &&
      welcomeTo(
        machine,
        request,
        standingLines(standing, plan.origin.startedOn, machine.messages),
        !!standing.nextDue,
      ),
  };
}

async function startDue(machine: Machine, request: Request): Promise<Destination> {
  const { messages } = machine;
  const { dueFor, planDue } = await import('./due.ts');
  const due = await dueFor(machine, request.player?.[0]);
  const lines = dueLines(due.cards.length, due.next, localDateOf(machine.now()), messages);
  if (due.cards.length === 0) return { type: 'message', title: messages.menu.items.practice.label, lines };
  const plan = await planDue(machine, request, due);
  const { setup } = plan.game;
  // A voice that was asked for and is missing is refused, with the reason.
  if (request.speak && !setup.isSpoken)
    await gameVoice({ entries: [], language: setup.entries[0]?.language });
  const visit = practiceVisit(machine, plan, setup.isSpoken ? await gameVoice(setup) : undefined);
  return { ...visit, notes: notesOnPlay(machine, plan), welcome: welcomeTo(machine, request, lines) };
}

/** A resumed practice goes on in silence if the voice has gone. */
export async function resumePractice(machine: Machine, plan: Plan<Game | Exam>): Promise<GameVisit> {
  const { setup } = plan.game;
  const notes = notesOnPlay(machine, plan);
  const explain = (error: unknown): undefined => {
    if (!(error instanceof Problem)) throw error;
    notes.push(problemText(error.facts, machine.messages));
  };
  const voice = setup.isSpoken ? await gameVoice(setup).catch(explain) : undefined;
  return { ...practiceVisit(machine, plan, voice), notes };
}

/** The lost words that are due today, one player's or everyone's, or else what to say instead. */
export async function dueWords(
  machine: Machine,
  name?: string,
  history: readonly Summary[] = readHistory(machine),
): Promise<LostWord[] | Message> {
  const today = localDateOf(machine.now());
  const { games } = await todaysRecord(machine, gamesOf(history, playerNamed(name)));
  const lost = lostWordsIn(games, today);
  const due = lost.filter((word) => word.due <= today);
  if (due.length > 0) return due;
  const { messages } = machine;
  const line = lost[0] ? nothingDueText(today, lost[0].due, messages) : messages.learning.noLostWords;
  return { type: 'message', title: messages.menu.items.practice.label, lines: [line] };
}

/** A game has one alphabet, so words of another language wait for the next game. */
export function nextLostWords(due: readonly LostWord[], rounds = USUAL_LOST_WORDS): LostWord[] {
  return due.filter(({ language }) => language === due[0]?.language).slice(0, rounds);
}

async function startLostWords(machine: Machine, request: Request): Promise<Destination> {
  const { player, rounds = 0, speak } = request;
  const due = await dueWords(machine, player?.[0]);
  if (!Array.isArray(due)) return due;
  const chosen = nextLostWords(due, request.rounds);
  const language = chosen[0]?.language;
  const origin = originOf(machine, 'practice', request);
  const words = sample(chosen, chosen.length, seededRandom(origin.startedAt));
  const mode = request.spell || speak ? 'spell' : 'solo';
  const { entries, lists } =
    mode === 'spell'
      ? lostCards(machine, words, due, speak)
      : { entries: words.map(({ entry }) => entry), lists: undefined };
  const rules = { ...rulesIn(request), clues: true };
  const plan = newPlan(
    { mode, players: playersFor(mode, player), entries, rules, language, isSpoken: speak },
    { ...origin, lists },
  );
  const voice = speak ? await gameVoice(plan.game.setup) : undefined;
  const visit = practiceVisit(machine, plan, voice);
  const notes = [
    due.length > words.length && machine.messages.learning.moreDue(due.length - words.length),
    due.length < rounds && machine.messages.learning.fewerDue(due.length),
    ...notesOnPlay(machine, plan),
  ].filter((note) => typeof note === 'string');
  const welcome =
    mode === 'spell' ? welcomeTo(machine, {}, [machine.messages.learning.onLostWords]) : visit.welcome;
  return { ...visit, notes, welcome };
}

/** A lost word keeps its list, so that its tries still count there when the list is edited. */
function lostCards(
  machine: Machine,
  words: readonly LostWord[],
  due: readonly LostWord[],
  speak = false,
): { entries: Card[]; lists: ListSource[] } {
  const sources = new Map(words.map(({ source = {} }) => [JSON.stringify(source), source]));
  const all = due.map(({ entry }) => entry);
  const asBuiltIn = builtInFinder(machine.root, words[0]?.language);
  const entries = words.flatMap(({ entry, source = {}, language }) => {
    const cards = cardsOf([asBuiltIn(entry, source)], all, language);
    const list = { entries: [entry], source, language, doubts: [] };
    const place = [...sources.keys()].indexOf(JSON.stringify(source));
    return (speak ? spokenCards(machine, cards, list) : cards).map((card) => ({ ...card, list: place }));
  });
  return { entries, lists: [...sources.values()] };
}

function practiceVisit(machine: Machine, plan: Plan<Game | Exam>, voice: Services['voice']): GameVisit {
  const { game } = plan;
  if (!isExam(game)) return withMore(machine, { ...plan, game }, voice);
  return { type: 'game', match: new ExamMatch({ ...plan, game }, servicesOf(machine, voice)), notes: [] };
}

/** The next sitting has the same player, list and choices, and needs no welcome unless nothing is due. */
function withMore(machine: Machine, plan: Plan, voice: Services['voice']): GameVisit {
  const { mode, players } = plan.game.setup;
  const open = async (): Promise<Destination> => {
    const player = players.filter((name) => name !== defaultName(0));
    const hasList = plan.origin.file ?? plan.origin.pack;
    const same = { ...requestOf(machine, plan, 'practice'), player, spell: mode === 'spell' };
    // In a sitting of all that is due, each list says whether it is spoken.
    const request = hasList
      ? same
      : { ...same, language: undefined, speak: same.due ? undefined : same.speak };
    const next = await startSpelling(
      machine,
      request,
      hasList ? await listOf(machine.root, plan, request) : undefined,
    );
    return next.type === 'game' && !next.welcome?.isOffer ? { ...next, welcome: undefined } : next;
  };
  return { ...visitTo(machine, plan, voice), again: { label: machine.messages.menu.morePractice, open } };
}

/** `about` says what the sitting is on. In an offer nothing is due, and the player may say no. */
function welcomeTo(
  { messages: { learning }, frontEnd }: Machine,
  { player }: Options,
  about: string[],
  isOffer = false,
): GameVisit['welcome'] {
  const name = playerNamed(player?.[0]);
  const advice = isOffer ? [] : [learning.howToAnswer[frontEnd]];
  return { lines: [name ? learning.welcomePlayer(name) : learning.welcome, ...about, ...advice], isOffer };
}

function notesOnPlay(
  { records, frontEnd, messages: { learning } }: Machine,
  { game }: Plan<Game | Exam>,
): string[] {
  const { mode, entries, isSpoken } = game.setup;
  const isTest = mode === 'test';
  const needsReader = isTest && !isSpoken && entries.some(({ clue }) => !clue);
  return [
    !records && (isTest ? learning.testNotSaved : learning.sittingNotSaved),
    isSpoken && frontEnd === 'plain' && learning.sayAgain,
    isTest && isSpoken && entries.some((card) => card.isTranslation) && learning.noDictation,
    needsReader && frontEnd === 'plain' && learning.needsReader,
  ].filter((note) => typeof note === 'string');
}

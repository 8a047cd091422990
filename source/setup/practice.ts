import type { Exam } from '../engine/exam.ts';
import type { Game } from '../engine/game.ts';
import { cardsOf } from '../engine/marking.ts';
import { isExam } from '../engine/played.ts';
import { sample, seededRandom } from '../engine/random.ts';
import { ExamMatch } from '../match/exam-match.ts';
import type { Plan, Services } from '../match/plan.ts';
import { nothingDueText, standingLines } from '../messages/learning.ts';
import { Problem, problemText } from '../messages/problem.ts';
import { localDateOf } from '../progress/dates.ts';
import { type LostWord, lostWordsIn } from '../progress/lost-words.ts';
import type { Standing } from '../progress/sitting.ts';
import { gamesOf, type Summary } from '../progress/summary.ts';
import { readHistory } from '../storage/history.ts';
import { spokenLanguageOf } from '../voice/language.ts';
import type { Destination, GameVisit, Message } from './destination.ts';
import { notesOn } from './draw.ts';
import { requestOf, visitTo } from './games.ts';
import { type List, listOf, readList, withNamedList, withNeededList } from './list.ts';
import type { Machine } from './machine.ts';
import { newPlan, originOf, servicesOf, voiceFor } from './plans.ts';
import { defaultName, playerNamed, playersFor } from './players.ts';
import { type Request, rulesIn } from './request.ts';

const USUAL_LOST_WORDS = 5;

/** A test, a sitting on a list, or with no list a game of the lost words that are due. */
export async function startSpelling(machine: Machine, request: Request, known?: List): Promise<Destination> {
  const isTest = request.command === 'test';
  const named = isTest ? withNeededList(request, 'test') : withNamedList(request);
  if (!named) return startLostWords(machine, request);
  const list = known ?? (await readList(machine.root, named));
  const voice = request.speak ? await voiceFor(spokenLanguageOf(list)) : undefined;
  const { planSitting, planTest } = await import('./learning.ts');
  const { plan, standing } = isTest
    ? { plan: planTest(machine, request, list) }
    : planSitting(machine, request, list);
  const lines = welcomeLines(machine, playerNamed(request.player?.[0]), standing);
  return {
    ...practiceVisit(machine, plan, voice),
    notes: [
      ...notesOn(plan.game.setup.entries, { ...request, clues: false }, list, machine.messages),
      ...notesOnPlay(machine, plan),
    ],
    welcome: standing && { lines, isOffer: standing.nextDue !== undefined },
  };
}

/** A resumed practice goes on in silence if the voice has gone. */
export async function resumePractice(machine: Machine, plan: Plan<Game | Exam>): Promise<GameVisit> {
  const { setup } = plan.game;
  const notes = notesOnPlay(machine, plan);
  const explain = (error: unknown): undefined => {
    if (!(error instanceof Problem)) throw error;
    notes.push(problemText(error.facts, machine.messages));
  };
  const voice = setup.isSpoken ? await voiceFor(spokenLanguageOf(setup)).catch(explain) : undefined;
  return { ...practiceVisit(machine, plan, voice), notes };
}

/** The lost words that are due today, one player's or everyone's, or else what to say instead. */
export function dueWords(
  machine: Machine,
  name?: string,
  history: readonly Summary[] = readHistory(machine),
): LostWord[] | Message {
  const today = localDateOf(machine.now());
  const lost = lostWordsIn(gamesOf(history, playerNamed(name)), today);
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
  const due = dueWords(machine, player?.[0]);
  if (!Array.isArray(due)) return due;
  const chosen = nextLostWords(due, request.rounds);
  const language = chosen[0]?.language;
  const origin = originOf(machine, 'practice', request);
  const words = sample(chosen, chosen.length, seededRandom(origin.startedAt)).map(({ entry }) => entry);
  const mode = request.spell || speak ? 'spell' : 'solo';
  const entries =
    mode === 'spell'
      ? cardsOf(
          words,
          due.map(({ entry }) => entry),
          language,
        )
      : words;
  const rules = { ...rulesIn(request), clues: true };
  const plan = newPlan(
    { mode, players: playersFor(mode, player), entries, rules, language, isSpoken: speak },
    origin,
  );
  const voice = speak ? await voiceFor(spokenLanguageOf(plan.game.setup)) : undefined;
  const visit = practiceVisit(machine, plan, voice);
  const notes = [
    due.length > words.length && machine.messages.learning.moreDue(due.length - words.length),
    due.length < rounds && machine.messages.learning.fewerDue(due.length),
    ...notesOnPlay(machine, plan),
  ].filter((note) => typeof note === 'string');
  const welcome = mode === 'spell' ? { lines: welcomeLines(machine) } : visit.welcome;
  return { ...visit, notes, welcome };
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
    const request = hasList ? same : { ...same, language: undefined };
    const next = await startSpelling(
      machine,
      request,
      hasList ? await listOf(machine.root, plan, request) : undefined,
    );
    return next.type === 'game' && !next.welcome?.isOffer ? { ...next, welcome: undefined } : next;
  };
  return { ...visitTo(machine, plan, voice), again: { label: machine.messages.menu.morePractice, open } };
}

/** With no standing, the sitting is on lost words. */
function welcomeLines({ messages, frontEnd, now }: Machine, player?: string, standing?: Standing): string[] {
  const { learning } = messages;
  return [
    player ? learning.welcomePlayer(player) : learning.welcome,
    ...(standing ? standingLines(standing, localDateOf(now()), messages) : [learning.onLostWords]),
    ...(standing?.nextDue ? [] : [learning.howToAnswer[frontEnd]]),
  ];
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
    needsReader && frontEnd === 'plain' && learning.needsReader,
  ].filter((note) => typeof note === 'string');
}

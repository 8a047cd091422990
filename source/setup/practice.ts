import { sample, seededRandom } from '../engine/random.ts';
import { newPlan, type PlayOptions } from '../match/plan.ts';
import { plural } from '../messages/phrasing.ts';
import { daysBetween, localDateOf } from '../progress/dates.ts';
import { type Card, practiceCardsOf } from '../progress/lost-words.ts';
import { readHistory } from '../storage/history.ts';
import type { Machine } from '../storage/machine.ts';
import { playersFor } from './players.ts';
import type { Message, Start } from './start.ts';

const USUAL_ROUNDS = 5;

/** The words due today, or else what to say instead. */
export function dueWords(machine: Machine): Card[] | Message {
  const today = localDateOf(machine.now());
  const cards = practiceCardsOf(readHistory(machine.folder));
  const due = cards.filter((card) => card.due <= today);
  if (due.length > 0) return due;
  const [next] = cards;
  const days = next ? daysBetween(today, next.due) : 0;
  const line = next
    ? `Nothing is due today. The next word is due ${days === 1 ? 'tomorrow' : `in ${days} days`}, on ${next.due}.`
    : 'Nothing is due. Words that you lose in Guess Master come back here until you have won each twice running.';
  return { type: 'message', title: 'Practice', lines: [line] };
}

export function startPractice(machine: Machine, options: PlayOptions & { readonly rounds?: number }): Start {
  const due = dueWords(machine);
  if (!Array.isArray(due)) return due;
  const { names, rules, rounds, hints, review } = options;
  const cards = nextCards(due, rounds);
  const language = cards[0]?.language;
  const entries = sample(cards, cards.length, seededRandom(machine.now().toISOString())).map(
    ({ entry }) => entry,
  );
  const setup = {
    mode: 'solo',
    players: playersFor('solo', names),
    entries,
    rules: { ...rules, clues: true },
    language,
  } as const;
  const plan = newPlan(machine, setup, { kind: 'practice', rounds, hints, review });
  return { type: 'game', plan: { ...plan, notes: notesOn(entries.length, due.length, rounds) } };
}

/** A game has one alphabet, so words of another language wait for the next game. */
export function nextCards(due: readonly Card[], rounds = USUAL_ROUNDS): Card[] {
  return due.filter(({ language }) => language === due[0]?.language).slice(0, rounds);
}

function notesOn(played: number, due: number, rounds = 0): string[] {
  if (due > played) return [`${plural(due - played, 'more word is', 'more words are')} due after this game.`];
  return rounds > played ? [`Only ${plural(played, 'word is', 'words are')} due, so all are played.`] : [];
}

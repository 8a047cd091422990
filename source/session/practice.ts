import { daysBetween, localDateOf } from '../record/dates.ts';
import { type Card, practiceCardsOf } from '../record/practice.ts';
import { readHistory } from '../storage/history.ts';
import { plural } from '../wording/phrasing.ts';
import { sample, seededRandom } from '../wordlist/random.ts';
import type { Destination, Message } from './destination.ts';
import type { Host } from './host.ts';
import { newPlan, type PlayOptions } from './plan.ts';
import { playersFor } from './players.ts';

const USUAL_ROUNDS = 5;

/** The words due today, or else what to say instead. */
export function dueWords(host: Host): Card[] | Message {
  const today = localDateOf(host.now());
  const cards = practiceCardsOf(readHistory(host.folder));
  const due = cards.filter((card) => card.due <= today);
  if (due.length > 0) return due;
  const [next] = cards;
  const days = next ? daysBetween(today, next.due) : 0;
  const line = next
    ? `Nothing is due today. The next word is due ${days === 1 ? 'tomorrow' : `in ${days} days`}, on ${next.due}.`
    : 'Nothing is due. Words that you lose in Guess Master come back here until you have won each twice running.';
  return { type: 'message', title: 'Practice', lines: [line] };
}

export function startPractice(host: Host, options: PlayOptions & { readonly rounds?: number }): Destination {
  const due = dueWords(host);
  if (!Array.isArray(due)) return due;
  const { names, rules, rounds, hints, review } = options;
  const cards = nextCards(due, rounds);
  const language = cards[0]?.language;
  const entries = sample(cards, cards.length, seededRandom(host.now().toISOString())).map(
    ({ entry }) => entry,
  );
  const setup = {
    mode: 'solo',
    players: playersFor('solo', names),
    entries,
    rules: { ...rules, clues: true },
    language,
  } as const;
  const plan = newPlan(host, setup, { kind: 'practice', rounds, hints, review });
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

import { problemText } from '../engine/problem.ts';
import { sample, seededRandom } from '../engine/random.ts';
import { newPlan, type Plan, type PlayOptions } from '../match/plan.ts';
import { nothingDueText } from '../messages/learning.ts';
import { plural } from '../messages/phrasing.ts';
import { localDateOf } from '../progress/dates.ts';
import { type Card, practiceCardsOf } from '../progress/lost-words.ts';
import { gamesOf } from '../progress/players.ts';
import { readHistory } from '../storage/history.ts';
import type { Machine } from '../storage/machine.ts';
import { readWordFile } from '../storage/word-file.ts';
import type { ListChoice } from './learning.ts';
import { defaultName, playerNamed, playersFor } from './players.ts';
import type { Message, Start } from './start.ts';

export type PracticeOptions = PlayOptions & ListChoice & { readonly rounds?: number };

const USUAL_ROUNDS = 5;

/** A sitting on a list, or with no list a game of the lost words that are due. */
export async function startPractice(machine: Machine, options: PracticeOptions): Promise<Start> {
  if (!options.file && !options.pack) return startLostWords(machine, options);
  const { planSitting } = await import('./learning.ts');
  return { type: 'game', plan: planSitting(machine, options) };
}

/** The next sitting, with the same player, list and choices. */
export async function morePractice(
  machine: Machine,
  { game, origin, fileEntries: entries }: Plan,
): Promise<Start> {
  const { players, rules, language } = game.setup;
  const { file: path, choice = {}, isReversed, pack, rounds, hints, review } = origin;
  const names = players.filter((name) => name !== defaultName(0));
  try {
    // A resumed sitting reads its file again.
    const words =
      path && (entries ?? (await readWordFile(path, { ...choice, language, keepsCase: true })).entries);
    const file = path && words ? { path, choice, entries: words, notes: [] } : undefined;
    const list = { file, isReversed, pack, language };
    return await startPractice(machine, { ...list, names, rules, rounds, hints, review });
  } catch (error) {
    return { type: 'message', title: 'Practice', lines: [problemText(error)] };
  }
}

/** The lost words that are due today, one player's or everyone's, or else what to say instead. */
export function dueWords(
  machine: Machine,
  name?: string,
  history = readHistory(machine.folder),
): Card[] | Message {
  const today = localDateOf(machine.now());
  const cards = practiceCardsOf(gamesOf(history, playerNamed(name)));
  const due = cards.filter((card) => card.due <= today);
  if (due.length > 0) return due;
  const line = cards[0]
    ? nothingDueText(today, cards[0].due)
    : 'Nothing is due. Words that you lose in Guess Master come back here until you have won each twice running.';
  return { type: 'message', title: 'Practice', lines: [line] };
}

/** A game has one alphabet, so words of another language wait for the next game. */
export function nextCards(due: readonly Card[], rounds = USUAL_ROUNDS): Card[] {
  return due.filter(({ language }) => language === due[0]?.language).slice(0, rounds);
}

function startLostWords(machine: Machine, { names, rules, rounds, hints, review }: PracticeOptions): Start {
  const due = dueWords(machine, names[0]);
  if (!Array.isArray(due)) return due;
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

function notesOn(played: number, due: number, rounds = 0): string[] {
  if (due > played) return [`${plural(due - played, 'more word is', 'more words are')} due after this game.`];
  return rounds > played ? [`Only ${plural(played, 'word is', 'words are')} due, so all are played.`] : [];
}

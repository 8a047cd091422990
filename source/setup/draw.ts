import { Problem } from '../engine/problem.ts';
import { type Random, sample, seededRandom } from '../engine/random.ts';
import { resultOf } from '../engine/result.ts';
import type { Mode } from '../engine/rules.ts';
import type { Entry } from '../engine/setup.ts';
import { entriesOfFile } from '../match/known-words.ts';
import type { Match } from '../match/match.ts';
import { newPlan, type Plan, type PlayOptions } from '../match/plan.ts';
import { noteText } from '../messages/notes.ts';
import { numeral, plural } from '../messages/phrasing.ts';
import { NO_ALPHABET } from '../messages/play.ts';
import { seriesAfter } from '../progress/duel-record.ts';
import type { Series } from '../progress/origin.ts';
import { peopleAmong } from '../progress/players.ts';
import type { Level } from '../solver/levels.ts';
import { builtInList } from '../storage/built-in.ts';
import { randomTag } from '../storage/game-writer.ts';
import type { Machine } from '../storage/machine.ts';
import { recentGames } from '../storage/saved-games.ts';
import type { WordFile } from '../storage/word-file.ts';
import { playersFor } from './players.ts';

export type GameOptions = PlayOptions & {
  readonly mode: Mode;
  readonly computer?: Level;
  readonly file?: Pick<WordFile, 'path' | 'entries' | 'notes' | 'language' | 'choice'>;
  readonly pack?: string;
  readonly rounds?: number;
  readonly shuffle?: boolean;
  readonly seed?: string;
  readonly language?: string;
  readonly firstTurn?: number;
  readonly series?: Series;
};

/** How many words are drawn when no number is given. A duel on a file plays them all. */
export const USUAL_ROUNDS: Record<Mode, number> = { duel: 5, solo: 1 };
const LONGEST_SOLO_WORD = 6;

export async function planGame(machine: Machine, options: GameOptions): Promise<Plan> {
  const { mode, names, rules, computer, file, pack, rounds, shuffle, hints, review, firstTurn, series } =
    options;
  const seed = options.seed ?? randomTag();
  const isSeeded = options.seed !== undefined || undefined;
  const language = options.language ?? file?.language;
  const players = playersFor(mode, names, computer !== undefined);
  const pool = file?.entries ?? builtInPool(machine.root, options);

  const count = rounds ?? (mode === 'duel' && file ? pool.length : USUAL_ROUNDS[mode]);
  const entries =
    mode === 'duel' && file && !shuffle
      ? pool.slice(0, count)
      : draw(pool, count, seededRandom(seed), machine.records && !isSeeded ? recentWords(machine) : []);
  if (computer && file) await checkComputerCanPlay(entries, language);

  const notes: string[] = [];
  if (rounds !== undefined && rounds > entries.length) {
    notes.push(
      `The list has only ${plural(entries.length, 'word')}, not ${numeral(rounds)}, so all are played.`,
    );
  }
  if (rules.clues && !entries.some(({ clue }) => clue)) notes.push('These words have no clues to show.');
  notes.push(...(file?.notes.map(noteText) ?? []));
  const words = { file: file?.path, choice: file?.choice, pack, rounds, shuffle, seed, isSeeded };
  const origin = { kind: 'regular', ...words, computer, series, hints, review } as const;
  const plan = newPlan(machine, { mode, players, entries, rules, language, firstTurn }, origin);
  return { ...plan, notes, fileEntries: file?.entries };
}

/** The same choices with a fresh draw, and the next player first. */
export async function planRematch(machine: Machine, { plan, game }: Match): Promise<Plan> {
  const { mode, players, rules, language, firstTurn = 0 } = game.setup;
  const { file: path, choice = {}, seed, isSeeded, series, ...origin } = plan.origin;
  return planGame(machine, {
    ...origin,
    ...(mode === 'duel' && {
      firstTurn: (firstTurn + 1) % players.length,
      series: seriesAfter(series, resultOf(game)),
    }),
    mode,
    names: peopleAmong(players, origin),
    rules,
    language,
    file: path === undefined ? undefined : { path, choice, entries: await entriesOfFile(plan), notes: [] },
    seed: isSeeded ? `${seed}+` : undefined,
  });
}

export function builtInPool(
  root: URL,
  { mode, pack, language }: Pick<GameOptions, 'mode' | 'pack' | 'language'>,
): Entry[] {
  const entries = builtInList(root, pack, language);
  return mode === 'solo' && !pack ? entries.filter(({ word }) => word.length <= LONGEST_SOLO_WORD) : entries;
}

/** Different words at random, sparing the `recent` ones, which are oldest first, for as long as it can. */
function draw(pool: readonly Entry[], count: number, random: Random, recent: readonly string[]): Entry[] {
  const lately = new Set(recent);
  const unseen = lately.size > 0 ? pool.filter(({ word }) => !lately.has(word)) : pool;
  const fresh = sample(unseen, count, random, ({ word }) => word);
  if (fresh.length === count || unseen.length === pool.length) return fresh;

  // As from a bag that is filled again only once it is empty.
  const shuffled = sample(pool, pool.length, random, ({ word }) => word);
  const words = new Set(shuffled.map(({ word }) => word));
  const played = recent.filter((word) => words.has(word));
  const outOfBag = new Set<string>();
  for (const word of played) if (outOfBag.add(word).size === words.size) outOfBag.clear();
  const staleness = ({ word }: Entry): number => Number(outOfBag.has(word)) + Number(word === played.at(-1));
  return shuffled.sort((one, other) => staleness(one) - staleness(other)).slice(0, count);
}

function recentWords({ folder }: Machine): string[] {
  return recentGames(folder).flatMap(({ game }) =>
    [...game.earlierRounds, game.round].map(({ entry }) => entry.word),
  );
}

export async function checkComputerCanPlay(
  entries: readonly Entry[],
  language: string | undefined,
): Promise<void> {
  const { canSolveWord } = await import('../solver/alphabets.ts');
  if (entries.every(({ word }) => canSolveWord(word, language))) return;
  throw new Problem(`The computer cannot play some of these words: ${NO_ALPHABET}. Duel a person instead.`);
}

import { Problem } from '../engine/problem.ts';
import { sample, seededRandom } from '../engine/random.ts';
import type { Mode } from '../engine/rules.ts';
import type { Entry } from '../engine/setup.ts';
import { entriesOfFile } from '../match/known-words.ts';
import type { Match } from '../match/match.ts';
import { newPlan, type Plan, type PlayOptions } from '../match/plan.ts';
import { noteText } from '../messages/notes.ts';
import { numeral, plural } from '../messages/phrasing.ts';
import { NO_ALPHABET } from '../messages/play.ts';
import type { Level } from '../solver/levels.ts';
import { builtInList } from '../storage/built-in.ts';
import { randomTag } from '../storage/game-writer.ts';
import type { Machine } from '../storage/machine.ts';
import type { WordFile } from '../storage/word-file.ts';
import { playersFor } from './players.ts';

export type GameOptions = PlayOptions & {
  readonly mode: Mode;
  readonly computer?: Level;
  readonly file?: WordFile;
  readonly pack?: string;
  readonly rounds?: number;
  readonly shuffle?: boolean;
  readonly seed?: string;
  readonly language?: string;
};

/** How many words are drawn when no number is given. A duel on a file plays them all. */
export const USUAL_ROUNDS: Record<Mode, number> = { duel: 5, solo: 1 };
const LONGEST_SOLO_WORD = 6;

export async function planGame(machine: Machine, options: GameOptions): Promise<Plan> {
  const { mode, names, rules, computer, file, pack, rounds, shuffle, hints, review } = options;
  const seed = options.seed ?? randomTag();
  const language = options.language ?? file?.language;
  const players = playersFor(mode, names, computer !== undefined);
  const pool = file?.entries ?? builtInPool(machine.root, options);
  const entries = draw(pool, options, seed);
  if (computer && file) await checkComputerCanPlay(entries, language);

  const notes: string[] = [];
  if (rounds !== undefined && rounds > pool.length) {
    notes.push(
      `The list has only ${plural(pool.length, 'word')}, not ${numeral(rounds)}, so all are played.`,
    );
  }
  if (rules.clues && !entries.some(({ clue }) => clue)) notes.push('These words have no clues to show.');
  notes.push(...(file?.notes.map(noteText) ?? []));
  const origin = {
    kind: 'regular',
    seed,
    computer,
    file: file?.path,
    pack,
    rounds,
    shuffle,
    hints,
    review,
  } as const;
  return {
    ...newPlan(machine, { mode, players, entries, rules, language }, origin),
    notes,
    fileEntries: file?.entries,
  };
}

/** The same choices with a fresh draw, which still follows from the seed. */
export async function planRematch(machine: Machine, { plan }: Match): Promise<Plan> {
  const { mode, players, rules, language } = plan.game.setup;
  const { file: path, seed, ...origin } = plan.origin;
  const file =
    path === undefined
      ? undefined
      : { path, entries: await entriesOfFile(plan), notes: [], sections: [], columns: [], choice: {} };
  return planGame(machine, { ...origin, mode, names: players, rules, language, file, seed: `${seed}+` });
}

export function builtInPool(
  root: URL,
  { mode, pack, language }: Pick<GameOptions, 'mode' | 'pack' | 'language'>,
): Entry[] {
  const entries = builtInList(root, pack, language);
  return mode === 'solo' && !pack ? entries.filter(({ word }) => word.length <= LONGEST_SOLO_WORD) : entries;
}

function draw(
  pool: readonly Entry[],
  { mode, file, rounds, shuffle }: GameOptions,
  seed: string,
): readonly Entry[] {
  if (mode === 'solo' || !file) return sample(pool, rounds ?? USUAL_ROUNDS[mode], seededRandom(seed));
  return shuffle ? sample(pool, rounds ?? pool.length, seededRandom(seed)) : pool.slice(0, rounds);
}

async function checkComputerCanPlay(entries: readonly Entry[], language: string | undefined): Promise<void> {
  const { canSolveWord } = await import('../solver/alphabets.ts');
  if (entries.every(({ word }) => canSolveWord(word, language))) return;
  throw new Problem(`The computer cannot play some of these words: ${NO_ALPHABET}. Duel a person instead.`);
}

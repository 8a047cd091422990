import { spawnSync } from 'node:child_process';
import { type HouseRules, type Mode, NO_HOUSE_RULES } from '../../../source/engine/rules.ts';
import type { Entry } from '../../../source/engine/setup.ts';
import { type View, viewOf } from '../../../source/engine/view.ts';
import { computerEntry } from '../../../source/solver/computer.ts';
import { hintFor } from '../../../source/solver/hint.ts';
import type { Thinking } from '../../../source/solver/thinking.ts';
import { createVocabulary, type Vocabulary } from '../../../source/solver/vocabulary.ts';
import { median } from '../samples.ts';
import { gameOf, playOut } from './games.ts';
import { frequencyOrder, hintFollower } from './players.ts';

export type Timing = { readonly total: number; readonly longestSlice: number };

/** Set for a child process that is to time one move and print the result. */
export const PROBE = 'WORDGUESS_SOLVER_PROBE';

const RUNS = 3;
const WORDS_PER_LENGTH = 2;
const POSITIONS_TIMED_COLD = 5;

/**
 * Times every move of some rounds on words of each length, then the slowest of them again in new
 * processes, where neither the solver nor the compiler has anything cached.
 */
export function slowestMove(
  entries: readonly Entry[],
  mode: Mode,
  rules: HouseRules = NO_HOUSE_RULES,
): Timing {
  const words = entries.map(({ word }) => word);
  const best = hintFollower(createVocabulary(words));
  const warmTimes = new Map<View, number>();
  for (const entry of someOfEachLength(entries)) {
    for (const player of [best, frequencyOrder]) {
      const timed = (view: View, seed: string): string => {
        if (view.moves.length > 0) warmTimes.set(view, timeMove(view, words).total);
        return player(view, seed);
      };
      playOut(gameOf(mode, [entry], rules), [timed, timed], '');
    }
  }
  const slowest = [...warmTimes].sort((one, other) => other[1] - one[1]).slice(0, POSITIONS_TIMED_COLD);
  // Openings have the most words to look at.
  const openings = someOfEachLength(entries, 1).map((entry) => viewOf(gameOf(mode, [entry], rules)));
  const timings = [...openings, ...slowest.map(([view]) => view)].map(timeCold);
  return {
    total: Math.max(...timings.map(({ total }) => total)),
    longestSlice: Math.max(...timings.map(({ longestSlice }) => longestSlice)),
  };
}

export function bareNodeStart(): number {
  const times = Array.from({ length: 7 * RUNS }, () => {
    const start = performance.now();
    runNode(['-e', '']);
    return performance.now() - start;
  });
  return median(times);
}

export function runProbe(json: string, words: readonly string[]): void {
  const view: View = JSON.parse(json);
  // JSON has no infinity.
  console.log(
    JSON.stringify(timeMove({ ...view, guessLimit: view.guessLimit ?? Number.POSITIVE_INFINITY }, words)),
  );
}

function timeCold(view: View): Timing {
  const probe = (): Timing => JSON.parse(runNode(process.argv.slice(1), { [PROBE]: JSON.stringify(view) }));
  const timings = Array.from({ length: RUNS }, probe);
  return {
    total: median(timings.map(({ total }) => total)),
    longestSlice: median(timings.map(({ longestSlice }) => longestSlice)),
  };
}

function timeMove(view: View, words: readonly string[]): Timing {
  const start = performance.now();
  const thinking = thinkAbout(view, createVocabulary(words));
  let longestSlice = 0;
  for (let done = false; !done; ) {
    const sliceStart = performance.now();
    done = thinking.next().done ?? false;
    longestSlice = Math.max(longestSlice, performance.now() - sliceStart);
  }
  return { total: performance.now() - start, longestSlice };
}

function thinkAbout(view: View, vocabulary: Vocabulary): Thinking<unknown> {
  return view.mode === 'duel' ? computerEntry(view, vocabulary, 'hard', '') : hintFor(view, vocabulary);
}

function someOfEachLength(entries: readonly Entry[], count: number = WORDS_PER_LENGTH): Entry[] {
  const lengths = new Set(entries.map(({ word }) => word.length));
  return [...lengths].flatMap((length) =>
    entries.filter(({ word }) => word.length === length).slice(0, count),
  );
}

function runNode(args: readonly string[], variables: Record<string, string> = {}): string {
  // Extra certificates make Node itself start several times slower.
  const env = { ...process.env, ...variables, NODE_EXTRA_CA_CERTS: undefined };
  return spawnSync(process.execPath, args, { env, encoding: 'utf8' }).stdout;
}

import { type Alphabet, alphabetFor } from './letters.ts';
import { graphemesOf } from './text.ts';

/** One place in two spellings that are lined up. A gap is ''. */
export type Column = {
  readonly typed: string;
  readonly right: string;
  /** An `accent` is one that was left out, which is no mistake. */
  readonly kind: 'same' | 'accent' | 'wrong' | 'swapped' | 'missing' | 'extra';
};

/** The best way found to line up the ends of two spellings: its first columns, and the rest. */
type Lining = { readonly cost: number; readonly columns: readonly Column[]; readonly rest?: Lining };

/** A swap is one mistake in two columns. */
const COSTS: Record<Column['kind'], number> = {
  same: 0,
  accent: 1,
  swapped: 2,
  wrong: 4,
  missing: 4,
  extra: 4,
};

/** Lines up an attempt with the word by the fewest mistakes, letter case aside. */
export function compareSpellings(typed: string, written: string, language?: string): Column[] {
  const alphabet = alphabetFor(language);
  const attempt = graphemesOf(typed.normalize());
  const word = graphemesOf(written.normalize());
  const linings = new Map<number, Lining>();

  function bestFrom(from: number, place: number): Lining {
    const key = from * (word.length + 1) + place;
    let best = linings.get(key);
    if (best) return best;
    for (const columns of openings(attempt.slice(from, from + 2), word.slice(place, place + 2), alphabet)) {
      const used = (side: 'typed' | 'right'): number => columns.filter((column) => column[side]).length;
      const rest = bestFrom(from + used('typed'), place + used('right'));
      const cost = columns.reduce((sum, { kind }) => sum + COSTS[kind], rest.cost);
      if (!best || cost < best.cost) best = { cost, columns, rest };
    }
    best ??= { cost: 0, columns: [] };
    linings.set(key, best);
    return best;
  }

  const columns: Column[] = [];
  for (let step: Lining | undefined = bestFrom(0, 0); step; step = step.rest) columns.push(...step.columns);
  return columns;
}

/** Whether an attempt has the word's letters, give or take missing accents. Both are in capitals. */
export function isWellSpelt(attempt: string, word: string, language?: string): boolean {
  const alphabet = alphabetFor(language);
  const [typed = [], right = []] = [attempt, word].map((text) => graphemesOf(text).filter(alphabet.letterOf));
  return (
    typed.length === right.length &&
    typed.every((tile, place) => likeness(tile, right[place] ?? '', alphabet) !== 'wrong')
  );
}

function openings(
  [typed, nextTyped]: string[],
  [right, nextRight]: string[],
  alphabet: Alphabet,
): Column[][] {
  const ways: Column[][] = [];
  if (typed && right) ways.push([{ typed, right, kind: likeness(typed, right, alphabet) }]);
  if (
    typed &&
    right &&
    nextTyped &&
    nextRight &&
    likeness(typed, nextRight, alphabet) !== 'wrong' &&
    likeness(nextTyped, right, alphabet) !== 'wrong'
  ) {
    ways.push([
      { typed, right, kind: 'swapped' },
      { typed: nextTyped, right: nextRight, kind: 'swapped' },
    ]);
  }
  if (right) ways.push([{ typed: '', right, kind: 'missing' }]);
  if (typed) ways.push([{ typed, right: '', kind: 'extra' }]);
  return ways;
}

function likeness(typed: string, right: string, alphabet: Alphabet): 'same' | 'accent' | 'wrong' {
  const [one, other] = [alphabet.capitals(typed), alphabet.capitals(right)];
  if (one === other) return 'same';
  return one === alphabetFor().letterOf(other) ? 'accent' : 'wrong';
}

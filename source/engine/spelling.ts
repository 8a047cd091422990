import { alphabetFor } from './letters.ts';
import { isInScript } from './script.ts';
import { accentsOf } from './tiles.ts';

/** One place in two spellings that are lined up. A gap is ''. */
export type Column = {
  readonly typed: string;
  readonly right: string;
  /** An `accent` is one that was left out, or a ligature written out: no mistake, but worth a word. */
  readonly kind: 'same' | 'accent' | 'wrong' | 'swapped' | 'missing' | 'extra';
};

/** A way to begin lining up: its columns, and how many tiles of each spelling they take. */
type Opening = { readonly columns: readonly Column[]; readonly takes: readonly [number, number] };

/** The best way to line up the ends of two spellings. */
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
  const { split } = alphabetFor(language);
  const attempt = split(typed.normalize());
  const word = split(written.normalize());
  const linings = new Map<number, Lining>();

  function bestFrom(from: number, place: number): Lining {
    const key = from * (word.length + 1) + place;
    let best = linings.get(key);
    if (best) return best;
    for (const { columns, takes } of openings(
      attempt.slice(from, from + 2),
      word.slice(place, place + 2),
      language,
    )) {
      const rest = bestFrom(from + takes[0], place + takes[1]);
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
  const { split, letterOf } = alphabetFor(language);
  const typed = split(attempt).filter(letterOf);
  const right = split(word).filter(letterOf);
  return (
    typed.length === right.length &&
    typed.every((tile, place) => likeness(tile, right[place] ?? '', language) !== 'wrong')
  );
}

function openings([typed, nextTyped]: string[], [right, nextRight]: string[], language?: string): Opening[] {
  const ways: Opening[] = [];
  if (typed && right) {
    const { capitals } = alphabetFor(language);
    const ligature = (one: string, other: string, takes: Opening['takes']): void => {
      if (capitals(one) === capitals(other))
        ways.push({ columns: [{ typed: one, right: other, kind: 'accent' }], takes });
    };
    const isLike = (one: string, other: string): boolean => likeness(one, other, language) !== 'wrong';
    ways.push({ columns: [{ typed, right, kind: likeness(typed, right, language) }], takes: [1, 1] });
    if (nextTyped) ligature(typed + nextTyped, right, [2, 1]);
    if (nextRight) ligature(typed, right + nextRight, [1, 2]);
    if (nextTyped && nextRight && isLike(typed, nextRight) && isLike(nextTyped, right)) {
      const kind = 'swapped';
      ways.push({
        columns: [
          { typed, right, kind },
          { typed: nextTyped, right: nextRight, kind },
        ],
        takes: [2, 2],
      });
    }
  }
  if (right) ways.push({ columns: [{ typed: '', right, kind: 'missing' }], takes: [0, 1] });
  if (typed) ways.push({ columns: [{ typed, right: '', kind: 'extra' }], takes: [1, 0] });
  return ways;
}

function likeness(typed: string, right: string, language: string | undefined): 'same' | 'accent' | 'wrong' {
  const own = alphabetFor(language);
  const [one, other] = [own.capitals(typed), own.capitals(right)];
  if (one === other || (/['’ʼ]/.test(one) && /['’ʼ]/.test(other))) return 'same';
  // Ñ may be a letter of its own in Spanish, but a learner's keyboard still lacks it. Ї and І are both keys.
  const { spellingOf } = isInScript(other, 'Cyrillic') ? own : alphabetFor();
  const spelling = spellingOf(one);
  if (spelling === undefined || spelling !== spellingOf(other)) return 'wrong';
  const [given, wanted] = [marksOf(one, spelling), marksOf(other, spelling)];
  if (given.every((mark) => wanted.includes(mark))) return given.length === wanted.length ? 'same' : 'accent';
  // In Turkish the ordinary i is the one with a mark, and it is what other keyboards give for ı.
  return one === 'İ' && other === 'I' ? 'accent' : 'wrong';
}

/** A stroke, as in Ł, is no character of its own, so the whole letter stands for it. */
function marksOf(tile: string, spelling: string): string[] {
  const base = tile.normalize('NFKD').charAt(0);
  return /^[A-Z]$/.test(spelling) && base !== spelling ? [base, ...accentsOf(tile)] : accentsOf(tile);
}

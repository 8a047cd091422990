import type { Entry } from '../engine/setup.ts';

/** Shown before a game, so it never quotes a word or a clue. */
export type Note = { readonly line?: number; readonly message: string; readonly doubtful?: true };

type Tally = { count: number; readonly lines: number[]; hasMoreLines: boolean };

const LINES_NAMED = 3;

/** Gathers what was skipped or guessed, with all notes of the same wording summed up in one. */
export class Notes {
  readonly #tallies = new Map<string, Tally>();

  add(message: string, line?: number): void {
    let tally = this.#tallies.get(message);
    if (!tally) {
      tally = { count: 0, lines: [], hasMoreLines: false };
      this.#tallies.set(message, tally);
    }
    tally.count++;
    if (line === undefined || tally.lines.includes(line)) return;
    if (tally.lines.length < LINES_NAMED) tally.lines.push(line);
    else tally.hasMoreLines = true;
  }

  has(message: string): boolean {
    return this.#tallies.has(message);
  }

  /** In the order of the file. */
  list(): Note[] {
    return Array.from(this.#tallies, ([message, tally]) => summary(message, tally)).sort(
      (one, other) => (one.line ?? 0) - (other.line ?? 0),
    );
  }
}

function summary(wording: string, { count, lines, hasMoreLines }: Tally): Note {
  const [line] = lines;
  const places = lines.length > 1 ? `: lines ${lines.join(', ')}${hasMoreLines ? ' and more' : ''}` : '';
  const message = count > 1 ? `${wording} (${count} in all${places})` : wording;
  return line === undefined ? { message } : { line, message };
}

/** Apart from the reader's own notes, so that only the `words` command pays for the search. */
export function duplicatesNote(entries: readonly Entry[]): Note | undefined {
  const repeats = entries.length - new Set(entries.map(({ word }) => word)).size;
  if (repeats === 0) return undefined;
  const subject = repeats === 1 ? '1 entry is a duplicate' : `${repeats} entries are duplicates`;
  return { message: `${subject} of an earlier word` };
}

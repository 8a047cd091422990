import type { Entry } from '../engine/setup.ts';
import { printable } from '../engine/text.ts';

/** Shown before a game, so it never quotes a word or a clue. A doubtful one says that the reading may be wrong. */
export type Note = { readonly line?: number; readonly message: string; readonly doubtful?: true };

type Tally = { count: number; readonly lines: number[]; hasMoreLines: boolean; readonly isDoubt: boolean };

const LINES_NAMED = 3;
const NAMES_LISTED = 60;

/** Gathers what was skipped or guessed, with all notes of the same wording summed up in one. */
export class Notes {
  /** A document has no lines that its reader could count. */
  namesLines = true;
  readonly #tallies = new Map<string, Tally>();

  add(message: string, line?: number, isDoubt = false): void {
    let tally = this.#tallies.get(message);
    if (!tally) {
      tally = { count: 0, lines: [], hasMoreLines: false, isDoubt };
      this.#tallies.set(message, tally);
    }
    tally.count++;
    if (line === undefined || !this.namesLines || tally.lines.includes(line)) return;
    if (tally.lines.length < LINES_NAMED) tally.lines.push(line);
    else tally.hasMoreLines = true;
  }

  /** The message ends with the cure: a flag, where one would help. */
  doubt(message: string, line?: number): void {
    this.add(message, line, true);
  }

  count(message: string): number {
    return this.#tallies.get(message)?.count ?? 0;
  }

  copy(): Notes {
    const copy = new Notes();
    copy.namesLines = this.namesLines;
    for (const [message, tally] of this.#tallies)
      copy.#tallies.set(message, { ...tally, lines: [...tally.lines] });
    return copy;
  }

  /** In the order of the file. */
  list(): Note[] {
    return Array.from(this.#tallies, ([message, tally]) => summary(message, tally)).sort(
      (one, other) => (one.line ?? 0) - (other.line ?? 0),
    );
  }
}

function summary(wording: string, { count, lines, hasMoreLines, isDoubt }: Tally): Note {
  const [line] = lines;
  const places = lines.length > 1 ? `: lines ${lines.join(', ')}${hasMoreLines ? ' and more' : ''}` : '';
  const message = count > 1 ? `${wording} (${count} in all${places})` : wording;
  return { ...(line !== undefined && { line }), message, ...(isDoubt && { doubtful: true }) };
}

/** Apart from the reader's own notes, so that only the `words` command pays for the search. */
export function duplicatesNote(entries: readonly Entry[]): Note | undefined {
  const different = new Set<string>();
  for (const { word } of entries) different.add(word);
  const repeats = entries.length - different.size;
  if (repeats === 0) return undefined;
  const subject = repeats === 1 ? '1 entry is a duplicate' : `${repeats} entries are duplicates`;
  return { message: `${subject} of an earlier word` };
}

/** Names in quotes, for a refusal. */
export function listed(names: readonly string[]): string {
  const shown = names.slice(0, NAMES_LISTED).map((name) => `"${printable(name)}"`);
  return shown.join(', ') + (names.length > NAMES_LISTED ? ` and ${names.length - NAMES_LISTED} more` : '');
}

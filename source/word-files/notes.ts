import type { Entry } from '../engine/setup.ts';
import { LINES_NAMED, type Note, type NoteCode, type NoteFacts } from '../messages/notes.ts';

export class Notes {
  /** A document has no lines that its reader could count. */
  namesLines = true;
  #notes = new Map<string, Note & { count: number; readonly lines: number[] }>();

  add(what: NoteCode | NoteFacts, line = 0, isDoubtful = false): void {
    const name = typeof what === 'string' ? what : JSON.stringify(what);
    const key = isDoubtful ? `${name}?` : name;
    let note = this.#notes.get(key);
    if (!note) {
      note = { facts: typeof what === 'string' ? { code: what } : what, count: 0, lines: [], isDoubtful };
      this.#notes.set(key, note);
    }
    note.count++;
    const hasSpace = this.namesLines && note.lines.length <= LINES_NAMED;
    if (hasSpace && line > 0 && !note.lines.includes(line)) note.lines.push(line);
  }

  doubt(what: NoteCode | NoteFacts, line = 0): void {
    this.add(what, line, true);
  }

  copy(): Notes {
    const copy = Object.assign(new Notes(), this);
    copy.#notes = structuredClone(this.#notes);
    return copy;
  }

  list(): Note[] {
    return [...this.#notes.values()].sort((one, other) => (one.lines[0] ?? 0) - (other.lines[0] ?? 0));
  }
}

/** This is apart from the reader's own notes, so that only the `words` command pays for the search. */
export function duplicatesNote(entries: readonly Entry[]): Note | undefined {
  const different = new Set<string>();
  // With another clue, it is another card.
  for (const { word, clue } of entries) different.add(clue ? `${word}\n${clue}` : word);
  const repeats = entries.length - different.size;
  if (repeats === 0) return undefined;
  return { facts: { code: 'duplicates', entries: repeats }, count: 1, lines: [], isDoubtful: false };
}

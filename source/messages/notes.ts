import type { Entry } from '../engine/setup.ts';
import type { Messages } from './catalog.ts';

type Sentences = Messages['wordFiles']['notes'];

/** The code of a note that needs no facts. */
export type NoteCode = {
  [Code in keyof Sentences]: Sentences[Code] extends string ? Code : never;
}[keyof Sentences];

type WithFacts = {
  [Code in keyof Sentences]: Sentences[Code] extends (facts: infer Facts) => string
    ? { readonly code: Code } & Facts
    : never;
}[keyof Sentences];

/** What was done with a file: a code, and any facts that its sentence needs. */
export type NoteFacts = { readonly code: NoteCode } | WithFacts;

/** All the places where one thing was done. A doubtful note says that the reading may be wrong. */
export type Note = {
  readonly facts: NoteFacts;
  readonly count: number;
  /** The first few. There are none where the format has no lines. */
  readonly lines: readonly number[];
  readonly isDoubtful: boolean;
};

/** A note keeps one line more than it names, which shows that there are more. */
export const LINES_NAMED = 3;

/** Such a note comes from the check of entries. It quotes them, each with its own line. */
export function isAboutEntries({ facts }: Note): boolean {
  return 'examples' in facts;
}

export function noteText(note: Note, messages: Messages): string {
  const [line] = note.lines;
  const message = noteMessage(note, messages);
  return line === undefined || isAboutEntries(note) ? message : messages.wordFiles.atLine(message, line);
}

/** A note as `words --json` prints it. */
export function noteJson(note: Note, messages: Messages): object {
  return {
    line: note.lines[0],
    message: noteMessage(note, messages),
    doubtful: note.isDoubtful || undefined,
  };
}

function noteMessage({ facts, count, lines, isDoubtful }: Note, { wordFiles }: Messages): string {
  // TypeScript cannot see that a code always picks the sentence that takes these facts.
  const sentence = wordFiles.notes[facts.code] as string | ((facts: NoteFacts) => string);
  let text = typeof sentence === 'string' ? sentence : sentence(facts);
  if (lines.length > 1)
    text = wordFiles.withLines(text, count, lines.slice(0, LINES_NAMED), lines.length > LINES_NAMED);
  else if (count > 1) text = wordFiles.withCount(text, count);
  const cures: Partial<Record<NoteFacts['code'], string>> = wordFiles.cures;
  const cure = isDoubtful && cures[facts.code];
  return cure ? wordFiles.withCure(text, cure) : text;
}

export function wordCountText(entries: readonly Entry[], { wordFiles }: Messages): string {
  const clues = entries.reduce((count, { clue }) => (clue ? count + 1 : count), 0);
  if (clues === 0) return wordFiles.words(entries.length);
  if (clues === entries.length) return wordFiles.wordsWithClues(entries.length);
  return wordFiles.wordsWithSomeClues(entries.length, clues);
}

export function clueLine({ word, clue }: Entry): string {
  return clue ? `${word} - ${clue}` : word;
}

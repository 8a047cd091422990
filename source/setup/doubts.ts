import { hashOf } from '../engine/random.ts';
import { isAboutEntries } from '../messages/notes.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { rememberChoices, rememberedChoices } from '../storage/settings.ts';
import { isTypedList } from '../storage/typed-lists.ts';
import type { WordFile } from '../storage/word-file.ts';

const SETTINGS = 'accepted-doubts';
const MOST_FILES = 50;
const MOST_DOUBTS = 2000;

/** What was typed in the game is what its author meant, so the check of entries does not apply to it. */
export function trustingTypedList(folder: DataFolder, file: WordFile): WordFile {
  if (!isTypedList(folder, file.path)) return file;
  return { ...file, doubted: [], notes: file.notes.filter((note) => !isAboutEntries(note)) };
}

/** A file raises its doubts again only when one of them is new to the player. */
export function withoutAcceptedDoubts(folder: DataFolder, given: WordFile): WordFile {
  const file = trustingTypedList(folder, given);
  const keys = keysOf(file);
  if (keys.length === 0) return file;
  const accepted = new Set(rememberedChoices(folder, SETTINGS)[keyOf(file.path)]?.split(' '));
  if (!keys.every((key) => accepted.has(key))) return file;
  return { ...file, notes: file.notes.filter(({ isDoubtful }) => !isDoubtful) };
}

/** Adds to what was accepted before, since each section of a file has doubts of its own. */
export function acceptDoubts(folder: DataFolder, file: WordFile): void {
  const keys = keysOf(trustingTypedList(folder, file));
  if (keys.length === 0) return;
  const name = keyOf(file.path);
  const { [name]: before, ...others } = rememberedChoices(folder, SETTINGS);
  const own = [...new Set([...keys, ...(before?.split(' ') ?? [])])].slice(0, MOST_DOUBTS).join(' ');
  const latest = [...Object.entries(others), [name, own]].slice(-MOST_FILES);
  rememberChoices(folder, SETTINGS, Object.fromEntries(latest));
}

/** A key leaves out the line, so that a word added above a doubt does not raise it again. */
function keysOf({ notes, doubted }: WordFile): string[] {
  const guesses = notes.filter((note) => note.isDoubtful && !isAboutEntries(note));
  const doubts = [
    ...guesses.map(({ facts, count }) => [facts, count]),
    ...doubted.map(({ cell, forms }) => [cell, forms]),
  ];
  return doubts.slice(0, MOST_DOUBTS).map((doubt) => keyOf(JSON.stringify(doubt)));
}

/** Only hashes are kept, since a list's words may be a secret. */
function keyOf(text: string): string {
  return hashOf(text).toString(36);
}

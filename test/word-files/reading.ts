import { en } from '../../source/messages/en/index.ts';
import { noteJson } from '../../source/messages/notes.ts';
import { parseWords } from '../../source/word-files/read.ts';

/** A list with its notes as `words --json` prints them. */
export const inEnglish = (list) => ({ ...list, notes: list.notes.map((note) => noteJson(note, en)) });

export const readWords = async (bytes, options) => inEnglish((await parseWords(bytes, options))(options));

export const read = (content, name = 'list.txt', language = undefined) =>
  readWords(Buffer.from(content), { name, language });

/** Each entry as `WORD`, or `WORD = clue`. */
export const shown = ({ entries }) => entries.map(({ word, clue }) => (clue ? `${word} = ${clue}` : word));

export const entriesOf = async (...file) => shown(await read(...file));

export const chosen = async (content, name, choice) =>
  shown(await readWords(Buffer.from(content), { name, ...choice }));

import type { Entry } from '../engine/setup.ts';
import type { Note } from '../word-files/read.ts';
import { numeral, plural } from './phrasing.ts';

export function noteText({ line, message }: Note): string {
  return line === undefined ? message : `Line ${line}: ${message}`;
}

export function wordCountText(entries: readonly Entry[]): string {
  const clues = entries.reduce((count, { clue }) => (clue ? count + 1 : count), 0);
  const withClues = clues === entries.length ? ', with clues' : `, ${numeral(clues)} with clues`;
  return `${plural(entries.length, 'word')}${clues > 0 ? withClues : ''}`;
}

/** The parts of one section name it once, as in "Week 1::Mon, Tue". */
export function sectionsText(names: readonly string[]): string {
  const parents = names.map((name) => /^.*::/.exec(name)?.[0] ?? '');
  return names
    .map((name, place) => (parents[place] === parents[place - 1] ? name.slice(parents[place]?.length) : name))
    .join(', ');
}

export function clueLine({ word, clue }: Entry): string {
  return clue ? `${word} - ${clue}` : word;
}

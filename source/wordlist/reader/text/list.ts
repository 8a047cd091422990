import { alphabetFor } from '../../../engine/letters.ts';
import { singleSpaced } from '../clean.ts';
import { flawOf, wordOf } from '../entry.ts';
import type { Reading } from '../reading.ts';
import { isHeading, isNumberedPart, titleIndexOf } from './headings.ts';
import { hasCounts, withoutCount } from './markers.ts';
import { stripOutline } from './outline.ts';
import { isComment, sampleOf } from './sample.ts';

/** One word or phrase on each line, or all the words on one. */
export function readList(lines: string[], reading: Reading): void {
  stripCounts(lines, reading);
  stripOutline(lines, reading.notes);
  const sample = sampleOf(lines);
  const loneIndex = sample.length === 1 ? sample[0]?.index : undefined;
  lines.forEach((line, index) => {
    const text = withoutComment(line.trim(), index + 1, reading);
    if (index === loneIndex) readLoneLine(text, index + 1, reading);
    else if (text.includes('\t')) readTabbedLine(text, index + 1, reading);
    else if (text) reading.add(index + 1, text);
  });
}

/** Comes before the search for headings, to which "Week 120" would look like one. */
function stripCounts(lines: string[], reading: Reading): void {
  const sample = sampleOf(lines);
  const titleIndex = titleIndexOf(lines, sample);
  const rows = sample.filter(
    ({ index, text }) => index !== titleIndex && (!isHeading(text) || isNumberedPart(text)),
  );
  if (!hasCounts(rows.map(({ text }) => text))) return;
  lines.forEach((line, index) => {
    if (index === titleIndex || isComment(line)) return;
    const text = line.trim();
    lines[index] = withoutCount(text);
    if (lines[index] !== text) reading.notes.add('Removed a count after a word', index + 1);
    else if (index === rows[0]?.index) {
      reading.notes.add('Skipped the header', index + 1);
      lines[index] = '';
    }
  });
}

function withoutComment(text: string, line: number, reading: Reading): string {
  const start = text.includes('#') ? text.search(/\s#(?!\d)/) : -1;
  if (start < 0) return text;
  reading.notes.add('Removed a comment after a word', line);
  return text.slice(0, start).trimEnd();
}

function readLoneLine(text: string, line: number, reading: Reading): void {
  const phrase = singleSpaced(text);
  if (!phrase.includes(' ')) {
    reading.add(line, phrase);
  } else if (flawOf(wordOf(phrase, alphabetFor(reading.language))) !== 'too-long') {
    reading.notes.add('Read the only line as one phrase; for separate words, put each on its own line', line);
    reading.add(line, phrase);
  } else {
    reading.notes.add('Split the only line at its spaces, as it is too long for one entry', line);
    for (const word of phrase.split(' ')) reading.add(line, word);
  }
}

/** Unlike a comma or a dash, a tab is never part of a phrase. */
function readTabbedLine(text: string, line: number, reading: Reading): void {
  const tab = text.indexOf('\t');
  reading.notes.add('Read the text after a tab as a clue', line);
  reading.add(line, text.slice(0, tab), text.slice(tab));
}

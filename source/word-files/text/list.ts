import { alphabetFor } from '../../engine/letters.ts';
import { isBareList } from '../bare-list.ts';
import { singleSpaced } from '../clean.ts';
import { flawOf, wordOf } from '../entry.ts';
import type { Reading } from '../reading.ts';
import { isHeading, isNumberedPart, titleIndexOf } from './headings.ts';
import { hasCounts, withoutCount } from './markers.ts';
import { stripOutline } from './outline.ts';
import { isComment, sampleOf } from './sample.ts';
import { SPACED_DASH } from './separators.ts';

const BATCH_LINES = 256;

/** One word or phrase on each line, or all the words on one. */
export function readList(lines: string[], reading: Reading): void {
  stripCounts(lines, reading);
  stripOutline(lines, reading.notes);
  const sample = sampleOf(lines);
  const loneIndex = sample.length === 1 ? sample[0]?.index : undefined;
  const [dashed, alsoDashed] = sample.filter(({ text }) => SPACED_DASH.test(text));
  if (dashed && alsoDashed) {
    reading.notes.add(
      'Read the lines with a dash as phrases, since most lines have no clue',
      dashed.index + 1,
    );
  }
  // Bare words go in by the batch, which keeps a million of them quick even with a title or a phrase among them.
  for (let start = 0; start < lines.length; start += BATCH_LINES) {
    const batch = lines.slice(start, start + BATCH_LINES);
    const joined = batch.join('\n');
    if (isBareList(joined)) reading.addBareList(joined);
    else
      for (const [place, line] of batch.entries())
        readLine(line, start + place + 1, start + place === loneIndex, reading);
  }
}

function readLine(source: string, line: number, isLone: boolean, reading: Reading): void {
  const text = withoutComment(source.trim(), line, reading);
  if (isLone) readLoneLine(text, line, reading);
  else if (text.includes('\t')) readTabbedLine(text, line, reading);
  else if (text) reading.add(line, text);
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
  } else if (/ 2[.)] .* 3[.)] /.test(phrase.slice(0, 500))) {
    reading.notes.add('Split the only line at its list numbers', line);
    for (const item of phrase.split(/ \d+[.)] /)) reading.add(line, item);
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

import { singleSpaced } from '../clean.ts';
import { type Contents, MOST_ROWS } from '../contents.ts';
import { isFarTooLong, MAX_ENTRY_LENGTH } from '../entry.ts';
import type { Notes } from '../notes.ts';
import { isComment, sampleOf } from '../sample.ts';
import { isHeading, isNumberedPart, titleIndexOf } from '../text/headings.ts';
import { hasCounts, withoutCount } from '../text/markers.ts';
import { type Outline, readOutline } from '../text/outline.ts';
import { SPACED_DASH } from '../text/separators.ts';

const DEFINITION = /^(\S+(?: \S+)?) (?:--?|–|—) (?=\S+ \S+ \S)/;

/** One word or phrase on each line, or all the words on one. */
export function readList(lines: string[], contents: Contents, outline: Outline): void {
  const { notes } = contents;
  stripCounts(lines, notes);
  contents.startTable({ kind: 'list' });
  const take = (text: string, line: number): void =>
    contents.addRow(/[\t #]/.test(text) ? rowOf(text, line, notes) : text, line);
  readOutline(lines, contents, { ...outline, take });

  const table = contents.tables.at(-1);
  const sample = sampleOf(table?.rows ?? []);
  const [dashed, alsoDashed] = sample.filter(({ text }) => SPACED_DASH.test(text));
  if (table && dashed && alsoDashed) {
    const line = table.lines[dashed.index];
    if (DEFINITION.test(dashed.text) && DEFINITION.test(alsoDashed.text)) {
      notes.doubt(
        'Read the text after a dash as a clue, though most lines have none; drop it with --clue-column none',
        line,
      );
      for (const [index, row] of table.rows.entries()) table.rows[index] = row.replace(DEFINITION, '$1\t');
    } else notes.add('Read the lines with a dash as phrases, since most lines have no clue', line);
  }
  const [only, other] = sample;
  if (!table || !only || other) return;
  const [row = ''] = table.rows.splice(only.index, 1);
  const [line] = table.lines.splice(only.index, 1);
  contents.section = table.sections.splice(only.index, 1)[0] ?? contents.section;
  for (const item of itemsOfLoneLine(singleSpaced(row), line, notes)) contents.addRow(item, line);
}

/** Comes before the search for headings, to which "Week 120" would look like one. */
function stripCounts(lines: string[], notes: Notes): void {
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
    if (lines[index] !== text) notes.add('Removed a count after a word', index + 1);
    else if (index === rows[0]?.index) {
      notes.add('Skipped the header', index + 1);
      lines[index] = '';
    }
  });
}

function rowOf(source: string, line: number, notes: Notes): string {
  const comment = source.search(/\s#(?!\d)/);
  if (comment >= 0) notes.add('Removed a comment after a word', line);
  const text = (comment < 0 ? source : source.slice(0, comment)).trim();
  // Unlike a comma or a dash, a tab is never part of a phrase.
  const tab = text.indexOf('\t');
  if (tab < 0) return text;
  notes.add('Read the text after a tab as a clue', line);
  return `${text.slice(0, tab)}\t${singleSpaced(text.slice(tab))}`;
}

function itemsOfLoneLine(phrase: string, line: number | undefined, notes: Notes): string[] {
  if (/^[^。]{1,20}[、，][^。]{1,20}[、，]/.test(phrase)) {
    notes.add('Split the line into separate words', line);
    return phrase.split(/[、，]/, MOST_ROWS + 1);
  }
  if (!phrase.includes(' ')) return [phrase];
  if (/ 2[.)] .* 3[.)] /.test(phrase.slice(0, 500))) {
    notes.add('Split the only line at its list numbers', line);
    return phrase.split(/ \d+[.)] /, MOST_ROWS + 1);
  }
  if (!isFarTooLong(phrase) && [...phrase.normalize().toUpperCase()].length <= MAX_ENTRY_LENGTH) {
    notes.add('Read the only line as one phrase; for separate words, put each on its own line', line);
    return [phrase];
  }
  const message = 'Split the only line at its spaces, as it is too long for one entry';
  if (/[.,!?] /.test(phrase))
    notes.doubt(`${message}; if it is prose, list its words one on each line`, line);
  else notes.add(message, line);
  return phrase.split(' ', MOST_ROWS + 1);
}

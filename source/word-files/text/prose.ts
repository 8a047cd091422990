import type { Notes } from '../notes.ts';
import { isCapitalised, SAMPLE_LINES, sampleOf, shareOf, wordCount } from '../sample.ts';
import { isNumberedPart, isProse, listLabelOf } from './headings.ts';
import { withoutAnyMarker } from './markers.ts';

const GREETING =
  /^(?:Dear|Hello|Hi|Good (?:morning|afternoon))\b.{0,40}(?:[,:]|parents|carers|families|guardians)$/i;
const FAREWELL = /^(?:(?:Many )?thanks|Thank you|(?:Kind |Best |Warm )?regards|Best|Yours|Sincerely)\b/i;

/** Blanks the greeting, the sentences and the farewell of a letter that has a list in it. */
export function stripLetter(lines: string[], notes: Notes): void {
  if (lines.length > SAMPLE_LINES) return;
  const greeting = sampleOf(lines)
    .slice(0, 3)
    .find(({ text }) => GREETING.test(text))?.index;
  if (
    greeting === undefined ||
    !lines.some((line) => isProse(line) || listLabelOf(line) || line.endsWith(':'))
  )
    return;
  const farewell = lines.findLastIndex((line) => FAREWELL.test(line));
  notes.doubt(
    'Read the file as a letter with a list in it; if words are wrong, keep only the list, or use --section',
    greeting + 1,
  );
  lines.forEach((line, index) => {
    const isListed =
      listLabelOf(line) || withoutAnyMarker(line) !== line || /^\S+(?:, \S+){2,}$|^\S+ ?[-–:] |^#/.test(line);
    if (index <= greeting || (farewell > 0 && index >= farewell) || (isProse(line) && !isListed))
      lines[index] = '';
  });
}

/** Takes "Week 1:" off the front of its words, and gives the labels by the index of their line. */
export function stripLabels(lines: string[], notes: Notes): Map<number, string> {
  const labels = new Map<number, string>();
  const sample = sampleOf(lines);
  // "Week 1: maple, river" could be a heading with its topics, unless there is nothing else.
  const weekOf = (line: string): string | undefined => {
    const [label, name = ''] = /^([^:,\t]{1,40}?)(?::| [-–])(?=.*,)/.exec(line.slice(0, 1000)) ?? [];
    return isNumberedPart(name) ? label : undefined;
  };
  const labelOf = shareOf(sample, ({ text }) => weekOf(text)) > 0.6 ? weekOf : listLabelOf;
  if (!sample.some(({ text }) => labelOf(text))) return labels;
  lines.forEach((line, index) => {
    const label = labelOf(line);
    if (!label) return;
    const list = line.slice(label.length);
    if (list.trim().includes('\t') || (isNumberedPart(line.trim()) && isAboveWords(lines, index))) return;
    notes.add('Skipped a heading in front of its words', index + 1);
    labels.set(index, label);
    lines[index] =
      wordCount(label) > 3 || list.endsWith('.')
        ? list.replace(/,? and (?=\S+$)/, ', ').replace(/\.$/, '')
        : list;
  });
  return labels;
}

/** Over words that stand one to a line, "Week 1: ai, ay, a-e" names their topics. */
function isAboveWords(lines: readonly string[], index: number): boolean {
  const below = sampleOf(lines.slice(index + 1, index + 5)).slice(0, 2);
  return below.filter(({ text }) => /^[^\s,:]+(?:$| [-–—] )/.test(withoutAnyMarker(text))).length === 2;
}

/** Markdown's settings, between two lines of dashes at the top. */
export function stripFrontMatter(lines: string[], notes: Notes): void {
  const end =
    lines[0] === '---' && /^[\w-]+:/.test(lines[1] ?? '') ? lines.slice(0, 50).indexOf('---', 1) : -1;
  if (end < 0) return;
  notes.add('Skipped the front matter', 1);
  lines.fill('', 0, end + 1);
}

/** Sentences that run on from line to line, or share one, as a list of sayings never does. */
export function isRunningProse(rows: readonly string[]): boolean {
  const opensLong = (text: string): boolean => wordCount(text.split(/[\t,;:|=]| [-–—] /, 1)[0] ?? '') > 4;
  const isWrapped = rows.some(isCapitalised) && shareOf(rows, (text) => /^\p{Ll}/u.test(text)) > 0.3;
  return (
    shareOf(rows, (text) => isProse(text) && opensLong(text) && !text.includes('\t')) >= 0.4 &&
    (isWrapped || shareOf(rows, (text) => /\p{Ll}[.!?] \p{Lu}/u.test(text)) >= 0.5)
  );
}

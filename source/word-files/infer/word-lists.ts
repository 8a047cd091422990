import { withoutRemarks } from '../../engine/answers.ts';
import { MAX_ENTRY_LENGTH } from '../entry.ts';
import { MOST_ROWS } from '../limits.ts';
import { roleOf } from '../names.ts';
import type { Notes } from '../notes.ts';
import { commonest, filled, judged, shareOf } from '../sample.ts';
import { hasText, isHeading, isPartName, isPlainlyTitle, wordCount } from '../text-patterns.ts';
import { withoutMarker } from './markers.ts';
import { type Text, textOf } from './text.ts';

const LIST_MARK = /[,;、，]/;

export function wordSplitter(sample: string[], notes: Notes): (text: string, line: number) => string[] {
  const [only = ''] = sample.length === 1 ? sample : [];
  const hasLists = areWordLists(sample);
  const hasRuns = only.length > MAX_ENTRY_LENGTH || shareOf(sample, isWordRun) >= 0.5;
  const mayBeProse = (line: string): boolean =>
    wordCount(line) > 4 && /^\p{Ll}|\p{Ll}[.!?] \p{Lu}/u.test(line);
  if (!hasRuns && !hasLists && sample.length > 1 && shareOf(sample, mayBeProse) >= 0.5) notes.doubt('prose');
  const split = (text: string, line: number): string[] => {
    const isList = isWordList(text, hasLists);
    if (isList || hasRuns || isWordRun(text)) {
      notes.add('split', line, !isList && (!hasRuns || /[.,!?] /.test(text)));
      return isList ? listedWords(text) : filled(text.split(' ', MOST_ROWS + 1));
    }
    if (text === only && text.includes(' ')) notes.add('phrase', line);
    return [text];
  };
  return (source, line) => {
    const isPlain = !hasRuns && !only && source.length <= MAX_ENTRY_LENGTH && !/[#,;、，]/.test(source);
    if (isPlain || !hasText(source) || isHeading(source)) return [source];
    const [text = '', comment] = source.split(/\s#(?!\d)/, 2);
    if (comment !== undefined) notes.add('comment', line);
    return split(text, line);
  };
}

/** A run is a paragraph of words, with spaces between them and hardly anything else. */
export function isWordRun(line: string): boolean {
  const words = line.length > MAX_ENTRY_LENGTH ? judged(line).split(' ') : [];
  return words.length > 7 && shareOf(words, (word) => /[.,;:!?]/.test(word)) < 0.04;
}

/** A list needs three words with commas between them, or two where such lines are expected. */
export function isWordList(line: string, isExpected = false): boolean {
  if (!LIST_MARK.test(line)) return false;
  const text = withoutRemarks(judged(line));
  const parts = filled(text.split(LIST_MARK));
  const isLong = parts.length > (isExpected ? 1 : 2) || text.endsWith(',');
  const areShort = shareOf(parts, (part) => wordCount(part) <= 3) > 0.9;
  return isLong && areShort && !/[!?。]$|\([^)]*,|\d,\d/.test(text);
}

/** Lines of words that were typed with commas must be told from the rows of a table. */
export function areWordLists(sample: readonly string[]): boolean {
  const lines = sample.filter((line) => LIST_MARK.test(line));
  const [first = ''] = lines;
  if (sample.length === 1) return isWordList(first, /, (?!an? |the )/.test(first));
  const widths = lines.map((line) => line.split(',').length);
  const usual = commonest(widths) ?? 0;
  const isEven = lines.length > 4 && usual < 5 && shareOf(widths, (width) => width === usual) > 0.8;
  const isTable = (isEven && !first.endsWith(',')) || first.split(',').filter(roleOf).length > 1;
  return !isTable && shareOf(lines, (line) => /,(?: |$)/.test(line) && isWordList(line)) >= 0.5;
}

export function listedWords(line: string): string[] {
  const ended = line.trim().replace(/, and (?=\S+$)| and (?=\S+\.$)/, ', ');
  return filled(ended.replace(/(?<=\p{L}{3})\.$/u, '').split(LIST_MARK, MOST_ROWS + 1));
}

/** "Week 1: maple, river, stone" has a label, which keeps its colon. Two words are enough if `isExpected`. */
export function labelOf(line: string, below: Text = [], isExpected = true): string | undefined {
  const [label, name = '', list = ''] =
    /^([^:;\t#]{1,100}?)(?::| [-–] )(?=([^\t]*,[^\t]*)$)/.exec(line.slice(0, 1000)) ?? [];
  if (!label || !(isExpected || /,[^,]+(?:,| and )/.test(list))) return undefined;
  // Over words that stand one to a line, "Week 1: ai, ay, a-e" names their topics.
  const isWord = (block: Text[number]): boolean =>
    /^[^\s,:]+(?:$| [-–—] )/.test(withoutMarker(textOf(block)));
  if (isPartName(name)) return below.filter(isWord).length === 2 ? undefined : label;
  const namesWords =
    isPlainlyTitle(name) || /^[A-Z].*\b(?:words|spellings)\b|^(?:Words|Spellings)$/.test(name);
  return label.endsWith(':') && namesWords && !/,\S/.test(name) ? label : undefined;
}

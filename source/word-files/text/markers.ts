import { isComment, type Sampled, shareOf } from '../sample.ts';
import { isHeading, isProse } from './headings.ts';

const BULLET = String.raw`(?:[-*+–—>]\s+|[•◦▪▫■□●○‣⁃·☐✓✔➢➤→]\s*)(?:\[[ xX]\]\s+)?|\[[ xX]\]\s+`;
const NUMBER = String.raw`\(?\d{1,7}(?:\.\d{1,3})?(?:\.?\)|\.(?!\d)|、|:(?!\d)| [-–](?= ))\s*`;
/** These also begin real entries, such as "E. coli" and "-ing". */
const DOUBTFUL = String.raw`\(?(?:[a-zA-Z]|[ivx]{2,4}|[IVX]{2,4})[.)]\s+|-(?!-)|\*(?![^*]*\*)|o\t`;

const PLAIN_MARKER = new RegExp(String.raw`^\s*(?:${BULLET}|${NUMBER})(?=\S)`);
const ANY_MARKER = new RegExp(String.raw`^\s*(?:${BULLET}|${NUMBER}|${DOUBTFUL})(?=\S)`);
const BARE_NUMBER = /^\s*\d+ +(?=\S)/;
const COUNT = /\s\(?\d[\d.,]{0,20}%?\)?$/;

export type Markers = {
  readonly pattern: RegExp;
  /** Most lines have one, so a line without is a heading or a remark. */
  readonly areTheRule: boolean;
};

export function withoutAnyMarker(text: string): string {
  return text.replace(ANY_MARKER, '');
}

/** Markdown and documents have real lists, beside which any line of several words is a remark. */
export function isRemark(text: string, hasRealLists: boolean): boolean {
  return !/\t| [-–—|] /.test(text) && (hasRealLists ? text.includes(' ') : isProse(text));
}

/** How a list's lines are numbered or bulleted, if they are. */
export function markersOf(lines: readonly string[], hasRealLists: boolean): Markers | undefined {
  // However long the introduction, it does not outvote the list.
  const texts = lines.filter((text) => ANY_MARKER.test(text) || !isRemark(text, hasRealLists));
  const plain = texts.filter((text) => PLAIN_MARKER.test(text)).length;
  const marked = texts.filter((text) => ANY_MARKER.test(text));
  if (marked.length * 2 >= texts.length && (plain > 0 || areLettersOrBullets(marked))) {
    const areTheRule = marked.length > 1 || texts.length === 1 || /^(?:1\W+|\W+)\w+$/.test(texts[1] ?? '');
    return areTheRule ? { pattern: ANY_MARKER, areTheRule } : undefined;
  }
  const numbered = texts.filter((text) => BARE_NUMBER.test(text));
  if (numbered.length > 1 && numbered.length >= texts.length - 1 && areNumbersOrCounts(numbered)) {
    return { pattern: BARE_NUMBER, areTheRule: true };
  }
  return plain > 1 ? { pattern: PLAIN_MARKER, areTheRule: false } : undefined;
}

/** Letters count only where they start at the beginning, unlike the initials in a list of names. */
function areLettersOrBullets([first = '', second]: readonly string[]): boolean {
  if (second === undefined) return false;
  return /^[-*o]/.test(first) || (/^\(?[ai][.)]/i.test(first) && /^\(?(?:b|ii)[.)]/i.test(second));
}

/** Line numbers rise by one and the counts of `uniq -c` precede single words; "101 dalmatians" is rare. */
function areNumbersOrCounts(texts: readonly string[]): boolean {
  const numbers = texts.map((text) => Number.parseInt(text, 10));
  if (numbers.every((number, index) => index === 0 || number === 1 || number - 1 === numbers[index - 1])) {
    return true;
  }
  return texts.length > 2 && texts.every((text) => /^\d+ +\S+$/.test(text));
}

/** Whether every line, bar a header, ends in a number. One such line is a phrase, such as "route 66". */
export function hasCounts(texts: readonly string[]): boolean {
  const rows = /\s(?:count|freq\w*)$/i.test(texts[0] ?? '') ? texts.slice(1) : texts;
  return rows.length > 1 && shareOf(rows, (text) => COUNT.test(text)) === 1;
}

export function withoutCount(text: string): string {
  return text.replace(COUNT, '');
}

/** Gives the numbers of a list that is set in columns, as in `1. maple  6. birch`, cells of their own. */
export function withNumbersApart(lines: string[], sample: readonly string[]): string[] {
  const isTwoItems = (text: string): boolean => /^\d+[.)]\s+[^\d\s][^\d]{0,30}\s\d+[.)]\s+\S/.test(text);
  const numbered = sample.filter((text) => /^\d/.test(text));
  const numbers = numbered.flatMap((text) => text.match(/\d+(?=[.)]\s)/g) ?? []);
  if (numbered.length < 2 || shareOf(numbered, isTwoItems) < 0.6 || new Set(numbers).size < numbers.length)
    return lines;
  return lines.map((line) =>
    line
      .slice(0, 1000)
      .replace(/(?:^|\s+)(\d+[.)])\s+/g, '\t$1\t')
      .replace(/^\t/, ''),
  );
}

/** The indexes of the lines under headings whose words have no markers, though those of the others do. */
export function inUnmarkedLists(
  lines: readonly string[],
  sample: readonly Sampled[],
  { pattern }: Markers,
): Set<number> {
  const parts: Sampled[][] = [];
  for (const [place, line] of sample.entries()) {
    const skipped = lines.slice((sample[place - 1]?.index ?? -1) + 1, line.index);
    if (isHeading(line.text) || skipped.some(isComment)) parts.push([]);
    if (!isHeading(line.text)) parts.at(-1)?.push(line);
  }
  const isList = (part: Sampled[]): boolean =>
    part.length > 1 &&
    !part.some(({ text }) => pattern.test(text)) &&
    shareOf(part, ({ text }) => !text.includes(' ')) > 0.5;
  return new Set(parts.filter(isList).flatMap((part) => part.map(({ index }) => index)));
}

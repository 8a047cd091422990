import type { Item } from '../blocks.ts';
import { MOST_ROWS } from '../limits.ts';
import { shareOf } from '../sample.ts';
import { sampleIn, type Text } from './text.ts';

const BULLET = String.raw`(?:[-*+–—>]\s+|[•◦▪▫■□●○‣⁃·☐✓✔➢➤→]\s*)(?:\[[ xX]\]\s+)?|\[[ xX]\]\s+`;
const NUMBER = String.raw`\(?\d{1,7}(?:\.\d{1,3})?(?:\.?\)|\.(?!\d)|、|:(?!\d)| [-–](?= ))\s*`;
/** These also begin real entries, such as "E. coli" and "-ing". */
const DOUBTFUL = String.raw`\(?(?:[a-zA-Z]|[ivx]{2,4}|[IVX]{2,4})[.)]\s+|-(?!-)|\*(?![^*]*\*)|o\t`;

export const PLAIN_MARKER = new RegExp(String.raw`^\s*(?:${BULLET}|${NUMBER})(?=\S)`);
const ANY_MARKER = new RegExp(String.raw`^\s*(?:${BULLET}|${NUMBER}|${DOUBTFUL})(?=\S)`);
/** Before a small letter even one is a marker, as it is not in the German `1. Mai`. */
const LONE_MARKER = /^\s*(?:\d{1,3}[.)]|[-•*]) +(?=[a-zß-ÿа-я])/;
const BARE_NUMBER = /^\s*\d+ +(?=\S)/;
const LATER_NUMBER = /(?<=\S)\s+(?=\d+[.)]\s)/;

export function withoutMarker(text: string): string {
  return text.replace(ANY_MARKER, '').trim();
}

/** Finds how a list's lines are numbered or bulleted. Its introduction has no vote, however long it is. */
export function markerOf(sample: readonly string[], isRemark: (text: string) => boolean): RegExp | undefined {
  const texts = sample.filter((text) => ANY_MARKER.test(text) || !isRemark(text));
  const plain = texts.filter((text) => PLAIN_MARKER.test(text)).length;
  const marked = texts.filter((text) => ANY_MARKER.test(text));
  if (marked.length * 2 >= texts.length && (plain > 0 || areLettersOrBullets(marked))) return ANY_MARKER;
  const numbered = texts.filter((text) => BARE_NUMBER.test(text));
  if (numbered.length > 1 && numbered.length >= texts.length * 0.7 && areNumbersOrCounts(numbered))
    return BARE_NUMBER;
  return plain > 1 ? PLAIN_MARKER : texts.some((text) => LONE_MARKER.test(text)) ? LONE_MARKER : undefined;
}

/** Letters count only where they start at the beginning, unlike the initials in a list of names. */
function areLettersOrBullets([first = '', second]: readonly string[]): boolean {
  if (second === undefined) return false;
  return /^[-*o]/.test(first) || (/^\(?[ai][.)]/i.test(first) && /^\(?(?:b|ii)[.)]/i.test(second));
}

/** Line numbers rise by one and the counts of `uniq -c` precede single words; "101 dalmatians" is rare. */
function areNumbersOrCounts(texts: readonly string[]): boolean {
  const numbers = texts.map((text) => Number.parseInt(text, 10));
  const rises = shareOf(numbers, (number, at) => at === 0 || number === 1 || number - 1 === numbers[at - 1]);
  return rises > 0.9 || (texts.length > 2 && texts.every((text) => /^\d+ +\S+$/.test(text)));
}

/** A list may be set in columns, as in `1. maple  6. birch`. */
export function withNumbersApart(text: Text): Text {
  const lines = sampleIn(text).filter((line) => /^\d+[.)]\s/.test(line));
  // The senses in a clue, on the other hand, begin again at 1.
  const rises = ([one = '', next = '']: string[]): boolean =>
    Number.parseInt(next, 10) > Number.parseInt(one, 10);
  if (shareOf(lines, (line) => rises(line.split(LATER_NUMBER))) < 0.6) return text;
  const apart = (item: Item): Text =>
    item.text.split(LATER_NUMBER, MOST_ROWS + 1).map((text) => ({ ...item, text }));
  return text.flatMap((block) => (block.kind === 'item' ? apart(block) : block));
}

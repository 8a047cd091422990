import type { Notes } from '../notes.ts';
import { isHeading, isNumberedPart, isUnderlined, titleIndexOf } from './headings.ts';
import { type Markers, markersOf } from './markers.ts';
import { isComment, isFence, sampleOf, shareOf } from './sample.ts';

/** Tells a row with several cells from a line that could be a heading. */
type RowTest = (text: string) => boolean;

/** Most lines of a long list are one word, which needs no closer look. */
const BARE_WORD = /^[^\s!-@[-`{-~][^\s!-&(-,.-@[-`{-~]*$/;

/** Blanks the title, headings and comments and takes off list markers, in place, so that lines keep their numbers. */
export function stripOutline(lines: string[], notes: Notes, isRow: RowTest = () => false): void {
  const sample = sampleOf(lines);
  const titleIndex = titleIndexOf(lines, sample);
  const texts = sample.filter(({ index }) => index !== titleIndex).map(({ text }) => text);
  const looksLikeHeading = (text: string): boolean => (isRow(text) ? isNumberedPart(text) : isHeading(text));
  const hasHeadings = shareOf(texts, looksLikeHeading) < 0.7;
  const markers = markersOf(texts.filter((text) => !(hasHeadings && looksLikeHeading(text))));

  const asideAt = (index: number, text: string): string | undefined => {
    if (isComment(text)) return /^#{2,6} /.test(text) ? 'Skipped a heading' : 'Skipped a comment';
    if (isFence(text)) return 'Skipped a code fence';
    if (index === titleIndex) return 'Skipped the title';
    if (markers?.pattern.test(text)) return undefined;
    if ((hasHeadings && looksLikeHeading(text)) || (!isRow(text) && isUnderlined(original, index))) {
      return index === sample[0]?.index ? 'Skipped the title' : 'Skipped a heading';
    }
    const isRemark = markers?.areTheRule && !isRow(text) && !endsList(original, index, markers);
    return isRemark ? 'Skipped a line that is not an item of the list' : undefined;
  };

  const original = lines.slice();
  original.forEach((line, index) => {
    const isOrdinary = !markers && index !== titleIndex && BARE_WORD.test(line);
    if (line === '' || (isOrdinary && !isUnderlined(original, index))) return;
    const text = line.trim();
    const aside = text && asideAt(index, text);
    const marker = markers?.pattern.exec(line)?.[0];
    if (aside) {
      notes.add(aside, index + 1);
      lines[index] = '';
    } else if (marker && !(marker.includes('\t') && isRow(text))) {
      notes.add('Removed a list number or bullet', index + 1);
      lines[index] = line.slice(marker.length);
    }
  });
}

/** A word added right under the last item, without its own number, still belongs to the list. */
function endsList(lines: readonly string[], index: number, { pattern }: Markers): boolean {
  const isOneWord = BARE_WORD.test(lines[index]?.trim() ?? '');
  return isOneWord && Boolean(lines[index - 1]?.trim()) && !pattern.test(lines[index + 1] ?? '');
}

import type { Contents } from '../contents.ts';
import { isBlank, isCapitalised, isComment, isFence, sampleOf, shareOf, wordCount } from '../sample.ts';
import {
  isHeading,
  isNumberedPart,
  isProse,
  isUnderlined,
  levelOf,
  titleIndexOf,
  titleOf,
} from './headings.ts';
import { inUnmarkedLists, markersOf } from './markers.ts';

export type Outline = {
  /** Tells a row with several cells from a line that could be a heading. */
  readonly isRow?: (text: string) => boolean;
  /** In a document, unlike a list, sentences are to be expected. */
  readonly isDocument?: boolean;
  /** Headings that stood in front of the words of a line, by its index. */
  readonly labels?: ReadonlyMap<number, string>;
  /** Receives each line that is left, and adds its rows. */
  readonly take?: (text: string, line: number) => void;
};

/** Most lines of a long list are one word, which needs no closer look. */
const BARE_WORD = /^[^\s!-@[-`{-~][^\s!-&(-,.-@[-`{-~]*$/;
/** Nor does a row that begins with a plain word and has a second cell. */
const PLAIN_ROW = /^[A-Za-zÀ-ɏ]{2,}\t[^\s_]/;
const TO_FILL_IN = /^(?:(?:Name|Date|Class|Score)(?::|:? ?[_.…]{3})[\s_.…/\d]*)+$/;
const PROSE_CURE = 'choose the right part with --section, or begin such lines with #';

/** Starts a section at each heading, skips titles, comments and prose, and takes the markers off a list. */
export function readOutline(lines: readonly string[], contents: Contents, outline: Outline): void {
  const { isRow = () => false, isDocument, labels, take = contents.addRow.bind(contents) } = outline;
  const { notes } = contents;
  const sample = sampleOf(lines);
  const titleIndex = titleIndexOf(lines, sample);
  const texts = sample.filter(({ index }) => index !== titleIndex).map(({ text }) => text);
  const looksLikeHeading = (text: string): boolean => (isRow(text) ? isNumberedPart(text) : isHeading(text));
  const hasHeadings = shareOf(texts, looksLikeHeading) < 0.7;
  const body = texts.filter((text) => !(hasHeadings && looksLikeHeading(text)));
  const markers = markersOf(body, isDocument || contents.extension === 'md');
  const items = body.map((text) => (markers ? text.replace(markers.pattern, '') : text));
  const isOfWords =
    items.length > 2 &&
    shareOf(items, (text) => isRow(text) || wordCount(text) <= (isDocument ? 2 : 1)) >=
      (isDocument ? 0.3 : 0.6);
  const isOfPairs =
    shareOf(items, isRow) >= 0.7 &&
    shareOf(items.filter(isRow), (text) => /^\S+\s*(?:[\t:=]|[-–—] )/.test(text)) >= 0.8;
  const isItem = (index: number): boolean => markers?.pattern.test(lines[index] ?? '') ?? false;
  const isBare = (index: number): boolean => BARE_WORD.test(lines[index]?.trim() ?? '');
  const unmarked = markers ? inUnmarkedLists(lines, sample, markers) : new Set();
  const isSentence = (text: string): boolean =>
    isProse(text) || (isDocument === true && /^\p{Lu}.* .*[.!]$/u.test(text.slice(0, 200)));
  let lastTaken = -2;

  /** Says why a line is no part of the list, if it is not. */
  const asideAt = (index: number, text: string): string | undefined => {
    const heading = (message: string, title = text): string => {
      contents.startSection(titleOf(title), levelOf(title));
      return message;
    };
    if (/^#{2,9} /.test(text)) return heading('Skipped a heading');
    if (
      /^#(?: |\p{Lu}).{1,80}$/u.test(text) &&
      (isBlank(lines[index - 1]) || contents.extension === 'md' || isNumberedPart(titleOf(text)))
    ) {
      return heading('Skipped a comment');
    }
    if (isComment(text)) return 'Skipped a comment';
    if (isFence(text)) return 'Skipped a code fence';
    if (TO_FILL_IN.test(text.slice(0, 200)) && (isDocument || text.includes('_')))
      return 'Skipped a line to fill in';
    if (isItem(index)) {
      const item = text.replace(markers?.pattern ?? '', '');
      return hasHeadings && isNumberedPart(item) && !isRow(item)
        ? heading('Skipped a heading', item)
        : undefined;
    }
    if ((hasHeadings && looksLikeHeading(text)) || (!isRow(text) && isUnderlined(lines, index))) {
      return heading(index === sample[0]?.index ? 'Skipped the title' : 'Skipped a heading');
    }
    if (index === titleIndex) return isItem(index + 1) ? heading('Skipped the title') : 'Skipped the title';
    if (!markers?.areTheRule || isRow(text)) return undefined;
    // A word added under the last item without a number of its own, or a run of such words, is still listed.
    const isListed =
      (lastTaken === index - 1 && !isItem(index + 1)) || (isBare(index + 1) && isBare(index + 2));
    if ((isBare(index) && isListed) || unmarked.has(index)) return undefined;
    const isOverList =
      isItem(isBlank(lines[index + 1]) ? index + 2 : index + 1) &&
      wordCount(text) <= 3 &&
      isCapitalised(text);
    const remark = 'Skipped a line that is not an item of the list';
    return isOverList && !text.endsWith('.') ? heading(remark) : remark;
  };

  const readLine = (line: string, index: number): void => {
    const text = line.trim();
    const aside = text && asideAt(index, text);
    if (aside) notes.add(aside, index + 1);
    if (aside !== undefined) return;
    const marker = markers?.pattern.exec(line)?.[0] ?? '';
    const isStripped = marker !== '' && !(marker.includes('\t') && isRow(text));
    const item = isStripped ? line.slice(marker.length) : line;
    const follows = lastTaken === index - 1;
    if (
      !isRow(text) &&
      isOfPairs &&
      follows &&
      !marker &&
      continuesClue(line, lines[index - 1] ?? '') &&
      contents.extendRow(text)
    ) {
      notes.doubt('Joined a line to the clue above it; if it is a word, give it a clue', index + 1);
    } else if (
      !isRow(text) &&
      isOfWords &&
      isSentence(item.trim()) &&
      (isDocument || !follows || /[.!]$/.test(text))
    ) {
      const isSkipped = isDocument || (!follows && !marker && (lastTaken < 0 || isBlank(lines[index + 1])));
      notes.doubt(`${isSkipped ? 'Skipped' : 'Kept'} a sentence among the words; ${PROSE_CURE}`, index + 1);
      if (isSkipped) return;
      take(item, index + 1);
    } else {
      if (isStripped) notes.add('Removed a list number or bullet', index + 1);
      take(item, index + 1);
    }
    lastTaken = index;
  };

  lines.forEach((line, index) => {
    const label = labels?.get(index);
    if (label) contents.startSection(titleOf(label), levelOf(label));
    const isOrdinary =
      !markers &&
      index !== titleIndex &&
      (PLAIN_ROW.test(line) || (!isOfPairs && BARE_WORD.test(line) && !isUnderlined(lines, index)));
    if (isOrdinary) {
      take(line, index + 1);
      lastTaken = index;
    } else readLine(line, index);
  });
}

/** Among single words with clues, several small words, or any that a clue cannot end without, continue it. */
function continuesClue(line: string, above: string): boolean {
  if (line.includes('\t') || !/^ *[\p{Ll}(]|^ +\p{L}/u.test(line)) return false;
  const isUnfinished = /(?:\p{L},| (?:an?|the|with|of|and|or|that|its))$/u.test(above.slice(-10));
  return isUnfinished || wordCount(line) > (line.startsWith(' ') ? 1 : 2);
}

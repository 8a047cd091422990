import { hasContent, hasText, shareOf, wordCount } from '../sample.ts';
import { isPartName } from '../text/headings.ts';
import type { Row, Top } from './header.ts';
import { isSectionName } from './names.ts';

/** What a column of text holds. */
export type Profile = {
  readonly column: number;
  /** One for each row, trimmed. */
  readonly cells: readonly string[];
  readonly wordsPerCell: number;
  /** Different cells for each row, from 0 to 1. */
  readonly variety: number;
  readonly isSparse: boolean;
  /** Parts of speech, articles, levels or topics: neither words nor clues, if anything else is. */
  readonly isLabel: boolean;
};

/** A column of words can hold "ice cream" and the like; one of clues runs longer on average. */
const MOST_WORDS_PER_WORD_CELL = 2.25;
const NOT_A_WORD =
  /^(?:\(?[a-z][.)]|(?:https?:|www\.)\S+|\S+\.(?:png|jpe?g|gif|svg|webp|mp3|ogg|wav)|[\d-]{10}T[\d:.+Z-]+|\d[\d.]*e[+-]?\d+|\d{1,2}(?:st|nd|rd|th)?[ -](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?:[ -]\d+)?|\/[^/]+\/)$/i;
const PART_OF_SPEECH =
  /^\(?(?:noun|verb|adjective|adverb|pronoun|preposition|conjunction|interjection|adj|adv|prep|pron|conj|nom|verbe|adjectif|sustantivo|verbo|adjetivo|substantiv|nomen|adjektiv|masculine|feminine|neuter)\.?\)?$/i;
const OTHER_LABEL =
  /^\(?(?:[nvmf]|n[mf]|v[ti]|der|die|das|el|la|le|les|los|las|il|de|het|en|ett|easy|medium|hard|true|false|yes|no|[abc][12]|phrase)\.?\)?$/i;

export function cellsIn(rows: readonly Row[], column: number): string[] {
  return rows.map((row) => row.cells[column]?.trim() ?? '');
}

/** Leaves out columns that are empty or hold numbers, dates, addresses and the like. */
export function profilesOf(rows: readonly Row[], width: number): Profile[] {
  return Array.from({ length: width }, (_, column) => {
    const cells = cellsIn(rows, column);
    const filled = cells.filter(hasContent);
    if (shareOf(filled, (cell) => hasText(cell) && !NOT_A_WORD.test(cell)) < 0.4) return [];
    const kinds = new Set(filled).size;
    const isKnownLabel = (cell: string): boolean =>
      PART_OF_SPEECH.test(cell) || (filled.length > 1 && OTHER_LABEL.test(cell));
    return {
      column,
      cells,
      wordsPerCell: filled.reduce((sum, cell) => sum + weightOf(cell), 0) / filled.length,
      variety: kinds / rows.length,
      isSparse: filled.length * 2 < rows.length,
      isLabel: shareOf(filled, isKnownLabel) >= 0.8 || (filled.length > 2 && kinds <= filled.length / 2),
    };
  }).flat();
}

/** "A tree" is a clue, though it is no longer than "ice cream"; and a cloze is as short as what it hides. */
function weightOf(cell: string): number {
  return cell.includes('{{c') ? 1 : wordCount(cell) + (/^an? /i.test(cell) ? 1 : 0);
}

export function holdsWords({ wordsPerCell }: Profile): boolean {
  return wordsPerCell <= MOST_WORDS_PER_WORD_CELL;
}

/** Whether a column has the words of another in it, as their plurals and examples do. */
export function echoes({ cells }: Profile, words: readonly string[]): boolean {
  const hasWord = (cell: string, row: number): boolean => {
    const word = words[row]?.toLowerCase().split(' ').at(-1) ?? '';
    return word.length > 2 && ` ${cell.toLowerCase()}`.includes(` ${word}`);
  };
  return shareOf(cells, hasWord) > 0.6;
}

/** A column of cells such as "Week 3", or else one headed Week, or else Lesson, Topic or the like. */
export function sectionColumn({ names, rows }: Top): number | undefined {
  const holdsParts = (column: number): boolean =>
    shareOf(cellsIn(rows, column).filter(hasContent), (cell) => isPartName(cell) && !/^\d/.test(cell)) > 0.8;
  const headed = names.flatMap((name, column) => (isSectionName(name) && !isPartName(name) ? column : []));
  return (
    [...(rows[0]?.cells.keys() ?? [])].find(holdsParts) ??
    headed.find((column) => /^w/i.test(names[column] ?? '')) ??
    headed[0]
  );
}

/** The columns of a table with no header: the median, so that a heading or a stray comma does not count. */
export function usualWidth(rows: readonly Row[], joiner: string | undefined): number {
  const wide = rows.map(({ cells }) => cells).filter((cells) => cells.length > 1);
  // In `maple,a tall, red tree`, the space tells the comma of a clue from the comma between cells.
  const isTight = joiner === ',' && shareOf(wide, (cells) => cells[1]?.startsWith(' ')) < 0.2;
  const widths = wide.map((cells) => cells.filter((cell) => !(isTight && cell.startsWith(' '))).length);
  const hasLooseClues =
    joiner === ',' &&
    shareOf(wide, (cells) => cells.length === 2) >= 0.25 &&
    shareOf(
      wide,
      ([word = '', ...rest]) => wordCount(word) === 1 && rest.some((cell) => wordCount(cell) > 1),
    ) >= 0.7;
  return hasLooseClues
    ? 2
    : Math.max(
        widths.sort((one, other) => one - other)[widths.length >> 1] ?? 1,
        Math.min(wide.length + 1, 2),
      );
}

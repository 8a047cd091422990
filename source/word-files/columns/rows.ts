import { MOST_ROWS } from '../contents.ts';
import type { Beside } from '../entries.ts';
import type { Notes } from '../notes.ts';
import { hasContent } from '../sample.ts';
import type { Section } from '../sections.ts';
import { isPartName } from '../text/headings.ts';
import type { Layout } from './layout.ts';
import type { Pair } from './suggest.ts';

/** Receives a table's words, and is asked first whether it wants those of their section. */
export type Cells = {
  wants(section: Section): boolean;
  take(word: string, clue: string, line: number | undefined, beside?: Beside): void;
};

/** Goes through a table as its layout says, row by row. */
export function forEachWord(layout: Layout, cells: Cells, notes: Notes): void {
  const { table, header, start, pairs, names } = layout;
  const headerRow = table.rows[header?.index ?? -1];
  const [only] = pairs;
  const readRow =
    only && pairs.length === 1 ? pairReader(layout, only, cells, notes) : listsReader(layout, cells);
  // A week that is written once, in merged cells or not, holds for the rows below it.
  const levels = sectionColumns(layout).map((column) => ({ column, title: '' }));
  table.rows.forEach((row, index) => {
    const line = table.lines[index];
    if (index < start) {
      if (index !== header?.index) notes.add('Skipped a line above the table', line);
    } else if (row === headerRow) {
      notes.add('Skipped a repeat of the header', line);
    } else {
      const texts = cellsOf(row);
      let section = table.sections[index] as Section;
      for (const level of levels) {
        const title = texts[level.column]?.trim() || level.title;
        level.title = title;
        section = section.part(
          /^\d+$/.test(title) ? `${names[level.column]?.split(' ')[0]} ${title}` : title,
        );
      }
      readRow(texts, section, line);
    }
  });
}

/** The outer one first, since each term has a week 1 of its own. */
function sectionColumns({ term, section }: Layout): number[] {
  return [term, section].filter((column) => column !== undefined);
}

/** Much quicker than `split` for the short rows that a long table has. */
function cellsOf(row: string): string[] {
  const tab = row.indexOf('\t');
  if (tab < 0) return [row];
  return row.includes('\t', tab + 1)
    ? row.split('\t', MOST_ROWS + 1)
    : [row.slice(0, tab), row.slice(tab + 1)];
}

type RowReader = (texts: readonly string[], section: Section, line: number | undefined) => void;

function pairReader(layout: Layout, { word, clue, title }: Pair, cells: Cells, notes: Notes): RowReader {
  const { table, width, holdsLists } = layout;
  const titled = sectionColumns(layout);
  const joiner = clue === width - 1 ? table.joiner : undefined;
  const used = clue === undefined ? 1 : 2;
  const isExtra = (text: string, column: number): boolean =>
    column !== word &&
    column !== clue &&
    !titled.includes(column) &&
    hasContent(text) &&
    (column < width || !joiner);
  const [article = -1, reading = -1] = [/^(?:art[ií][ck]\w+)$/i, /^(?:reading|kana|pinyin)$/i].map((name) =>
    layout.names.findIndex((own, column) => name.test(own) && column !== word && column !== clue),
  );
  let hasNotedExtras = table.kind === 'cards' && table.header !== undefined;

  return (texts, section, line) => {
    if (!cells.wants(title ? section.part(title) : section)) return;
    if (!hasNotedExtras && texts.length > used && texts.some(isExtra)) {
      notes.add('Left out the other columns', line);
      hasNotedExtras = true;
    }
    const wordText = texts[word] ?? '';
    let clueText = clue === undefined ? '' : (texts[clue] ?? '');
    if (joiner && texts.length > width && texts.slice(width).some(hasContent)) {
      notes.add('Read the rest of a long row as part of its clue', line);
      clueText = [clueText, ...texts.slice(width).filter(hasContent)].join(joiner);
    }
    if (!hasContent(wordText) && texts.some(hasContent)) notes.add('Skipped a row with no word', line);
    else if (holdsLists) for (const part of wordText.split(',', MOST_ROWS + 1)) cells.take(part, '', line);
    else if (article < 0 && reading < 0) cells.take(wordText, clueText, line);
    else cells.take(wordText, clueText, line, { article: texts[article], reading: texts[reading] });
  };
}

function listsReader({ pairs, isEveryCell, width }: Layout, cells: Cells): RowReader {
  let titles = pairs.map(({ title }) => title);
  return (texts, section, line) => {
    // Weeks 4 to 6 may stand below weeks 1 to 3.
    const filled = texts.filter(hasContent);
    if (filled.length > 0 && filled.every(isPartName)) {
      titles = pairs.map(({ word }) => texts.slice(0, word + 1).findLast(hasContent));
      return;
    }
    pairs.forEach(({ word, clue = -1 }, place) => {
      const text = texts[word] ?? '';
      if (hasContent(text) && cells.wants(section.part(titles[place] ?? '')))
        cells.take(text, texts[clue] ?? '', line);
    });
    if (!isEveryCell) return;
    for (const text of texts.slice(width))
      if (hasContent(text) && cells.wants(section)) cells.take(text, '', line);
  };
}

import type { Entry } from '../engine/setup.ts';
import {
  type ColumnChoice,
  columnNames,
  type Layout,
  layoutOf,
  noteGuesses,
  refuseColumn,
} from './columns/layout.ts';
import { type Cells, forEachWord } from './columns/rows.ts';
import type { Contents } from './contents.ts';
import { Entries } from './entries.ts';
import { type Note, Notes } from './notes.ts';
import { shareOf } from './sample.ts';
import { namesOf, type Section, sectionsNamed } from './sections.ts';
import { isPartName, isProse } from './text/headings.ts';

/** What the player chose. A column is a header's name or a number from 1, and the clues may be `none`. */
export type WordChoice = {
  readonly sections?: readonly string[];
  readonly wordColumn?: string;
  readonly clueColumn?: string;
  readonly encoding?: string;
  readonly language?: string;
};

export type WordOptions = WordChoice & { readonly keepsCase?: boolean };

export type WordList = {
  readonly entries: readonly Entry[];
  readonly notes: readonly Note[];
  readonly language?: string;
  /** The encoding that was guessed or given, unless it is Unicode. */
  readonly encoding?: string;
  /** Every name, chosen or not. */
  readonly sections: readonly string[];
  /** Those of them that the player's names stand for. */
  readonly chosenSections?: readonly string[];
  /** Of the first table that was read: '' for a column with no name, and no columns in a plain list. */
  readonly columns: readonly string[];
  /** As used, from 1. There is none where several columns hold words. */
  readonly wordColumn?: number;
  readonly clueColumn?: number;
};

/** The words of the chosen sections and columns. A name that the file lacks is a `UsageProblem`. */
export function chooseWords(contents: Contents, given: WordOptions): WordList {
  const options = withPlainNone(given);
  const all = contents.tables.filter(({ rows }) => rows.length > 0).map((table) => layoutOf(table, options));
  const filled = new Set<Section>();
  const sectionsIn = new Map(all.map((layout) => [layout, filledSections(layout)]));
  for (const sections of sectionsIn.values()) for (const section of sections) filled.add(section);
  const chosen = options.sections?.length
    ? sectionsNamed(options.sections, filled, contents.name)
    : undefined;
  const notes = contents.notes.copy();
  const inSections = chosen
    ? all.filter((layout) => sectionsIn.get(layout)?.some((section) => chosen.has(section)))
    : likelyTables(all, notes);
  const layouts = havingColumns(inSections, options, contents.name, notes);

  const [first] = layouts;
  const pair = first?.pairs.length === 1 && columnNames(first).length > 0 ? first.pairs[0] : undefined;
  const language = options.language ?? first?.table.languages?.[first.pairs[0]?.word ?? 0];
  const entries = new Entries(contents, notes, { ...options, language });
  const cells: Cells = {
    wants: (section) => !chosen || chosen.has(section),
    take: entries.add.bind(entries),
  };
  for (const layout of layouts) {
    noteGuesses(layout, contents.isExport, notes);
    forEachWord(layout, cells, notes);
  }
  return {
    entries: entries.finish(),
    notes: notes.list(),
    ...(language !== undefined && { language }),
    ...(contents.encoding !== undefined && { encoding: contents.encoding }),
    sections: namesOf(filled),
    ...(chosen && { chosenSections: namesOf(filled, chosen) }),
    columns: first ? columnNames(first) : [],
    ...(pair && { wordColumn: pair.word + 1 }),
    ...(pair?.clue !== undefined && { clueColumn: pair.clue + 1 }),
  };
}

/** The same for text that `isBareList` has passed, which has one column and no sections. */
export function chooseBareWords(text: string, contents: Contents, given: WordOptions): WordList {
  const { sections = [], wordColumn = '1', clueColumn = 'none', language } = withPlainNone(given);
  sectionsNamed(sections, new Set(), contents.name);
  if (wordColumn !== '1') refuseColumn(wordColumn, [], contents.name);
  if (clueColumn !== 'none') refuseColumn(clueColumn, [], contents.name);
  const notes = contents.notes.copy();
  const entries = new Entries(contents, notes, given);
  entries.addBareList(text);
  return {
    entries: entries.finish(),
    notes: notes.list(),
    ...(language !== undefined && { language }),
    ...(contents.encoding !== undefined && { encoding: contents.encoding }),
    sections: [],
    columns: [],
  };
}

function withPlainNone(options: WordOptions): WordOptions {
  return options.clueColumn?.toLowerCase() === 'none' ? { ...options, clueColumn: 'none' } : options;
}

function filledSections(layout: Layout): Section[] {
  const { table, start, section, pairs } = layout;
  const found = new Set<Section>();
  const wants = (met: Section): boolean => !found.add(met);
  // Most tables need not be cut into cells to tell.
  if (section === undefined && pairs.length === 1 && !pairs[0]?.title) {
    table.sections.forEach(
      (met, index) =>
        void (index >= start && (index === start || met !== table.sections[index - 1]) && wants(met)),
    );
  } else forEachWord(layout, { wants, take: () => {} }, new Notes());
  return [...found];
}

/** Sheets differ, so a column need only be in one of them. */
function havingColumns(
  layouts: readonly Layout[],
  { wordColumn, clueColumn }: ColumnChoice,
  file: string,
  notes: Notes,
): Layout[] {
  const having = layouts.filter(({ lacks }) => wordColumn === undefined || !lacks.includes(wordColumn));
  if (wordColumn !== undefined && having.length === 0 && layouts.length > 0)
    refuseColumn(wordColumn, layouts, file);
  if (having.length < layouts.length) notes.add('Left out the tables that lack the chosen column of words');
  const lacking = having.filter(({ lacks }) => lacks.length > 0);
  if (clueColumn !== undefined && lacking.length > 0 && lacking.length === having.length)
    refuseColumn(clueColumn, layouts, file);
  if (lacking.length > 0) notes.add('Kept the usual clues of the tables that lack the chosen column');
  return having;
}

/** Beside its lists, a workbook may have a sheet of instructions or marks, and a program its messages. */
function likelyTables(layouts: readonly Layout[], notes: Notes): readonly Layout[] {
  const isSpare = ({ table, rows, width, certainty }: Layout): boolean =>
    table.isSpare ??
    (table.kind === 'sheet' &&
      certainty !== 'named' &&
      width === 1 &&
      shareOf(rows, ({ cells }) => isProse(cells.join(''))) >= 0.5);
  const likely = layouts.filter((layout) => !isSpare(layout));
  if (likely.length === 0) return layouts;
  if (likely.length < layouts.length)
    notes.doubt('Left out a part that seems to hold no words; choose it with --section');
  const sheets = likely.filter(({ table }) => table.kind === 'sheet');
  const isExpected = ({ table, certainty }: Layout): boolean =>
    certainty === 'named' || (table.sections[0]?.path ?? []).some(({ title }) => isPartName(title));
  if (sheets.some(isExpected) && !sheets.every(isExpected)) {
    notes.doubt('Read a table that is unlike the others and may hold no words; choose with --section');
  }
  return likely;
}

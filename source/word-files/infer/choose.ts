import type { Entry } from '../../engine/setup.ts';
import type { Note } from '../../messages/notes.ts';
import { languageOf } from '../names.ts';
import { Notes } from '../notes.ts';
import { isPartName } from '../text-patterns.ts';
import type { Reading } from './check.ts';
import { Entries } from './entries.ts';
import { columnNames, type Layout, layoutOf, noteGuesses, refuseColumn, type WordChoice } from './layout.ts';
import type { Outline } from './outline.ts';
import { forEachCard } from './rows.ts';
import { namesOf, type Section, sectionsNamed } from './sections.ts';

export type WordOptions = WordChoice & { readonly keepsCase?: boolean };

export type WordList = {
  readonly entries: readonly Entry[];
  readonly doubted: readonly Reading[];
  readonly notes: readonly Note[];
  readonly language?: string;
  /** Only the file itself can name the language of its clues. */
  readonly clueLanguage?: string;
  /** This is the encoding that was guessed or given, unless that is Unicode. */
  readonly encoding?: string;
  /** Every section is named here, whether it was chosen or not. */
  readonly sections: readonly string[];
  readonly chosenSections?: readonly string[];
  /** These are the first table's. A column with no name is '', and a plain list has no columns. */
  readonly columns: readonly string[];
  /** The columns that were used count from 1. There is none where several columns hold words. */
  readonly wordColumn?: number;
  readonly clueColumn?: number;
};

export function chooseWords(file: Outline, given: WordOptions): WordList {
  const options = given.clueColumn?.toLowerCase() === 'none' ? { ...given, clueColumn: 'none' } : given;
  const all = file.lists.map((list) => layoutOf(list, options));
  const sectionsIn = new Map(all.map((layout) => [layout, filledSections(layout)]));
  const filled = new Set([...sectionsIn.values()].flat());
  const chosen = options.sections?.length ? sectionsNamed(options.sections, filled) : undefined;
  const notes = file.notes.copy();
  const isChosen = (section: Section): boolean => !chosen || chosen.has(section);
  const inSections = chosen
    ? all.filter((one) => sectionsIn.get(one)?.some(isChosen))
    : likelyLists(all, notes);
  const layouts = withColumns(inSections, options, notes);

  const [first] = layouts;
  const columns = first ? columnNames(first) : [];
  const pair = first?.pairs.length === 1 && columns.length > 0 ? first.pairs[0] : undefined;
  const language = options.language ?? languageIn(layouts, 'word');
  const entries = new Entries(notes, { ...options, language });
  if (file.bareWords) entries.addBareWords(file.bareWords);
  for (const layout of file.bareWords ? [] : layouts) {
    noteGuesses(layout, notes);
    forEachCard(layout, notes, (card, section) => isChosen(section) && entries.add(card));
  }
  return {
    ...entries.finish(),
    notes: notes.list(),
    language,
    clueLanguage: languageIn(layouts, 'clue'),
    encoding: file.encoding,
    sections: namesOf(filled),
    ...(chosen && { chosenSections: namesOf(filled, chosen) }),
    columns,
    ...(pair && { wordColumn: pair.word + 1 }),
    ...(pair?.clue !== undefined && { clueColumn: pair.clue + 1 }),
  };
}

function filledSections(layout: Layout): Section[] {
  const { list, pairs, sections, above, header } = layout;
  // Most lists need not be read to tell.
  const parts = list.parts.filter(({ rows }) => rows.some((row) => row !== header && !above.includes(row)));
  if (sections.length === 0 && pairs.length === 1 && !pairs[0]?.title)
    return parts.map(({ section }) => section);
  const found = new Set<Section>();
  forEachCard(layout, new Notes(), (_, section) => found.add(section));
  return [...found];
}

/** The format or the header may give a side's language, which counts if all the lists agree. */
function languageIn(layouts: readonly Layout[], side: 'word' | 'clue'): string | undefined {
  const tags = layouts.flatMap(({ list, names, pairs }) =>
    pairs
      .flatMap((pair) => pair[side] ?? [])
      .flatMap((column) => (list.languages ? list.languages[column] : languageOf(names[column])) ?? []),
  );
  return new Set(tags).size === 1 ? tags[0] : undefined;
}

/** Sheets differ, so a column need only be in one of them. */
function withColumns(all: readonly Layout[], { wordColumn, clueColumn }: WordChoice, notes: Notes): Layout[] {
  const having = all.filter(({ has }) => wordColumn === undefined || has.word !== undefined);
  const lacksClues = clueColumn !== 'none' && having.every(({ has }) => has.clue === undefined);
  const lacking = having.length === 0 ? wordColumn : lacksClues ? clueColumn : undefined;
  if (lacking !== undefined && all.length > 0) refuseColumn(lacking, all);
  if (having.length < all.length) notes.add('lacksColumn');
  return having;
}

/** Beside its lists, a workbook may have a sheet of instructions or marks, and a program its messages. */
function likelyLists(layouts: readonly Layout[], notes: Notes): readonly Layout[] {
  const isSpare = ({ list, profiles, width, certainty }: Layout): boolean =>
    list.isSpare ?? (certainty !== 'named' && width === 1 && (profiles[0]?.wordsPerCell ?? 0) > 4);
  const likely = layouts.filter((layout) => !isSpare(layout));
  if (likely.length === 0) return layouts;
  if (likely.length < layouts.length) notes.doubt('spare');
  const sheets = likely.some(({ list }) => list.source === 'sheet') ? likely : [];
  const isExpected = ({ list, certainty, names }: Layout): boolean =>
    (certainty === 'named' && names.length > 0) ||
    names.some(languageOf) ||
    (list.parts[0]?.section.path ?? []).some(({ title }) => isPartName(title));
  if (sheets.some(isExpected) && !sheets.every(isExpected)) notes.doubt('unlike');
  return likely;
}

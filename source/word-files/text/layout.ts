import { plainlyNamedColumns } from '../table/column-names.ts';
import { isHeading, titleIndexOf } from './headings.ts';
import { withoutAnyMarker } from './markers.ts';
import { sampleOf, shareOf } from './sample.ts';
import { type Separator, separatorOf } from './separators.ts';

const TABLE_EXTENSIONS = new Map<string, Separator>([
  ['csv', ','],
  ['tsv', '\t'],
]);
/** Excel's `sep=;` and Anki's `#separator:tab`. */
export const DECLARED_SEPARATOR = /^(?:"?sep=|#separator:)(tab|comma|semicolon|pipe|[\t,;|])/i;
const NAMED_SEPARATORS: Record<string, Separator> = { tab: '\t', comma: ',', semicolon: ';', pipe: '|' };
const QUOTED_CELL = /^"(?:[^"]|"")*"$/;
const TRAILING_DELIMITER = /[,;]$/;

/** What separates a file's columns; nothing if it is a plain list. */
export function layoutOf(lines: readonly string[], extension: string): Separator | undefined {
  const declared = DECLARED_SEPARATOR.exec(lines[0] ?? '')?.[1]?.toLowerCase();
  if (declared) return NAMED_SEPARATORS[declared] ?? (declared as Separator);

  const sample = sampleOf(lines);
  const titleIndex = titleIndexOf(lines, sample);
  const all = sample.filter(({ index }) => index !== titleIndex).map(({ text }) => text);
  const body = all.filter((text) => !isHeading(text));
  const rows = (body.length > 0 ? body : all).map(withoutAnyMarker);
  const votes = rows.map(separatorOf);
  const headed = rows.slice(0, 3).map(headerDelimiterOf).find(Boolean);
  if (headed) return headed;
  const favourite = commonest(votes.filter((vote) => vote !== undefined));
  const usual = TABLE_EXTENSIONS.get(extension);
  // In a spreadsheet's export a phrase with a comma would be quoted, so one bare separator is proof.
  if (favourite && (favourite === usual || isWidespread(votes, favourite))) return favourite;

  const trailing = rows.flatMap((row) => TRAILING_DELIMITER.exec(row) ?? []);
  if (trailing.length * 2 >= Math.max(rows.length, 1)) return trailing[0] === ';' ? ';' : ',';
  if (usual && favourite === ';') return favourite;
  return usual ?? (shareOf(rows, (row) => QUOTED_CELL.test(row)) > 0.5 ? ',' : undefined);
}

/** A header such as `word,clue` makes a table even if few of its words have a clue. */
function headerDelimiterOf(row: string): Separator | undefined {
  const separator = separatorOf(row);
  if (!separator || separator === 'typed') return undefined;
  const { word, clue } = plainlyNamedColumns(row.split(separator));
  return word !== undefined && clue !== undefined ? separator : undefined;
}

/** In most lines, or in half and more than one: a lone comma or dash among plain words is part of a phrase. */
function isWidespread(votes: readonly (Separator | undefined)[], separator: Separator): boolean {
  const share = shareOf(votes, (vote) => vote !== undefined);
  const count = votes.filter((vote) => vote === separator).length;
  return votes.length === 1 || (share >= 0.5 && (count > 1 || share === 1));
}

export function commonest<Item>(items: readonly Item[]): Item | undefined {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0];
}

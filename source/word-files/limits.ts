import { refuse } from './refusal.ts';

/** This is a full spreadsheet. One more word would double the size of a deck's map. */
export const MOST_ROWS = 1_048_576;
/** This is Excel's limit. */
export const MOST_COLUMNS = 16_384;

/** These keep reading within 600 MB. */
const LIMITS = {
  lines: MOST_ROWS,
  rows: MOST_ROWS,
  words: MOST_ROWS,
  values: MOST_ROWS,
  cellsInLine: MOST_ROWS,
  charactersInLine: 5 * MOST_ROWS,
  bareWords: 3_700_000,
  keys: 700_000,
  paragraphs: 500_000,
  entries: 500_000,
  tables: 10_000,
  characters: 40_000_000,
  yamlCharacters: 750_000,
  levels: 100,
  unpackedBytes: 64 * 1024 * 1024,
};

/** Every row of a long file is checked several times, and a map is quicker to look in than an object. */
const MOST = new Map(Object.entries(LIMITS));

/** Refuses the file if it has more of something than its limit. */
export function limit(things: keyof typeof LIMITS, count: number): void {
  const most = MOST.get(things) ?? 0;
  if (count <= most) return;
  if (things === 'yamlCharacters') refuse({ code: 'yamlTooLong', most });
  if (things === 'levels') refuse({ code: 'fileTooDeep', most });
  if (things === 'unpackedBytes') refuse({ code: 'archiveTooLarge', most });
  refuse({ code: 'fileHasTooMany', most, things });
}

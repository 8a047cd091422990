import { printable } from '../engine/text.ts';

/** Why a file cannot be read, in words that follow its name and give the cause and the cure. */
export class Refusal extends Error {
  /** The fault lies in what was asked for, and not in the file. */
  readonly isUsage: boolean;

  constructor(reason: string, isUsage = false) {
    super(reason);
    this.isUsage = isUsage;
  }
}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** A full spreadsheet; one more word would double a deck's map. */
export const MOST_ROWS = 1_048_576;
/** As in Excel. */
export const MOST_COLUMNS = 16_384;

/** These keep reading within 600 MB. */
const LIMITS = {
  lines: MOST_ROWS,
  rows: MOST_ROWS,
  words: MOST_ROWS,
  values: MOST_ROWS,
  'cells in one line': MOST_ROWS,
  'characters in one line': 5 * MOST_ROWS,
  'bare words': 3_700_000,
  keys: 700_000,
  paragraphs: 500_000,
  entries: 500_000,
  tables: 10_000,
  characters: 40_000_000,
  'characters of YAML': 750_000,
  levels: 100,
  'unpacked bytes': 64 * 1024 * 1024,
};

type Limit = keyof typeof LIMITS;

/** Every row of a long file is checked several times, and a map is the quicker to look in. */
const MOST = new Map(Object.entries(LIMITS));

const REASONS: Partial<Record<Limit, string>> = {
  'characters of YAML': 'is YAML of more than 750 kB. Save it as JSON or CSV, or use a shorter list.',
  levels: 'is nested more than 100 levels deep. Put its words in a plain list.',
  'unpacked bytes': 'unpacks to more than 64 MB. Use a shorter list.',
};

/** Refuses the file if it has more of something than its limit. */
export function limit(things: Limit, count: number): void {
  if (count <= (MOST.get(things) ?? 0)) return;
  refuse(
    REASONS[things] ?? `has more than ${LIMITS[things].toLocaleString('en')} ${things}. Use a shorter list.`,
  );
}

/** Names in quotes, for a refusal. */
export function listed(names: readonly string[]): string {
  const shown = names.slice(0, 60).map((name) => `"${printable(name)}"`);
  return shown.join(', ') + (names.length > 60 ? ` and ${names.length - 60} more` : '');
}

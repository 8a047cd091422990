/** This matches anything but spaces and ASCII punctuation. Unlike `\b`, it keeps an accented letter in its word. */
const IN_A_WORD = String.raw`[^\s!-/:-@]`;

/**
 * A pack's rows in another region's spelling. Each change is a row of `from`, `to` and perhaps `only`,
 * the one word whose row it is for. The others are for every row.
 */
export function respelt(rows: readonly string[], changes: readonly string[]): string[] {
  const byWord = new Map<string, Map<string, string>>();
  for (const [from = '', to = '', only = ''] of changes.map((change) => change.split('\t')))
    byWord.set(only, (byWord.get(only) ?? new Map()).set(from, to));
  const everywhere = replacer(byWord.get('') ?? new Map());
  return rows.map((row) => {
    const own = byWord.get(row.slice(0, row.indexOf('\t')));
    return everywhere(own ? replacer(own)(row) : row);
  });
}

function replacer(changes: ReadonlyMap<string, string>): (text: string) => string {
  const anyOf = [...changes.keys()].map((from) => from.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
  const pattern = new RegExp(`(?<!${IN_A_WORD})(?:${anyOf})(?!${IN_A_WORD})`, 'g');
  return (text) => text.replace(pattern, (from) => changes.get(from) ?? from);
}

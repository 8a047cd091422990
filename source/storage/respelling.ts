type Row = Readonly<Record<string, string>>;

/**
 * A pack's rows in another region's spelling. A change puts its `to` for its `from`, as a whole word,
 * in every word and clue. Where that depends on the sense, `only` names the one word whose row it is for,
 * and `from` may be several words.
 */
export function respelt(rows: readonly Row[], changes: readonly Row[]): Row[] {
  const everywhere = new Map(changes.filter(({ only }) => !only).map(({ from, to }) => [from, to]));
  const particular = changes.filter(({ only }) => only);
  return rows.map((row) => {
    const own = particular.filter(({ only }) => only === row.word);
    const respell = (text = ''): string =>
      own
        .reduce((sofar, { from = '', to = '' }) => sofar.replace(wholly(from), to), text)
        .replace(/[^ ,;:.!?"'()-]+/g, (word) => everywhere.get(word) ?? word);
    return { ...row, word: respell(row.word), clue: respell(row.clue) };
  });
}

function wholly(text: string): RegExp {
  return new RegExp(`\\b${text.replace(/[^\w ]/g, '\\$&')}\\b`, 'g');
}

/** A dash, colon, equals sign or arrow between a word and its clue, but not a hyphen, a time or an address. */
export const TYPED_SEPARATOR = / (?:--?>|--?|–)|(?:--?>|--?|–) |—|→|=>?|(?<!\d):(?!\/\/)|:(?![\d/])/;

export const SPACED_DASH = / (?:--?|–|—) /;

const DELIMITERS = [';', ',', '|'] as const;

export type Separator = '\t' | (typeof DELIMITERS)[number] | 'typed';

/** What first parts a line in two. A tab outranks the rest, which can all be inside a phrase. */
export function separatorOf(line: string): Separator | undefined {
  const bare = line
    .replace(/"[^"]*"/g, 'x')
    .replace(/\s#\s.*|(?<=\d),(?=\d{3}\b)/g, '')
    .replace(/^[\s,;|]+/, '');
  const text = bare.slice(0, bare.search(/[^\s,;|:][\s,;|:]*$/) + 1);
  if (text.includes('\t')) return '\t';
  const places: [Separator, number][] = DELIMITERS.map((delimiter) => [delimiter, text.indexOf(delimiter)]);
  places.push(['typed', text.search(TYPED_SEPARATOR)]);
  return places.filter(([, place]) => place > 0).sort((one, other) => one[1] - other[1])[0]?.[0];
}

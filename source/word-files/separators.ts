import { namesWordAndClue } from './names.ts';
import { commonest, shareOf } from './sample.ts';
import { isHeading, isPlainlyTitle } from './text-patterns.ts';

/** A dash, colon, equals sign or arrow parts a word from its clue. A hyphen, a time or an address does not. */
export const TYPED =
  / (?:--?>|--?|–)(?![a-zäöü]{1,3}(?:$|[\s,;)]))|(?:--?>|--?|–) |—|→|=>?|(?<!\d):(?!\/\/)|:(?![\d/])/;
export const SPACED_DASH = / (?:--?|–|—) /;
const DELIMITERS = ['\t', ';', ',', '|'] as const;
/** A comment, a comma in a number, and grammar such as `(n., v.)` or `, -ä, e` separate nothing. */
const NO_SEPARATOR =
  /\s#\s.*|(?<=\d),(?=\d{3}\b)|(?<=\S) \([^()\t]*\)|, [-¨]\p{L}{0,4}(?:, \p{L}{1,2})?(?![^\s;])/gu;
/** A header lies within this many lines, of which the first may be a title. */
const HEADER_DEPTH = 4;

export type Delimiter = (typeof DELIMITERS)[number];
export type Separator = Delimiter | 'typed';

const unquoted = (line: string): string => line.replace(/"[^"]*"/g, 'x');

/** Finds what first parts a line in two. A tab outranks the rest, which can all be inside a phrase. */
export function separatorOf(line: string): Separator | undefined {
  const marked = unquoted(line).replace(NO_SEPARATOR, '');
  const bare = marked.replace(/^[\s,;|]+/, '');
  const text = bare.slice(0, bare.search(/[^\s,;|:][\s,;|:]*$/) + 1);
  if (text.includes('\t')) return '\t';
  // Before a dash, the comma of `car, automobile` only parts answers.
  if (SPACED_DASH.test(text) && !/[,;]\S| \| /.test(text.split(SPACED_DASH, 1)[0] ?? '')) return 'typed';
  const places: [Separator, number][] = DELIMITERS.map((delimiter) => [delimiter, text.indexOf(delimiter)]);
  places.push(['typed', text.search(TYPED)]);
  return places.filter(([, place]) => place > 0).sort((one, other) => one[1] - other[1])[0]?.[0];
}

/**
 * A table's delimiter is evident from its header, or from its even columns. No other sign counts then:
 * few of its words may have a clue, and its first cells may hold any mark, as "Week 1: trees" does.
 */
export function evidentDelimiter(sample: readonly string[]): Delimiter | undefined {
  const top = sample.filter((line) => !isHeading(line)).slice(0, HEADER_DEPTH);
  const lines = sample.map(unquoted);
  const isEven = (delimiter: Delimiter): boolean => {
    const widths = lines.map((line) => line.split(delimiter).length);
    const usual = commonest(widths) ?? 0;
    const isTyped = /[,;]/.test(delimiter) && lines.every((line) => line.includes(`${delimiter} `));
    return lines.length > 1 && usual > 2 && !isTyped && shareOf(widths, (width) => width === usual) > 0.75;
  };
  const headed = DELIMITERS.find((delimiter) => top.some((line) => namesWordAndClue(line.split(delimiter))));
  return headed ?? (shareOf(lines, (line) => line.includes('\t')) > 0.75 ? '\t' : DELIMITERS.find(isEven));
}

export function withoutHeadings(sample: readonly string[]): readonly string[] {
  const body = sample.filter((line, place) => !isHeading(line) && !(place === 0 && isPlainlyTitle(line)));
  return body.length > 0 ? body : sample;
}

/** Finds what parts most lines, if anything does. `usual` is what the file's extension suggests. */
export function commonSeparator(lines: readonly string[], usual?: Delimiter): Separator | undefined {
  const votes = lines.map(separatorOf).filter((vote) => vote !== undefined);
  // In an export, a delimiter that is on every line outranks the marks that some cells have before it.
  const isOnAll = (mark: string): boolean =>
    lines.every((line) => line.replaceAll(`${mark} `, '').includes(mark));
  const favourite =
    (usual && DELIMITERS.find((mark) => votes.includes(mark) && isOnAll(mark))) ?? commonest(votes);
  // A lone comma among plain words is part of a phrase, unless it is in an export, which would quote it.
  const isRepeated = votes.filter((vote) => vote === favourite).length > 1;
  const isWidespread = votes.length === lines.length || (votes.length * 2 >= lines.length && isRepeated);
  if (favourite && (isWidespread || (usual && favourite === ';'))) return favourite;
  return shareOf(lines, (line) => line.endsWith(';')) >= 0.5 ? ';' : usual;
}

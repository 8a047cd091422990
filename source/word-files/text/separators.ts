import { commonest, shareOf } from '../sample.ts';

/** A dash, colon, equals sign or arrow between a word and its clue, but not a hyphen, a time or an address. */
const TYPED = / (?:--?>|--?|–)|(?:--?>|--?|–) |—|→|=>?|(?<!\d):(?!\/\/)|:(?![\d/])/;
export const SPACED_DASH = / (?:--?|–|—) /;
const DELIMITERS = [';', ',', '|'] as const;
/** Quoted text, a comment, a comma in a number, and grammar such as `(n., v.)` or `, -en`. */
const NO_SEPARATOR = /\s#\s.*|(?<=\d),(?=\d{3}\b)|(?<=\S) \([^()\t]*\)|, [-¨]\p{L}{0,4}(?!\S)/gu;
/** What people invent to part their own lists: `/////`, `::`, ` ~ `, a row of dots. */
const OWN =
  /(?<=[\p{L}\p{M}\d).] ?)(?:([/:|>@#$%^&+~=\\])\1+|([.*_-])\2{2,}|[~^]|(?<= )[/>*+•](?= ))(?= ?[\p{L}\d("])/u;
const BRACKETED = /^(?:\[([^[\]]+)\] *|([^()[\]]+) )[([](.+)[)\]]$/;

export type Separator = '\t' | (typeof DELIMITERS)[number] | 'typed';

/** What first parts a line in two. A tab outranks the rest, which can all be inside a phrase. */
export function separatorOf(line: string): Separator | undefined {
  const bare = line
    .replace(/"[^"]*"/g, 'x')
    .replace(NO_SEPARATOR, '')
    .replace(/^[\s,;|]+/, '');
  const text = bare.slice(0, bare.search(/[^\s,;|:][\s,;|:]*$/) + 1);
  if (text.includes('\t')) return '\t';
  const places: [Separator, number][] = DELIMITERS.map((delimiter) => [delimiter, text.indexOf(delimiter)]);
  places.push(['typed', text.search(TYPED)]);
  return places.filter(([, place]) => place > 0).sort((one, other) => one[1] - other[1])[0]?.[0];
}

/** Turns a typed line into a row, with a tab before its clue. A line with no clue stays as it is. */
export type Splitter = (line: string) => string;

/** For lines such as `maple - a tree with sweet sap`. All that follows the first separator is the clue. */
export function typedSplitter(sample: readonly string[]): Splitter {
  // Where the list keeps to dashes, a colon before one is part of the word.
  const keepsToDashes = shareOf(sample, (text) => SPACED_DASH.test(text)) > 0.7;
  return (line) => {
    const text = line.trim().replace(/^\*\*([^*]+):\*\*/, '**$1**:');
    const match = (keepsToDashes && SPACED_DASH.exec(text)) || TYPED.exec(text);
    if (!match || match.index === 0 || match.index === text.length - 1) return text.replace(/ [-–]$/, '');
    return `${text.slice(0, match.index)}\t${text.slice(match.index + match[0].length).replaceAll('\t', ' ')}`;
  };
}

/** For a separator of the writer's own, or clues in brackets, if nearly every line has the same. */
export function ownSplitter(sample: readonly string[]): Splitter | undefined {
  if (sample.length < 2) return undefined;
  const comesFirst = (text: string, place: number): boolean =>
    !text.includes('\t') && !separatorOf(text.slice(0, place));
  const marks = sample.map((text) => {
    const match = OWN.exec(text);
    return match && !/https?:|\{\{c/.test(text.slice(0, match.index + 1)) && comesFirst(text, match.index)
      ? match[0][0]
      : undefined;
  });
  const mark = commonest(marks);
  if (mark && shareOf(marks, (other) => other === mark) >= 0.8) {
    const pattern = new RegExp(OWN, 'gu');
    return (line) =>
      line.length > 10_000 ? line : line.replace(pattern, (found) => (found[0] === mark ? '\t' : found));
  }
  const isBracketed = (text: string): boolean =>
    BRACKETED.test(text) && !/\]\((?:https?:|[/.#])/.test(text) && comesFirst(text, text.search(/.[([]/));
  if (shareOf(sample, isBracketed) >= 0.8) return (line) => line.trim().replace(BRACKETED, '$1$2\t$3');
  return undefined;
}

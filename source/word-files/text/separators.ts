import { commonest, shareOf } from '../sample.ts';

/** A dash, colon, equals sign or arrow between a word and its clue, but not a hyphen, a time or an address. */
const TYPED = / (?:--?>|--?|–)|(?:--?>|--?|–) |—|→|=>?|(?<!\d):(?!\/\/)|:(?![\d/])/;
export const SPACED_DASH = / (?:--?|–|—) /;
export const DELIMITERS = [';', ',', '|'] as const;
/** Quoted text, a comment, a comma in a number, and grammar such as `(n., v.)` or `, -en`. */
const NO_SEPARATOR = /\s#\s.*|(?<=\d),(?=\d{3}\b)|(?<=\S) \([^()\t]*\)|, [-¨]\p{L}{0,4}(?!\S)/gu;
/** What people invent to part their own lists, such as `/////`, ` ~ ` or a row of dots; and Chinese punctuation. */
const OWN =
  /(?<=[\p{L}\p{M}\d).] ?)(?:([/:|>@#$%^&+~=\\])\1+|([.*_-])\2{2,}|[~^：，；＝]|(?<= )[/>*+•](?= )|(?<! )[/\\#*@](?=\p{L}+ \p{L}))(?= ?[\p{L}\d("])/gu;
/** A dictionary's grammar or pronunciation may be all that stands between a word and its clue. */
const GRAMMAR =
  /(?<=\p{L})(?: (?:\((?:n|v|a|adj|adv|noun|verb|adjective|adverb)\.?\)|(?:n|v|v[ti]|adj|adv|prep)\.|\/[^/ ]+\/))+ (?=[\p{L}"])/u;
const BRACKETED = /^(?:\[([^[\]]+)\] *|([^()[\]]+) )[([](.+)[)\]]$/;
const LONGEST_LINE = 10_000;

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
  const placeOf = (text: string, pattern: RegExp): number => {
    const place = text.search(pattern);
    const before = text.slice(0, place);
    return text.includes('\t') ||
      separatorOf(`${before}x`) ||
      /https?:|\{\{c|\]\(/.test(text.slice(0, place + 2))
      ? -1
      : place;
  };
  const isUsual = (test: (text: string) => boolean): boolean =>
    sample.length > 1 && shareOf(sample, test) >= 0.8;
  const replacing =
    (change: Splitter): Splitter =>
    (line) =>
      line.length > LONGEST_LINE ? line : change(line.trim());

  const mark = commonest(sample.map((text) => text[placeOf(text, OWN)]));
  if (mark && isUsual((text) => text[placeOf(text, OWN)] === mark)) {
    return replacing((line) => line.replace(OWN, (found) => (found[0] === mark ? '\t' : found)));
  }
  if (isUsual((text) => placeOf(text, GRAMMAR) > 0)) return replacing((line) => line.replace(GRAMMAR, '\t'));
  if (isUsual((text) => BRACKETED.test(text) && placeOf(text, /[ \]][([]/) > 0)) {
    return replacing((line) => line.replace(BRACKETED, '$1$2\t$3'));
  }
  return undefined;
}

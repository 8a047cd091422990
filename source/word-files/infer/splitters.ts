import type { Shape } from '../blocks.ts';
import { limit, MOST_ROWS } from '../limits.ts';
import type { Notes } from '../notes.ts';
import { commonest, judged, shareOf } from '../sample.ts';
import { commonSeparator, SPACED_DASH, separatorOf, TYPED } from '../separators.ts';
import { areWordLists } from './word-lists.ts';

/** A splitter parts a line into a word and its clue, or into cells. */
export type Splitter = Shape & { readonly cellsOf: (text: string) => string[] };

/** People invent their own separators, such as `/////`, ` ~ ` or a row of dots. Chinese has its own too. */
const OWN =
  /(?<=[\p{L}\p{M}\d).] ?)(?:([/:|>@#$%^&+~=\\])\1+|([.*_-])\2{2,}|[~^：，；＝]|(?<= )[/>*+•](?= )|(?<! )[/\\#*@](?=\p{L}+ \p{L}))(?= ?[\p{L}\d("])/u;
/** A dictionary's grammar or pronunciation may be all that stands between a word and its clue. */
const GRAMMAR =
  /(?<=\p{L})(?: +(?:\((?:n|v|a|adj|adv|noun|verb|adjective|adverb)\.?\)|(?:n|v|a|v[ti]|adj|adv|prep)\.|\/[^/ ]+\/|\[[^[\]]+\]))+(?: +|(?<=\.))(?=[\p{L}"])/u;
/** Where the script changes, a space may be all. */
const NEW_SCRIPT =
  /(?<=[a-zÀ-ɏ.)]) +(?=[\u0370-\u1DFF\u3040-\uD7AF])|(?<=[\u0370-\u1DFF\u3040-\uD7AF]) +(?=[a-zÀ-ɏ])/i;
const BRACKETED = /^(?:\[([^[\]]+)\] *|([^()[\]]+) )[([](.+)[)\]]$/;
const COUNT = /(?<=^[^\s,;|=:–—]+(?: [^\s,;|=:–—-]+){0,3}:?) +(?=\(?\d[\d.,]{0,20}%?\)?$|count$|freq\w*$)/i;
const FIRST_COLUMN = /^\S+(?: \S+)*( {2,})(?![\s|=:]|[-–—] )/;
/** Where few lines have a clue, only this sets one off, as it does not in "wait - and see". */
const PLAIN_DASH = /\t| (?:--?|–|—) (?!(?:and|or|but) )/;
const DEFINITION = /^\S+(?: \S+){0,3}: \S+ \S+ \S/;
/** "Animals: cat, dog, horse" is a heading with its words as often as a word with its synonyms. */
const LABELLED_LIST = /^\p{Lu}[^:,]{0,30}: (?:[^\s,]+, ){2,}[^\s,]+$/u;

export function delimited(delimiter: string): Splitter {
  const cellsOf = (text: string): string[] => {
    const cells = (delimiter === '|' ? text.replace(/^ *\|/, '') : text).split(delimiter, MOST_ROWS + 1);
    limit('cellsInLine', cells.length);
    return cells;
  };
  return { source: 'delimited', delimiter, cellsOf };
}

/** All that follows the first of these marks is the clue. */
function typed(...marks: RegExp[]): Splitter {
  const cellsOf = (line: string): string[] => {
    const text = line.trim();
    const match = marks.reduce<RegExpExecArray | null>((found, mark) => found ?? mark.exec(text), null);
    if (!match?.index || match.index === text.length - 1) return [text.replace(/ [-–]$/, '')];
    return [text.slice(0, match.index).replace(/:$/, ''), text.slice(match.index + match[0].length)];
  };
  return { source: 'typed', cellsOf };
}

/** Takes the sampled lines of a list without their markers. In a table's cells, a comma begins no column. */
export function splitterFor(lines: readonly string[], areCells: boolean, notes: Notes): Splitter {
  if (shareOf(lines, (line) => LABELLED_LIST.test(line)) > 0.7) notes.doubt('listsAsClues');
  if (isAligned(lines)) return { source: 'delimited', cellsOf: (text) => text.trim().split(/ {2,}/, 1000) };
  const own = ownSplitter(lines);
  if (own) return own;
  // One such line is a phrase, such as "route 66".
  if (lines.length > 1 && lines.every((line) => COUNT.test(line)))
    return { ...typed(COUNT), source: 'delimited' };
  const separator = commonSeparator(lines);
  // Where the list keeps to dashes, a colon before one is part of the word.
  if (separator === 'typed')
    return shareOf(lines, (line) => SPACED_DASH.test(line)) > 0.7
      ? typed(SPACED_DASH, TYPED)
      : typed(TYPED, /\t/);
  if (separator && !areCells && !(separator === ',' && areWordLists(lines))) return delimited(separator);
  return lines.filter((line) => DEFINITION.test(line)).length > 2
    ? typed(PLAIN_DASH, /: /)
    : typed(PLAIN_DASH);
}

/** A mark of the writer's own counts if nearly every line has it before any usual one. */
function ownSplitter(lines: readonly string[]): Splitter | undefined {
  const markOf = (line: string, pattern: RegExp): string | undefined => {
    const match = pattern.exec(line);
    const before = line.slice(0, match?.index);
    const isFirst = !line.includes('\t') && !separatorOf(`${before} x`) && !/https?$|\{\{c/.test(before);
    return isFirst ? match?.[0] : undefined;
  };
  const isUsual = (test: (line: string) => unknown): boolean =>
    lines.length > 1 && shareOf(lines, test) >= 0.8;
  const mark = commonest(lines.map((line) => markOf(line, OWN)?.[0]));
  if (mark && isUsual((line) => markOf(line, OWN)?.[0] === mark)) return typed(OWN);
  const between = [GRAMMAR, NEW_SCRIPT].find(
    (pattern) => isUsual((line) => markOf(line, pattern)) && !isUsual((line) => SPACED_DASH.test(line)),
  );
  if (between) return typed(between, NEW_SCRIPT);
  if (!isUsual((line) => BRACKETED.test(line) && !separatorOf(line.replace(/\(.*/, '')))) return undefined;
  return {
    source: 'typed',
    cellsOf: (text) => BRACKETED.exec(judged(text))?.slice(1).filter(Boolean) ?? [text],
  };
}

/** Columns that are lined up with spaces must be told from phrases with a space too many. */
function isAligned(lines: readonly string[]): boolean {
  const starts = lines.map((line) => (line.includes('\t') ? null : FIRST_COLUMN.exec(line)));
  const offset = commonest(starts.map((start) => start?.[0].length));
  if (lines.length < 2 || !offset || shareOf(starts, (start) => start?.[0].length === offset) < 0.8)
    return false;
  return (
    new Set(starts.map((start) => start?.[1])).size > 1 || lines.every((line) => line.includes(' ', offset))
  );
}

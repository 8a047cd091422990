import type { Shape } from '../blocks.ts';
import { limit, MOST_ROWS } from '../limits.ts';
import type { Notes } from '../notes.ts';
import { commonest, judged, shareOf } from '../sample.ts';
import { commonSeparator, SPACED_DASH, separatorOf, TYPED } from '../separators.ts';
import { areWordLists } from './word-lists.ts';

export type Splitter = Shape & { readonly cellsOf: (text: string) => string[] };

/** People invent their own separators, such as `/////`, ` ~ ` or a row of dots. Chinese has its own too. */
const OWN =
  /(?<=[\p{L}\p{M}\d).?!`] ?)(?:([/:|>@#$%^&+~=\\])\1+|([.*_-])\2{2,}|[~^：，；＝]|(?<= )[/>*+•#](?= )|(?<! )(?:[\\#*@$%+]|\/(?=\p{L}+ \p{L}|(?<=[ -~]\/)[\u0370-\uD7AF])))(?= ?[\p{L}\d("])/u;
/** A dictionary's grammar or pronunciation may be all that stands between a word and its clue. */
const GRAMMAR =
  /(?<=\p{L})(?: +(?:\((?:n|v|a|adj|adv|noun|verb|adjective|adverb)\.?\)|(?:n|v|a|v[ti]|adj|adv|prep)\.|\/[^/ ]+\/|\[[^[\]]+\]))+(?: +|(?<=\.))(?=[\p{L}"])/u;
/** Where the script changes, a space may be all, or a label such as `vt.`. */
const NEW_SCRIPT =
  /(?<=[A-Za-zÀ-ɏ.)\]/]) +(?:[a-z]{1,6}\.[ &/,]{0,3}|(?:n|v[ti]?|ad[jv]|prep) +){0,4}(?=(?:[(（[<][a-z ]{0,20}\)? ?)?[\u0370-\u1DFF\u3040-\uD7AF\u{1F1E6}-\u{1FAFF}])|(?<=[a-z]{2})(?=[\u3400-\u9FFF])|(?<=[\u0370-\u1DFF\u3040-\uD7AF]) +(?=[A-Za-zÀ-ɏ])/u;
const UNMARKED = new RegExp(`${GRAMMAR.source}|${NEW_SCRIPT.source}`, 'u');
const BRACKETED = /^(?:\[([^[\]]+)\] *|([^()[\]]+) )[([](.+)[)\]]$/;
const COUNT = /(?<=^[^\s,;|=:–—]+(?: [^\s,;|=:–—-]+){0,3}:?) +(?=\(?\d[\d.,]{0,20}%?\)?$|count$|freq\w*$)/i;
const FIRST_COLUMN = /^\S+(?: \S+)*( {2,})(?![\s|=:]|[-–—] )/;
/** Where few lines have a clue, only this sets one off, as it does not in "wait - and see". */
const PLAIN_DASH = /\t| (?:--?|–|—) (?!(?:and|or|but) )/;
/** A colon or an equals sign does too, but not in "Note: learn these" or `Wand=e`. */
const DEFINITION =
  /(?=[:=]| [-:=→])(?<=^(?!(?:Notes?|N\.?B|Tip|Source|Name|Date|Class|Total)\b)[^\s:=]{1,40}(?: [^\s:=]{1,40}){0,3})(?:(?: ?:| [=→]| [-=]>) |[:=](?=\p{L}[\p{L} ]{3}))/u;
/** Among phrases, "Star Wars: A New Hope" may be one more. */
const PLAIN_DEFINITION = new RegExp(
  String.raw`${DEFINITION.source}(?=\p{Ll}|(?<=^(?:\p{Ll}.*|\S+ ))\S+ \S+ \S|(?<=^\p{Ll}.*)\S)`,
  'u',
);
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

/** The lines must have no markers. In a table's cells, a comma begins no column. */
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
  const hasDashes = shareOf(lines, (line) => SPACED_DASH.test(line)) > 0.7;
  if (separator === 'typed') return hasDashes ? typed(SPACED_DASH, TYPED) : typed(TYPED, /\t/);
  if (separator && !areCells && !(separator === ',' && areWordLists(lines))) return delimited(separator);
  const areSingle = shareOf(lines, (line) => !line.includes(' ')) > 0.6;
  return typed(PLAIN_DASH, areSingle ? DEFINITION : PLAIN_DEFINITION);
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
  const ownMark = (line: string): string | undefined => markOf(line.split(UNMARKED, 1)[0] ?? '', OWN)?.[0];
  const mark = commonest(lines.map(ownMark));
  if (mark && isUsual((line) => ownMark(line) === mark)) return typed(OWN);
  if (isUsual((line) => markOf(line, UNMARKED) !== undefined) && !isUsual((line) => SPACED_DASH.test(line)))
    return typed(UNMARKED);
  if (!isUsual((line) => BRACKETED.test(line) && !separatorOf(line.replace(/\(.*/, '')))) return undefined;
  const cellsOf = (text: string): string[] =>
    BRACKETED.exec(judged(text))?.slice(1).filter(Boolean) ?? [text];
  return { source: 'typed', cellsOf };
}

/** Columns that are lined up with spaces must be told from phrases with a space too many. */
function isAligned(lines: readonly string[]): boolean {
  const starts = lines.map((line) => (line.includes('\t') ? null : FIRST_COLUMN.exec(line)));
  const offset = commonest(starts.map((start) => start?.[0].length));
  if (lines.length < 2 || !offset || shareOf(starts, (start) => start?.[0].length === offset) < 0.8)
    return false;
  const gaps = new Set(starts.map((start) => start?.[1]));
  return gaps.size > 1 || lines.every((line) => line.includes(' ', offset));
}

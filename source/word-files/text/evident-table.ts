import { isSectionName, plainlyNamedColumns } from '../columns/names.ts';
import { sampleOf, shareOf } from '../sample.ts';
import { isHeading, isPartName } from './headings.ts';
import { DELIMITERS, type Separator, separatorOf } from './separators.ts';

/** In lines, of which the first may be a title. */
const HEADER_DEPTH = 4;

/**
 * The delimiter of a table that is known by its header, or by its sections. No other sign counts then:
 * few of its words may have a clue, and its first cells may hold any mark, as "Week 1: trees" does.
 */
export function evidentDelimiter(lines: readonly string[]): Separator | undefined {
  const texts = sampleOf(lines).map(({ text }) => text);
  const top = texts.filter((text) => !isHeading(text)).slice(0, HEADER_DEPTH);
  const header = top.find(namesWordAndClue);
  if (header) return separatorOf(header);
  return (['\t', ...DELIMITERS] as const).find((delimiter) => {
    const rows = texts.filter((text) => text.includes(delimiter)).map((text) => text.split(delimiter));
    return rows.length > 0.6 * texts.length && (hasWeeksAcross(rows) || hasSectionsDown(rows));
  });
}

function namesWordAndClue(text: string): boolean {
  const delimiter = separatorOf(text);
  const { word, clue } = plainlyNamedColumns(delimiter && delimiter !== 'typed' ? text.split(delimiter) : []);
  return word !== undefined && clue !== undefined;
}

function hasWeeksAcross(rows: readonly string[][]): boolean {
  return rows.length > 1 && rows.slice(0, HEADER_DEPTH).some((cells) => cells.filter(isPartName).length > 1);
}

/** Any one sign fits other files too: "Week 1: maple, river" is a label before its words. */
function hasSectionsDown(rows: readonly string[][]): boolean {
  const firsts = rows.map(([first = '']) => first);
  const signs = [
    firsts.slice(0, HEADER_DEPTH).some((cell) => isSectionName(cell) && !/\d/.test(cell)),
    shareOf(firsts, isPartName) > 0.6,
    new Set(firsts).size < firsts.length,
  ];
  return signs.filter(Boolean).length > 1;
}

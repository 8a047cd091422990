import { isBlank, isCapitalised, type Sampled, shareOf, wordCount } from '../sample.ts';
import { type Separator, separatorOf } from './separators.ts';

const PARTS =
  'Week|Wk|Unit|Lesson|Chapter|List|Group|Set|Part|Section|Grade|Woche|Lektion|Kapitel|Semaine|Leçon|Unité|Semana|Lección|Unidad|Lezione|Lekcja|Ünite|Урок';
const NUMBER = String.raw`(?: #?\d+[a-z]?|(?<=[Ww]eek|WEEK)(?:\d+| (?:[Oo]ne|[Tt]wo|[Tt]hree|[Ff]our|[Ff]ive|[Ss]ix|[Ss]even|[Ee]ight|[Nn]ine|[Tt]en)))`;
const NUMBERED_PART = new RegExp(
  String.raw`^(?:[A-Z][^\t:]{0,30} (?=[Ww]eek \d))?(?:${PARTS}|${PARTS.toUpperCase()}|week)${NUMBER}(?: [Ww]ords| [Ss]pellings?| ?[-–—:] [^\t]*| \([^\t]*\))?:?$`,
);
const DATE = /^(?:\d{4}-\d\d-\d\d|(?:w\/[bc]|week (?:beginning|commencing|of)) [^\t]*\d[^\t]*)$/i;
const DECORATED = /^(?:\[[^\]]+\]|\*\*[^*]+\*\*|[-=*~]{2,} .+ [-=*~]{2,})$/;
const PLAINLY_A_TITLE =
  /\b(?:spelling|vocab|vocabulary|sight) (?:words|list|test)\b|\bword ?list\b|\bweek \d/i;
const TITLE_WORD = /\b(?:words|spellings?|vocab\w*|list|wörter|vokabeln|palabras|mots)\b|слова/i;
const LONGEST_HEADING = 200;

/** Such as "Week 3", "Animals:" or "[Animals]". Takes a trimmed line. */
export function isHeading(text: string): boolean {
  if (text.length > LONGEST_HEADING) return false;
  return text.endsWith(':') || isNumberedPart(text) || DECORATED.test(text);
}

export function isNumberedPart(text: string): boolean {
  return NUMBERED_PART.test(text) || (/^w/i.test(text) && DATE.test(text));
}

/** A cell that names a week or a lesson, by its number or its date. */
export function isPartName(cell: string): boolean {
  return cell.length <= LONGEST_HEADING && (NUMBERED_PART.test(cell.trim()) || DATE.test(cell.trim()));
}

/** Markdown's headings are outermost, then "Week 3", then any other. */
export function levelOf(heading: string): number {
  return /^#*/.exec(heading)?.[0].length || (isNumberedPart(titleOf(heading)) ? 10 : 11);
}

export function titleOf(heading: string): string {
  return heading.slice(0, LONGEST_HEADING).replace(/^[-#=*~[\s]+|[-#=*~\]:\s]+$/g, '');
}

/** The label of a line such as "Week 1: maple, river, stone", with its colon. */
export function listLabelOf(line: string): string | undefined {
  const [label, name = ''] = /^([^:;\t#]{1,100}):(?=[^,]+,[^,]+(?:,| and ))/.exec(line.slice(0, 1000)) ?? [];
  const namesWords = /^[A-Z].*\b(?:words|spellings)\b|^(?:Words|Spellings)$/.test(name);
  const isSentence = wordCount(name) > 4 && !/,\S/.test(name);
  if (name.includes(',') && !isSentence) return undefined;
  return isNumberedPart(name) || PLAINLY_A_TITLE.test(name) || namesWords ? label : undefined;
}

/** An instruction or a remark, rather than a phrase to guess. */
export function isProse(text: string): boolean {
  return text.length > 15 && wordCount(text) >= (isCapitalised(text) && /[.!]$/.test(text) ? 4 : 9);
}

/** A line of dashes alone may only divide the list, so it must fit a line that opens a paragraph. */
export function isUnderlined(lines: readonly string[], index: number): boolean {
  const below = lines[index + 1] ?? '';
  if (below[0] !== '=' && below[0] !== '-') return false;
  if (!/^(?:={3}=*|-{3}-*) *$/.test(below) || !isBlank(lines[index - 1])) return false;
  return below.startsWith('=') || below.trim().length >= (lines[index]?.trim().length ?? 0) - 1;
}

/** The first line is a title only on good evidence: a single word above other single words never is. */
export function titleIndexOf(lines: readonly string[], sample: readonly Sampled[]): number | undefined {
  const [first, ...others] = sample;
  const rest = others.slice(0, 20).map(({ text }) => text);
  if (!first || rest.length === 0) return undefined;
  const isPhrase = first.text.includes(' ');
  const standsApart = isBlank(lines[first.index + 1]) && !isDoubleSpaced(others);
  const separator = separatorOf(first.text);
  const isAboveTable = shareOf(rest, separatorOf) > 0.6;

  if (first.text.endsWith(':') && separator !== 'typed' && !rest[0]?.endsWith(':')) return first.index;
  if (separator === '\t' && first.text.split('\t').filter(isPartName).length > 1) return undefined;
  const isTableRow =
    isAboveTable && separator && !(isCapitalised(first.text) && isOtherWidth(first.text, rest[0], separator));
  if (
    isPhrase &&
    PLAINLY_A_TITLE.test(first.text) &&
    (standsApart || !isTableRow) &&
    !isWeekToRow(first.text, rest[0])
  ) {
    return first.index;
  }
  if (separator && separator === separatorOf(rest[0] ?? '')) return undefined;
  if (!(isPhrase || isAboveTable) || !isCapitalised(first.text.replace(/^"/, ''))) return undefined;
  const aboveLowerCase = !rest.some(isCapitalised);
  const isTitle = isAboveTable
    ? standsApart || (!separator && (aboveLowerCase || TITLE_WORD.test(first.text)))
    : standsApart &&
      (TITLE_WORD.test(first.text) || (aboveLowerCase && shareOf(rest, (text) => !text.includes(' ')) > 0.7));
  return isTitle ? first.index : undefined;
}

/** Such as "Week 1, maple, river" above "Week 2, stone". */
function isWeekToRow(row: string, next = ''): boolean {
  return [row, next].every((text) => /[\t,;]/.test(text) && isPartName(text.split(/[\t,;]/, 1)[0] ?? ''));
}

function isOtherWidth(row: string, next: string | undefined, separator: Separator): boolean {
  return separator !== 'typed' && row.split(separator).length !== next?.split(separator).length;
}

function isDoubleSpaced(sample: readonly Sampled[]): boolean {
  return sample.length > 1 && sample.every(({ index }, place) => sample[place + 1]?.index !== index + 1);
}

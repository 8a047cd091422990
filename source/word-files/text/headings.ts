import { isBlank, type Sampled, shareOf } from './sample.ts';
import { type Separator, separatorOf } from './separators.ts';

const PARTS =
  'Week|Unit|Lesson|Chapter|List|Group|Set|Part|Section|Grade|Woche|Lektion|Kapitel|Semaine|Leçon|Unité|Semana|Lección|Unidad|Lezione|Lekcja|Ünite|Урок';
const NUMBERED_PART = new RegExp(
  `^(?:${PARTS}|${PARTS.toUpperCase()}) #?\\d+[a-z]?(?: [Ww]ords| [Ss]pellings?| ?[-–—:] .*)?$`,
);
const DECORATED = /^(?:\[.+\]|\*\*[^*]+\*\*|[-=*~]{2,} .+ [-=*~]{2,})$/;
const PLAINLY_A_TITLE =
  /\b(?:spelling|vocab|vocabulary|sight) (?:words|list|test)\b|\bword ?list\b|\bweek \d/i;
const TITLE_WORD = /\b(?:words|spellings?|vocab\w*|list|wörter|vokabeln|palabras|mots)\b|слова/i;
const CAPITALISED = /^\p{Lu}/u;
const LONGEST_HEADING = 200;

/** Such as "Week 3", "Animals:" or "[Animals]". Takes a trimmed line. */
export function isHeading(text: string): boolean {
  if (text.length > LONGEST_HEADING) return false;
  return text.endsWith(':') || isNumberedPart(text) || DECORATED.test(text);
}

export function isNumberedPart(text: string): boolean {
  return NUMBERED_PART.test(text);
}

/** The label of a line such as "Week 1: maple, river, stone", with its colon. */
export function listLabelOf(line: string): string | undefined {
  const [label, name = ''] = /^([^:,;\t#]{1,60}):(?=[^,]+,[^,]+,)/.exec(line) ?? [];
  return isNumberedPart(name) || PLAINLY_A_TITLE.test(name) || /^[A-Z].*\bwords$|^Words$/.test(name)
    ? label
    : undefined;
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
  const isAboveTable = shareOf(rest, (text) => separatorOf(text) !== undefined) > 0.6;

  if (first.text.endsWith(':') && separator !== 'typed' && !rest[0]?.endsWith(':')) return first.index;
  const isTableRow =
    isAboveTable &&
    separator &&
    !(CAPITALISED.test(first.text) && isOtherWidth(first.text, rest[0], separator));
  if (isPhrase && PLAINLY_A_TITLE.test(first.text) && (standsApart || !isTableRow)) return first.index;
  if (separator && separator === separatorOf(rest[0] ?? '')) return undefined;
  if (!(isPhrase || isAboveTable) || !CAPITALISED.test(first.text.replace(/^"/, ''))) return undefined;
  const aboveLowerCase = !rest.some((text) => CAPITALISED.test(text));
  const isTitle = isAboveTable
    ? standsApart || (!separator && (aboveLowerCase || TITLE_WORD.test(first.text)))
    : standsApart && (TITLE_WORD.test(first.text) || (aboveLowerCase && shareOf(rest, isOneWord) > 0.7));
  return isTitle ? first.index : undefined;
}

function isOtherWidth(row: string, next: string | undefined, separator: Separator): boolean {
  return separator !== 'typed' && row.split(separator).length !== next?.split(separator).length;
}

function isOneWord(text: string): boolean {
  return !text.includes(' ');
}

function isDoubleSpaced(sample: readonly Sampled[]): boolean {
  return sample.length > 1 && sample.every(({ index }, place) => sample[place + 1]?.index !== index + 1);
}

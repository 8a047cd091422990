const PARTS =
  'Week|Wk|Unit|Lesson|Chapter|List|Group|Set|Part|Section|Grade|Woche|Lektion|Kapitel|Semaine|Leçon|Unité|Semana|Lección|Unidad|Lezione|Lekcja|Ünite|Урок';
const NUMBER = String.raw`(?: #?\d+[a-z]?|(?<=[Ww]eek|WEEK)(?:\d+| (?:[Oo]ne|[Tt]wo|[Tt]hree|[Ff]our|[Ff]ive|[Ss]ix|[Ss]even|[Ee]ight|[Nn]ine|[Tt]en)))`;
const NUMBERED_PART = new RegExp(
  String.raw`^(?:[A-Z][^\t:]{0,30} (?=[Ww]eek \d))?(?:${PARTS}|${PARTS.toUpperCase()}|week)${NUMBER}(?: [Ww]ords| [Ss]pellings?| ?[-–—:] [^\t]*| \([^\t]*\))?:?$`,
);
const DATE = /^(?:\d{4}-\d\d-\d\d|(?:w\/[bc]|week (?:beginning|commencing|of)) [^\t]*\d[^\t]*)$/i;
const HEADING = /:$|^\[[^\]]+\]$|^[-=*~]{2,} .+ [-=*~]{2,}$|^[A-Z][\w-]+(?: [\w-]+)? (?:[Ww]ords|WORDS)$/;
const TITLE = /\b(?:spelling|vocab|vocabulary|sight) (?:words|list|test)\b|\bword ?list\b|\bweek \d/i;
const LONGEST_HEADING = 200;
/** An entry is still one word with one of these before it. */
export const ARTICLE = /^(?:to|an?|the|der|die|das|sich|se|el|l[aeo]s?|il|un[ae]?) /i;

export const hasText = (text: string): boolean => /[A-Za-z]/.test(text) || /\p{L}/u.test(text);
export const isCapitalised = (text: string): boolean => !/^[a-z]/.test(text) && /^\p{Lu}/u.test(text);
export const isLowerCase = (text: string): boolean => /^\p{Ll}/u.test(text);
export const wordCount = (text: string): number => text.trim().split(/\s+/, 20).length;
export const isPlainlyTitle = (text: string): boolean => text.includes(' ') && TITLE.test(text);

/** Only the first letter is asked. Chinese and Japanese count as one script, as do Greek and Cyrillic. */
export function scriptOf(text: string): 'latin' | 'eastAsian' | 'other' {
  if (/^[A-Za-z]/.test(text)) return 'latin';
  const letter = /\p{L}/u.exec(text)?.[0] ?? '';
  if (/[\u3005-\uD7AF\uF900-\uFFDC]/.test(letter)) return 'eastAsian';
  return /[\u0370-\u1DFF]/.test(letter) ? 'other' : 'latin';
}

/** A part is a week or a lesson, which is named by its number or its date. */
export function isPartName(text: string): boolean {
  return text.length <= LONGEST_HEADING && (NUMBERED_PART.test(text.trim()) || DATE.test(text.trim()));
}

/** "Week 3", "Animals:", "[Animals]" and "Bonus words" are headings. The text must be trimmed. */
export function isHeading(text: string): boolean {
  return text.length <= LONGEST_HEADING && (HEADING.test(text) || (isPartName(text) && !/^\d/.test(text)));
}

export function isProse(text: string): boolean {
  return text.length > 15 && wordCount(text) >= (isCapitalised(text) && /[.!]$/.test(text) ? 4 : 9);
}

/** `#,Word,Clue` is a header, not a comment. */
export const isComment = (line: string): boolean => /^[ \t]*(?:#(?! *[\t,;|])|\/\/)/.test(line);

/** `## Animals` has a title. A line with one `#` may as well be a comment, unless it stands apart. */
export function markdownTitle(line: string, isApart: boolean): string | undefined {
  const [, marks, title] = /^(#{1,9})(?: +|(?=\p{Lu}))(.{1,120})$/u.exec(line.trim()) ?? [];
  return marks !== '#' || isApart || isPartName(title ?? '') ? title : undefined;
}

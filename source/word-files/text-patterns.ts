// These tests judge a line or a cell by itself.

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

export const hasText = (text: string): boolean => /[A-Za-z]/.test(text) || /\p{L}/u.test(text);
export const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);
export const isLowerCase = (text: string): boolean => /^\p{Ll}/u.test(text);
export const wordCount = (text: string): number => text.trim().split(/\s+/, 20).length;
export const isPlainlyTitle = (text: string): boolean => text.includes(' ') && TITLE.test(text);

/** A part is a week or a lesson, which is named by its number or its date. */
export function isPartName(text: string): boolean {
  return text.length <= LONGEST_HEADING && (NUMBERED_PART.test(text.trim()) || DATE.test(text.trim()));
}

/** "Week 3", "Animals:", "[Animals]" and "Bonus words" are headings. The text must be trimmed. */
export function isHeading(text: string): boolean {
  return text.length <= LONGEST_HEADING && (HEADING.test(text) || (isPartName(text) && !/^\d/.test(text)));
}

/** Prose is an instruction or a remark, rather than a phrase to guess. */
export function isProse(text: string): boolean {
  return text.length > 15 && wordCount(text) >= (isCapitalised(text) && /[.!]$/.test(text) ? 4 : 9);
}

import { isPartName } from '../text-patterns.ts';

/** `#,Word,Clue` is a header, not a comment. */
export const isComment = (line: string): boolean => /^[ \t]*(?:#(?! *[\t,;|])|\/\/)/.test(line);

/** `## Animals` has a title. A line with one `#` may as well be a comment, unless it stands apart. */
export function markdownTitle(line: string, isApart: boolean): string | undefined {
  const [, marks, title] = /^(#{1,9})(?: +|(?=\p{Lu}))(.{1,120})$/u.exec(line.trim()) ?? [];
  return marks !== '#' || isApart || isPartName(title ?? '') ? title : undefined;
}

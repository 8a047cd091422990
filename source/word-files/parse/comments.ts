import { isPartName } from '../text-patterns.ts';

/** But `#,Word,Clue` is a header. */
export const isComment = (line: string): boolean => /^[ \t]*(?:#(?! *[\t,;|])|\/\/)/.test(line);

/** The title of a line such as `## Animals`. After one `#` there may as well be a comment, unless it stands apart. */
export function markdownTitle(line: string, isApart: boolean): string | undefined {
  const [, marks, title] = /^(#{1,9})(?: +|(?=\p{Lu}))(.{1,120})$/u.exec(line.trim()) ?? [];
  return marks !== '#' || isApart || isPartName(title ?? '') ? title : undefined;
}

import { hasContent } from '../sample.ts';
import { isPartName } from '../signs.ts';

/** But `#,Word,Clue` is a header. */
export const isComment = (line: string): boolean => /^\s*(?:#(?! *[\t,;|])|\/\/)/.test(line);

/** The title of a line such as `## Animals`. After one `#` there may as well be a comment. */
export function markdownTitle(
  lines: readonly string[],
  index: number,
  isMarkdown = false,
): string | undefined {
  const [, marks, title] = /^(#{1,9})(?: +|(?=\p{Lu}))(.{1,200})$/u.exec(lines[index]?.trim() ?? '') ?? [];
  if (!title || marks !== '#' || isMarkdown || isPartName(title)) return title;
  return title.length <= 80 && !hasContent(lines[index - 1] ?? '') ? title : undefined;
}

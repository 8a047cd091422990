import type { Key } from 'ink';
import { graphemesOf } from '../../engine/text.ts';

/** A field's text on either side of the cursor. */
export type Draft = { readonly before: string; readonly after: string };

/** Shell-style editing, by whole graphemes. Gives nothing for a key that types, submits or is not ours. */
export function edited(draft: Draft, input: string, key: Key): Draft | undefined {
  const { before, after } = draft;
  const last = (): string => graphemesOf(before).at(-1) ?? '';
  const next = (): string => graphemesOf(after)[0] ?? '';
  const butLast = (): string => before.slice(0, before.length - last().length);
  const butNext = (): string => after.slice(next().length);

  if (key.backspace) return { before: butLast(), after };
  if (key.delete) return { before, after: butNext() };
  if (key.leftArrow) return { before: butLast(), after: last() + after };
  if (key.rightArrow) return { before: before + next(), after: butNext() };
  if (key.home) return { before: '', after: before + after };
  if (key.end) return { before: before + after, after: '' };
  if (!key.ctrl) return undefined;
  if (input === 'u') return { before: '', after };
  if (input === 'k') return { before, after: '' };
  return input === 'w' ? { before: before.trimEnd().replace(/\S+$/, ''), after } : draft;
}

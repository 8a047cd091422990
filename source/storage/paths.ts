import { readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import { printable } from '../engine/text.ts';

export type Completion = { readonly text: string; readonly candidates: readonly string[] };

export function expandHome(path: string): string {
  return path === '~' || path.startsWith('~/') || path.startsWith(`~${sep}`)
    ? homedir() + path.slice(1)
    : path;
}

/** A file dragged onto a terminal arrives in quotes, or with its spaces escaped. */
export function unquote(typed: string): string {
  const text = typed.trim();
  const unescaped = sep === '/' ? text.replace(/\\([ '()&])/g, '$1') : text;
  return /^(['"])(.*)\1$/.exec(text)?.[2] ?? unescaped;
}

/** Completes a path as a shell does: as far as all of the matching names agree. */
export function completePath(typed: string): Completion {
  if (typed === '~') return { text: `~${sep}`, candidates: [] };
  const folder = typed.slice(0, Math.max(typed.lastIndexOf('/'), typed.lastIndexOf(sep)) + 1);
  const candidates = namesIn(expandHome(folder) || '.', typed.slice(folder.length));
  const [first] = candidates;
  if (first === undefined) return { text: typed, candidates };
  const shared = [...first];
  while (!candidates.every((name) => name.startsWith(shared.join('')))) shared.pop();
  return { text: folder + shared.join(''), candidates };
}

function namesIn(folder: string, start: string): string[] {
  const isOffered = (name: string): boolean =>
    name.startsWith(start) && (start !== '' || !name.startsWith('.')) && name === printable(name);
  try {
    return readdirSync(folder)
      .filter(isOffered)
      .map((name) =>
        statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory() ? name + sep : name,
      )
      .sort();
  } catch {
    // Nothing to offer; trying to open the path will say why.
    return [];
  }
}

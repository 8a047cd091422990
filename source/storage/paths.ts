import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { printable } from '../engine/text.ts';

export type Completion = { readonly text: string; readonly candidates: readonly string[] };

export function expandHome(path: string): string {
  return path === '~' || path.startsWith('~/') || path.startsWith(`~${sep}`)
    ? homedir() + path.slice(1)
    : path;
}

/** A file dragged onto a terminal arrives as a shell would want it, quoted or escaped, or as an address. */
export function unquote(typed: string): string {
  const text = typed.trim();
  // A name that is there as typed may well have a quote or a backslash in it.
  if (existsSync(expandHome(text))) return text;
  const [, quote, inside = text] = /^(['"])(.*)\1$/.exec(text) ?? [];
  // Within single quotes, a single quote is written '\'' or '"'"'.
  const unquoted = quote === "'" ? inside.replace(/'(?:\\'|"'")'/g, "'") : inside;
  if (/^file:\/\//i.test(unquoted)) return pathOfAddress(unquoted);
  if (sep !== '/' || quote === "'") return unquoted;
  return unquoted.replace(quote ? /\\([$`"\\])/g : /\\(.)/gu, '$1');
}

function pathOfAddress(address: string): string {
  try {
    // Some terminals name this machine in the address, which Node would refuse.
    return fileURLToPath(sep === '/' ? address.replace(/^file:\/\/[^/]*/i, 'file://') : address);
  } catch {
    // Trying to open it will say that there is no such file.
    return address;
  }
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

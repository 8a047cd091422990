import { type Dirent, existsSync, readdirSync, type Stats, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { printable } from '../engine/text.ts';

const LARGE_SIZE = 1024 * 1024;

function expandHome(path: string): string {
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

export function absolutePath(typed: string): string {
  return resolve(expandHome(typed));
}

/** The stamp changes whenever the file does. */
export function stampOf(typed: string): string {
  const stats = statsOf(expandHome(typed));
  return `${stats?.mtimeMs} ${stats?.size}`;
}

/** A large file is one whose wait would be noticed. */
export function isLarge(typed: string): boolean {
  return (statsOf(expandHome(typed))?.size ?? 0) > LARGE_SIZE;
}

/** Gives the part of a typed path up to its last separator. */
export function folderIn(typed: string): string {
  return typed.slice(0, Math.max(typed.lastIndexOf('/'), typed.lastIndexOf(sep)) + 1);
}

/** Lists the names that a typed path could go on to, in any letter case. A folder's ends with the separator. */
export function namesAfter(typed: string): string[] {
  const folder = expandHome(folderIn(typed)) || '.';
  const start = typed.slice(folderIn(typed).length).toLowerCase();
  const isOffered = ({ name }: Dirent): boolean =>
    name.toLowerCase().startsWith(start) &&
    (start !== '' || !name.startsWith('.')) &&
    name === printable(name);
  const isFolder = (entry: Dirent): boolean | undefined =>
    (entry.isSymbolicLink() ? statsOf(join(folder, entry.name)) : entry)?.isDirectory();
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(isOffered)
      .map((entry) => entry.name + (isFolder(entry) ? sep : ''))
      .sort((one, other) => (one.toLowerCase() < other.toLowerCase() ? -1 : 1));
  } catch {
    // Nothing to offer; trying to open the path will say why.
    return [];
  }
}

/** Completes a path as a shell does: as far as all of the matching names agree. */
export function completePath(typed: string): string {
  if (typed === '~') return `~${sep}`;
  const names = namesAfter(typed);
  const shared = [...(names[0] ?? '')];
  while (!names.every((name) => name.startsWith(shared.join('')))) shared.pop();
  const completed = folderIn(typed) + shared.join('');
  return completed.length < typed.length ? typed : completed;
}

/** Writes the home folder as `~`, which leaves more space for the name. */
export function shortPath(path: string): string {
  return path.startsWith(homedir() + sep) ? `~${path.slice(homedir().length)}` : path;
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** A file whose folder has gone too may only be on another disk. */
export function hasLeftItsFolder(path: string): boolean {
  return !existsSync(path) && existsSync(dirname(path));
}

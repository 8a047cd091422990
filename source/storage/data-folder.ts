import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { printable } from '../engine/text.ts';
import { absolutePath } from './paths.ts';
import { causeOf, codeOf } from './system-error.ts';

type WriteOptions = { readonly putInPlace?: (draft: string, path: string) => void; readonly mode?: number };

export function dataFolderPath(): string {
  const chosen = process.env.WORDGUESS_HOME;
  return chosen ? absolutePath(chosen) : envPaths('wordguess-tui', { suffix: '' }).data;
}

/** The folder of saved data. Trouble with it never stops a game: each kind is reported once. */
export class DataFolder {
  /** Each front end shows warnings in its own way. */
  onWarning: (message: string) => void = () => {};
  readonly #path: string;
  readonly #warned = new Set<string>();

  constructor(path: string) {
    this.#path = path;
  }

  pathTo(name: string): string {
    return join(this.#path, name);
  }

  list(name: string): string[] {
    return this.#reading(name, (path) => readdirSync(path)) ?? [];
  }

  statsOf(name: string): Stats | undefined {
    return this.#reading(name, (path) => statSync(path));
  }

  /** The decoder drops the byte-order mark that some editors add. */
  read(name: string): string | undefined {
    const bytes = this.readBytes(name);
    return bytes && new TextDecoder().decode(bytes);
  }

  readBytes(name: string): Buffer | undefined {
    const stats = this.statsOf(name);
    // Opening a pipe would wait for ever.
    if (stats?.isFile()) return this.#reading(name, (path) => readFileSync(path));
    if (stats) this.#warnOfSkipping(name, 'it is not an ordinary file');
    return undefined;
  }

  /** As far as can be told without writing. */
  get isWritable(): boolean {
    let nearest = this.pathTo('playing');
    while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
    try {
      accessSync(nearest, constants.W_OK);
      return statSync(nearest).isDirectory();
    } catch {
      return false;
    }
  }

  /** Runs something that writes, and says whether it worked. */
  attempt(write: () => void): boolean {
    try {
      write();
      return true;
    } catch (error) {
      const cure = 'You can still play; set WORDGUESS_HOME to save somewhere else.';
      this.warn('save', `Cannot save to ${this.#path}: ${causeOf(error)}. ${cure}`);
      return false;
    }
  }

  /** Writes a file whole or not at all, so that no other window reads half of it. */
  write(name: string, content: string | Buffer, { putInPlace = renameSync, mode }: WriteOptions = {}): void {
    const path = this.pathTo(name);
    const draft = `${path}.${process.pid}.tmp`;
    mkdirSync(dirname(path), { recursive: true });
    try {
      // A draft left by a crash would keep its own permissions.
      if (mode !== undefined) rmSync(draft, { force: true });
      writeFileSync(draft, content, { flush: true, mode });
      putInPlace(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  }

  move(from: string, to: string): void {
    mkdirSync(dirname(this.pathTo(to)), { recursive: true });
    try {
      renameSync(this.pathTo(from), this.pathTo(to));
    } catch (error) {
      // Another window got there first.
      if (codeOf(error) !== 'ENOENT') throw error;
    }
  }

  /** Keeps a damaged file aside, leaving in its place whatever could be read of it. */
  setAside(name: string, soundPart?: string): void {
    const kept = `damaged/${basename(name)}.${Date.now()}`;
    this.attempt(() => {
      if (soundPart === undefined) return this.move(name, kept);
      mkdirSync(this.pathTo('damaged'), { recursive: true });
      writeFileSync(this.pathTo(kept), readFileSync(this.pathTo(name)));
      this.write(name, soundPart);
    });
    const place = this.pathTo('damaged');
    this.warn(
      'damaged',
      `A saved file was damaged. Only the damaged part is lost, and it is kept in ${place}`,
    );
  }

  warnOfNewerVersion(): void {
    this.warn(
      'newer',
      'Some saved data is from a newer version and was left alone. Update the game to use it.',
    );
  }

  #reading<Value>(name: string, read: (path: string) => Value): Value | undefined {
    try {
      return read(this.pathTo(name));
    } catch (error) {
      if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ENOTDIR')
        this.#warnOfSkipping(name, causeOf(error));
      return undefined;
    }
  }

  #warnOfSkipping(name: string, cause: string): void {
    this.warn('read', `Skipped ${this.pathTo(name)}, which cannot be read: ${cause}.`);
  }

  warn(kind: string, message: string): void {
    if (!this.#warned.has(kind)) this.onWarning(printable(message));
    this.#warned.add(kind);
  }
}

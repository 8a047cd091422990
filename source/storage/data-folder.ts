import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { printable } from '../engine/text.ts';
import { Problem, type ProblemFacts } from '../messages/problem.ts';
import { absolutePath, unquote } from './paths.ts';
import { causeOf, codeOf } from './system-error.ts';
import { type Failure, Unsaved } from './unsaved.ts';

/** The game keeps these in its folder. */
const OWN = ['playing', 'finished', 'settings', 'rooms', 'lists', 'cache', 'damaged', 'host-key'];
/** Children's names and answers are for the owner alone. */
const PRIVATE_FOLDER = { recursive: true, mode: 0o700 };
const PRIVATE_FILE = 0o600;
const OTHERS = 0o077;
const START_SIZE = 100;
/** A disk's clock may differ from this one by this many milliseconds. */
const CLOCK_SLACK = 60_000;

export function dataFolderPath(): string {
  const chosen = process.env.WORDGUESS_HOME;
  return chosen ? absolutePath(chosen) : envPaths('wordguess-tui', { suffix: '' }).data;
}

/** This is the folder of saved data. Trouble with it never stops a game: each kind is reported once. */
export class DataFolder {
  /** Each front end shows warnings in its own way. */
  onWarning: (warning: ProblemFacts) => void = () => {};
  /** Games and rooms are saved through this, so that one which the disk refuses is not lost. */
  readonly unsaved = new Unsaved({ failureOf: (write) => this.#failureOf(write), writeElsewhere });
  readonly #path: string;
  readonly #warned = new Set<ProblemFacts['code']>();
  #failures = 0;

  constructor(path: string) {
    this.#path = path;
  }

  pathTo(name: string): string {
    return join(this.#path, name);
  }

  list(name: string): string[] {
    return this.#reading(name, (path) => readdirSync(path)) ?? [];
  }

  /** Lists the files of one kind, without their extension. One from a clock that was ahead counts as the oldest. */
  latestFirst(name: string, extension: string): { id: string; time: number; size: number }[] {
    return this.list(name)
      .filter((file) => file.endsWith(extension) && !file.startsWith('.'))
      .flatMap((file) => {
        const stats = this.statsOf(`${name}/${file}`);
        const time = stats && stats.mtimeMs <= Date.now() + CLOCK_SLACK ? stats.mtimeMs : 0;
        return stats ? { id: file.slice(0, -extension.length), time, size: stats.size } : [];
      })
      .sort((one, other) => other.time - one.time || (one.id < other.id ? 1 : -1));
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
    if (stats) this.#warnOfSkipping(name);
    return undefined;
  }

  /** Reads enough of a large file to tell what it holds. */
  readStart(name: string): string | undefined {
    return this.#reading(name, (path) => {
      const [descriptor, start] = [openSync(path, 'r'), Buffer.alloc(START_SIZE)];
      try {
        return start.toString('utf8', 0, readSync(descriptor, start));
      } finally {
        closeSync(descriptor);
      }
    });
  }

  /** This tells as much as can be known without writing. */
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

  /** Earlier releases left their files open to every account. A folder that holds other things keeps its mode. */
  makePrivate(): void {
    if (process.platform === 'win32') return;
    const close = (name: string, stats: Stats | undefined): void => {
      if (!stats || !isOpenToOthers(stats)) return;
      try {
        chmodSync(this.pathTo(name), stats.mode & ~OTHERS);
      } catch {
        // A disk that is read-only, or has no modes, cannot be helped.
      }
    };
    const names = this.list('');
    for (const name of names.filter((name) => OWN.includes(name))) {
      const stats = this.statsOf(name);
      // Nothing inside a closed folder can be reached, so a long history is gone through only once.
      const files = stats && isOpenToOthers(stats) ? this.list(name).map((file) => `${name}/${file}`) : [];
      for (const file of files)
        close(
          file,
          this.#reading(file, (path) => lstatSync(path)),
        );
      close(name, stats);
    }
    if (names.length > 0 && names.every((name) => OWN.includes(name))) close('', this.statsOf(''));
  }

  /** Runs something that writes, and says whether all of it worked, any attempts within it too. */
  attempt(write: () => void): boolean {
    const before = this.#failures;
    this.#failureOf(write);
    return this.#failures === before;
  }

  /** Writes a file whole or not at all, so that no other window reads half of it. */
  write(
    name: string,
    content: string | Buffer,
    putInPlace: (draft: string, path: string) => void = renameSync,
  ): void {
    const path = this.pathTo(name);
    const draft = `${path}.${process.pid}.tmp`;
    mkdirSync(dirname(path), PRIVATE_FOLDER);
    try {
      // A draft left by a crash would keep its own permissions.
      rmSync(draft, { force: true });
      writeFileSync(draft, content, { flush: true, mode: PRIVATE_FILE });
      putInPlace(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  }

  /** Writes a file again but keeps its time, which tells what was played last. */
  rewrite(name: string, content: string): void {
    const { atimeMs = 0, mtimeMs = 0 } = this.statsOf(name) ?? {};
    this.write(name, content, (draft, path) => {
      utimesSync(draft, atimeMs / 1000, mtimeMs / 1000);
      renameSync(draft, path);
    });
  }

  remove(name: string): void {
    rmSync(this.pathTo(name), { force: true, recursive: true });
  }

  move(from: string, to: string): void {
    mkdirSync(dirname(this.pathTo(to)), PRIVATE_FOLDER);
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
      this.write(kept, readFileSync(this.pathTo(name)));
      this.write(name, soundPart);
    });
    this.warn({ code: 'damagedSavedFile', keptIn: printable(this.pathTo('damaged')) });
  }

  warn(warning: ProblemFacts): void {
    if (!this.#warned.has(warning.code)) this.onWarning(warning);
    this.#warned.add(warning.code);
  }

  #failureOf(write: () => void): Failure | undefined {
    try {
      write();
      return undefined;
    } catch (error) {
      const failure = { path: printable(this.#path), cause: causeOf(error) };
      this.#failures++;
      this.warn({ code: 'cannotSave', ...failure });
      return failure;
    }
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

  #warnOfSkipping(name: string, cause?: string): void {
    this.warn({ code: 'skippedSavedFile', path: printable(this.pathTo(name)), cause });
  }
}

function writeElsewhere(typedPath: string, files: () => { name: string; text: string }[]): string {
  const path = absolutePath(unquote(typedPath));
  try {
    for (const { name, text } of files()) new DataFolder(path).write(name, text);
    return path;
  } catch (error) {
    throw new Problem({ code: 'cannotSaveThere', path: printable(path), cause: causeOf(error) });
  }
}

/** What a link points to is not the game's to close. */
function isOpenToOthers(stats: Stats): boolean {
  return (stats.mode & OTHERS) !== 0 && stats.uid === process.getuid?.() && !stats.isSymbolicLink();
}

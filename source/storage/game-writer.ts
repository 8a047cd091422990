import {
  closeSync,
  constants,
  existsSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  linkSync,
  openSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { hasEnded, type Played } from '../engine/played.ts';
import { randomTag } from '../engine/random.ts';
import type { Plan, Recorder } from '../match/plan.ts';
import { localDateOf } from '../progress/dates.ts';
import type { DataFolder } from './data-folder.ts';
import { headerText, START, type Step, stepText } from './game-format.ts';
import { dailyId, fileOf, findGame, forgetGoneNames, STATUSES, statusOf } from './saved-games.ts';
import { removeCache } from './summary-cache.ts';
import { codeOf } from './system-error.ts';

/** Keeps one game's file up to date. What the disk refuses is kept, and tried again. */
export class GameWriter implements Recorder {
  readonly id: string;
  delivery: string | undefined;
  readonly #folder: DataFolder;
  readonly #now: () => Date;
  readonly #plan: Plan<Played>;
  readonly #writer = randomTag();
  #count = 0;
  #lastStep: string;
  #hasFile: boolean;
  #unsaved: Step[] = [];
  #hasOldNames = false;
  #isPartErased = false;
  #inode: bigint | undefined;

  constructor(folder: DataFolder, now: () => Date, plan: Plan<Played>) {
    const { game, origin, saved } = plan;
    const { date, startedAt } = origin;
    this.#folder = folder;
    this.#now = now;
    this.#plan = plan;
    this.id =
      saved?.id ??
      (date
        ? dailyId(date, game.setup.players[0], game.setup.language)
        : `${startedAt.replace(/\D/g, '')}-${randomTag()}`);
    this.#lastStep = saved?.step?.id ?? START;
    this.#hasFile = saved !== undefined;
    this.#inode = saved && this.#inodeOnDisk();
  }

  /** Looks at the disk, since another window may have erased the record. */
  get isSaved(): boolean {
    return this.#hasFile && this.#unsaved.length === 0 && this.#pathOnDisk() !== undefined;
  }

  add(action: Step['action'], { delivery }: Pick<Recorder, 'delivery'> = this): void {
    const id = `${this.#writer}.${++this.#count}`;
    const today = localDateOf(this.#now());
    const on = today === this.#plan.origin.startedOn ? undefined : today;
    this.#unsaved.push({ id, after: this.#lastStep, action, on, delivery });
    this.#lastStep = id;
  }

  save(game: Played): void {
    this.#folder.unsaved.save(this.id, { write: () => this.#write(game), file: () => this.#wholeFile(game) });
  }

  discard(): void {
    this.#folder.unsaved.forget((key) => key === this.id);
    this.#folder.attempt(() => {
      for (const status of STATUSES) this.#folder.remove(fileOf(status, this.id));
      removeCache(this.#folder, this.id);
    });
  }

  #write(game: Played): void {
    const folder = this.#folder;
    const [playing, finished] = [fileOf('playing', this.id), fileOf('finished', this.id)];
    // Another window may have begun or finished this game. Its ending counts, but these moves are kept too.
    if (!this.#hasFile && !this.#pathOnDisk()) folder.write(playing, this.#header, unlessThere);
    this.#hasFile = true;
    const written = [playing, finished].find((file) => append(folder.pathTo(file), this.#unsavedText));
    if (!written) {
      folder.warn({ code: 'erasedInOtherWindow' });
      return;
    }
    this.#hasOldNames ||= this.#unsaved.some(
      ({ action }) => action.type === 'rename' || action.type === 'remove',
    );
    this.#unsaved = [];
    // The cache takes it that a finished game never changes.
    if (written === finished) removeCache(folder, this.id);
    else if (hasEnded(game)) folder.move(playing, finished);
    if (this.#hasOldNames || this.#hasErasedSeat()) forgetGoneNames(folder, this.id);
    this.#hasOldNames = false;
  }

  /** Another window may erase a player who plays on. It does so by putting a new file in this one's place. */
  #hasErasedSeat(): boolean {
    const before = this.#inode;
    this.#inode = this.#inodeOnDisk();
    if (before !== undefined && before !== this.#inode)
      this.#isPartErased ||= !!findGame(this.#folder, this.id)?.origin.erased?.length;
    return this.#isPartErased;
  }

  #inodeOnDisk(): bigint | undefined {
    const path = this.#pathOnDisk();
    return path === undefined ? undefined : statSync(path, { bigint: true }).ino;
  }

  get #unsavedText(): string {
    return this.#unsaved.map(stepText).join('');
  }

  get #header(): string {
    return headerText(this.#plan.game.setup, this.#plan.origin);
  }

  #wholeFile(game: Played): { name: string; text: string } {
    const start = this.#hasFile ? readFileSync(this.#pathOnDisk() ?? '', 'utf8') : this.#header;
    return { name: fileOf(statusOf(game), this.id), text: start + this.#unsavedText };
  }

  #pathOnDisk(): string | undefined {
    return STATUSES.map((status) => this.#folder.pathTo(fileOf(status, this.id))).find(existsSync);
  }
}

/** Two windows can begin the same daily word at once, and must then share one file. */
function unlessThere(draft: string, path: string): void {
  try {
    linkSync(draft, path);
  } catch {
    // Either it is there already, or this disk has no hard links.
    if (!existsSync(path)) renameSync(draft, path);
  }
}

/** Never creates the file, since steps are worthless without their header. */
function append(path: string, text: string): boolean {
  let descriptor: number;
  try {
    descriptor = openSync(path, constants.O_WRONLY | constants.O_APPEND);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return false;
    throw error;
  }
  const { size } = fstatSync(descriptor);
  try {
    writeFileSync(descriptor, text);
    fdatasyncSync(descriptor);
    return true;
  } catch (error) {
    // Half a line, left by a full disk, would be taken for damage.
    ftruncateSync(descriptor, size);
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

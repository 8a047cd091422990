import {
  closeSync,
  constants,
  existsSync,
  fdatasyncSync,
  linkSync,
  openSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { type Action, type Game, isOver } from '../engine/game.ts';
import type { CalendarDate } from '../progress/dates.ts';
import type { Origin } from '../progress/origin.ts';
import type { DataFolder } from './data-folder.ts';
import { headerText, START, stepText } from './game-format.ts';
import { dailyId, fileOf, type SavedGame, SHELVES } from './saved-games.ts';
import { codeOf } from './system-error.ts';

export function randomTag(): string {
  return Math.random().toString(36).slice(2, 10);
}

/** Keeps one game's file up to date. What could not be written is tried again with the next action. */
export class GameWriter {
  readonly #folder: DataFolder;
  readonly #origin: Origin;
  readonly #id: string;
  readonly #writer = randomTag();
  #count = 0;
  #lastStep: string;
  #hasFile: boolean;
  #unsaved = '';

  constructor(
    folder: DataFolder,
    { origin, saved }: { readonly origin: Origin; readonly saved?: SavedGame },
  ) {
    const { date, startedAt } = origin;
    this.#folder = folder;
    this.#origin = origin;
    this.#id = saved?.id ?? (date ? dailyId(date) : `${startedAt.replace(/\D/g, '')}-${randomTag()}`);
    this.#lastStep = saved?.lastStep ?? START;
    this.#hasFile = saved !== undefined;
  }

  /** Looks at the disk, since another window may have erased the record. */
  get isSaved(): boolean {
    return this.#hasFile && this.#unsaved === '' && this.#isOnDisk();
  }

  /** `game` is what the action led to. Returns once it is on disk. */
  save(action: Action, game: Game, today: CalendarDate): void {
    if (game.event?.type === 'asked-again') return;
    const id = `${this.#writer}.${++this.#count}`;
    const on = today === this.#origin.startedOn ? undefined : today;
    this.#unsaved += stepText({ id, after: this.#lastStep, action, on });
    this.#lastStep = id;
    // Ending a daily word shows it, so that uses up the day's try even with no move.
    if (hasBegun(game) || this.#origin.date) this.#folder.attempt(() => this.#write(game));
  }

  #write(game: Game): void {
    const folder = this.#folder;
    const [playing, finished] = [fileOf('playing', this.#id), fileOf('finished', this.#id)];
    // Another window may have begun or finished this game. Its ending counts, but these moves are kept too.
    if (!this.#hasFile && !this.#isOnDisk()) {
      folder.write(playing, headerText(game.setup, this.#origin), { putInPlace: unlessThere });
    }
    this.#hasFile = true;
    if (![playing, finished].some((file) => append(folder.pathTo(file), this.#unsaved))) {
      folder.warn('erased', 'This game was erased in another window, so it is no longer saved.');
      return;
    }
    this.#unsaved = '';
    if (isOver(game)) folder.move(playing, finished);
  }

  #isOnDisk(): boolean {
    return SHELVES.some((shelf) => existsSync(this.#folder.pathTo(fileOf(shelf, this.#id))));
  }
}

/** Until then there is nothing to go on with, and the word list may be large. */
function hasBegun({ earlierRounds, round }: Game): boolean {
  return earlierRounds.length + round.moves.length + round.hints > 0 || round.outcome !== undefined;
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
  try {
    writeFileSync(descriptor, text);
    fdatasyncSync(descriptor);
    return true;
  } finally {
    closeSync(descriptor);
  }
}

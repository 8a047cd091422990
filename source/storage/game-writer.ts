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
import type { Action } from '../engine/game.ts';
import type { Setup } from '../engine/setup.ts';
import type { Origin } from '../progress/origin.ts';
import type { DataFolder } from './data-folder.ts';
import { headerText, START, stepText } from './game-format.ts';
import { fileOf } from './saved-games.ts';
import { codeOf } from './system-error.ts';

/** Returns once the action is on disk. What could not be written is tried again with the next one. */
export type Recorder = (action: Action, endsGame: boolean) => void;

export function randomTag(): string {
  return Math.random().toString(36).slice(2, 10);
}

export function recordNewGame(folder: DataFolder, id: string, setup: Setup, origin: Origin): Recorder {
  // Another window may have finished this daily word while this one was at its welcome.
  const create = (): boolean =>
    existsSync(folder.pathTo(fileOf('finished', id))) ||
    folder.attempt(() => folder.write(fileOf('playing', id), headerText(setup, origin), unlessThere));
  let isCreated = create();
  return recordSteps(folder, id, START, () => {
    isCreated ||= create();
    return isCreated;
  });
}

export function recordSteps(
  folder: DataFolder,
  id: string,
  from: string,
  isReady = (): boolean => true,
): Recorder {
  const writer = randomTag();
  let count = 0;
  let after = from;
  let unsaved = '';
  return (action, endsGame) => {
    const step = { id: `${writer}.${++count}`, after, action };
    after = step.id;
    unsaved += stepText(step);
    if (!isReady()) return;
    folder.attempt(() => {
      // Another window may have finished this game. Its ending counts, but these moves are kept too.
      if (!append(folder.pathTo(fileOf('playing', id)), unsaved)) {
        append(folder.pathTo(fileOf('finished', id)), unsaved);
      }
      unsaved = '';
      if (endsGame) folder.move(fileOf('playing', id), fileOf('finished', id));
    });
  };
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

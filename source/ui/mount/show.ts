import type { ReactElement } from 'react';
import type { Messages } from '../../messages/catalog.ts';
import { en } from '../../messages/en/index.ts';
import { DOUBLE_ENTER, doubleEnterMarker } from '../../terminal/double-enter.ts';
import { KEYS, KeyDecoder } from '../../terminal/key-decoder.ts';
import { type Frame, Painter } from '../../terminal/painter.ts';
import { copySequence, type Size, type Terminal } from '../../terminal/terminal.ts';
import { detachedDisplay, SMALLEST } from '../display.ts';
import { mountInk } from './ink-tree.tsx';

/** After this many keys or milliseconds, other work gets its turn and a waiting Ctrl+C jumps the queue. */
const KEYS_PER_TURN = 24;
const TIME_PER_TURN = 10;
const LIST_KEYS = /^[jk?]{2,}$/;

/**
 * Shows an ordinary Ink tree on the whole of a terminal, until it exits or `stop` aborts.
 * A fault in the tree rejects this promise, and touches no other terminal. `readMessages` gives the language
 * in which a window is told that it is too small.
 */
export async function show(
  app: ReactElement,
  terminal: Terminal,
  stop?: AbortSignal,
  readMessages = (): Messages => en,
): Promise<void> {
  if (stop?.aborted) return;
  const painter = new Painter(terminal);
  let queue: string[] = [];
  let holds = 0;
  let isUpdating = false;
  let isShowing = true;
  let fail = (_: unknown): void => {};
  let end = (_: unknown): void => {};

  const markDoubleEnter = doubleEnterMarker();
  const decoder = new KeyDecoder((keys) => {
    queue = queue.concat(keys.map(markDoubleEnter));
    update();
  });
  const display = {
    ...detachedDisplay(atLeastSmallest(terminal.size)),
    hasColour: terminal.colourDepth > 1,
    isAscii: terminal.isAscii,
    hold,
    // A click is being handled, so its key is the very next.
    press: (key: string) => void queue.unshift(key),
    copy: (text: string) => terminal.write(copySequence(text)),
  };
  const ink = mountInk(app, display, update);

  function update(): void {
    if (isUpdating) return;
    isUpdating = true;
    pressAndPaint().catch((error) => fail(error));
  }

  /** Gives Ink the waiting keys, letting React commit between them, and then paints once. */
  async function pressAndPaint(): Promise<void> {
    // A frame is announced in the middle of a commit, which has to end first.
    await Promise.resolve();
    await ink.settle();
    let turnEnds = performance.now() + TIME_PER_TURN;
    for (let pressed = 1; canPress(); pressed++) {
      press(queue.shift() ?? '');
      // The second round takes in what the first one's effects set.
      await ink.settle();
      await ink.settle();
      const isTurnOver = pressed % KEYS_PER_TURN === 0 || performance.now() >= turnEnds;
      if (queue.length === 0 || !isTurnOver) continue;
      await new Promise(setImmediate);
      turnEnds = performance.now() + TIME_PER_TURN;
      if (isInterrupted()) break;
    }
    isUpdating = false;
    if (isShowing) paint();
  }

  function canPress(): boolean {
    return isShowing && holds === 0 && queue.length > 0;
  }

  /** While work is unsaved, Ctrl+C waits its turn, since it must be asked about. */
  function isInterrupted(): boolean {
    return queue.includes(KEYS.interrupt) && !display.guards.onUnsavedQuit;
  }

  function paint(): void {
    if (isInterrupted()) terminal.signal('interrupt');
    painter.paint(isTooSmall(terminal.size) ? tooSmallFrame(terminal.size, readMessages()) : ink.frame);
  }

  function press(key: string): void {
    if (key === KEYS.interrupt) interrupt();
    else if (key === DOUBLE_ENTER) pressEnterAgain();
    else if (key === KEYS.quit) terminal.signal('quit');
    else if (key === KEYS.suspend) terminal.signal('suspend');
    else if (key === KEYS.redraw) redraw();
    // A list's letters may come several to a read, which would make them one text.
    else if (!display.editor.takes && LIST_KEYS.test(key)) queue.unshift(...key);
    // With the game out of sight, a key would be a guess made blind.
    else if (!isTooSmall(terminal.size)) ink.press(key);
  }

  function pressEnterAgain(): void {
    if (!display.guards.dropsDoubleEnter) press(KEYS.enter);
  }

  function interrupt(): void {
    const { onQuit, onUnsavedQuit } = display.guards;
    if (onQuit && !isTooSmall(terminal.size)) onQuit();
    else if (onUnsavedQuit) onUnsavedQuit();
    else terminal.signal('interrupt');
  }

  function hold(work: Promise<void>): void {
    holds++;
    work
      .then(() => ink.settle())
      .then(() => {
        holds--;
        update();
      })
      .catch((error) => fail(error));
  }

  function redraw(): void {
    ink.resize(atLeastSmallest(terminal.size));
    painter.forget();
    update();
  }

  try {
    terminal.take({ onInput: (text) => decoder.push(text), onRedraw: redraw });
    update();
    await new Promise((resolve, reject) => {
      [end, fail] = [resolve, reject];
      ink.exited.then(resolve, reject);
      stop?.addEventListener('abort', end);
    });
  } finally {
    isShowing = false;
    // Node keeps a signal made by `AbortSignal.any` for as long as it has a listener, and this whole tree with it.
    stop?.removeEventListener('abort', end);
    terminal.giveBack();
    ink.unmount();
  }
}

function isTooSmall({ columns, rows }: Size): boolean {
  return columns < SMALLEST.columns || rows < SMALLEST.rows;
}

function atLeastSmallest({ columns, rows }: Size): Size {
  return { columns: Math.max(SMALLEST.columns, columns), rows: Math.max(SMALLEST.rows, rows) };
}

function tooSmallFrame(size: Size, { screens }: Messages): Frame {
  const textOf = ({ columns, rows }: Size): string => `${columns}×${rows}`;
  return { text: screens.tooSmall(textOf(SMALLEST), textOf(size)) };
}

import type { ReactElement } from 'react';
import { INTERRUPT, KeyDecoder, QUIT, REDRAW, SUSPEND } from '../../terminal/key-decoder.ts';
import { takeTerminal } from '../../terminal/local.ts';
import { Painter } from '../../terminal/painter.ts';
import { mountInk } from './ink-tree.tsx';
import { boardSizeIn, isTooSmall, tooSmallText, windowSize } from './window.ts';

/** Runs an ordinary Ink tree on the whole terminal until it exits. The cures for Ink's faults all meet here. */
export async function runInk(app: ReactElement): Promise<void> {
  const { stdin, stdout } = process;
  const painter = new Painter();
  const queue: string[] = [];
  let holds = 0;
  let isUpdating = false;

  const terminal = takeTerminal(redraw);
  const ink = mountInk(app, { size: boardSizeIn(windowSize()), hold, onFrame: update });

  /** Gives Ink the waiting keys, letting React commit between them, and then paints once. */
  async function update(): Promise<void> {
    if (isUpdating) return;
    isUpdating = true;
    // A frame is announced in the middle of a commit, which has to end first.
    await Promise.resolve();
    await ink.settle();
    while (holds === 0 && queue.length > 0) {
      press(queue.shift() ?? '');
      // The second round takes in what the first one's effects set.
      await ink.settle();
      await ink.settle();
    }
    if (queue.includes(INTERRUPT)) press(INTERRUPT);
    isUpdating = false;
    paint();
  }

  function press(key: string): void {
    if (key === INTERRUPT) process.emit('SIGINT', 'SIGINT');
    else if (key === QUIT) process.emit('SIGQUIT', 'SIGQUIT');
    else if (key === SUSPEND) terminal.suspend();
    else if (key === REDRAW) redraw();
    // With the game out of sight, a key would be a guess made blind.
    else if (!isTooSmall(windowSize())) ink.press(key);
  }

  function hold(work: Promise<void>): void {
    holds++;
    void work.finally(async () => {
      await ink.settle();
      holds--;
      await update();
    });
  }

  function paint(): void {
    if (!terminal.isActive) return;
    const window = windowSize();
    const output = isTooSmall(window)
      ? painter.paint(tooSmallText(window), window, window, undefined)
      : painter.paint(ink.frame, ink.size, window, ink.cursor);
    if (output) stdout.write(output);
  }

  function redraw(): void {
    ink.resize(boardSizeIn(windowSize()));
    painter.forget();
    void update();
  }

  const decoder = new KeyDecoder((keys) => {
    for (const key of keys) queue.push(key);
    void update();
  });
  const hangUp = (): boolean => process.emit('SIGHUP', 'SIGHUP');
  stdin.setEncoding('utf8').on('data', (text: string) => decoder.push(text));
  stdin.on('end', hangUp).on('error', hangUp);
  stdout.on('resize', redraw);
  try {
    await ink.exited;
  } finally {
    terminal.giveBack();
  }
}

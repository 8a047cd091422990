import { type DOMElement, render } from 'ink';
import type { ReactElement } from 'react';
import { type Display, DisplayContext, LARGEST, type Size, SMALLEST } from '../display.ts';
import { FrameStream, KeyStream } from './ink-streams.ts';
import { INTERRUPT, KeyDecoder, QUIT, REDRAW, SUSPEND } from './key-decoder.ts';
import { type Cursor, Painter } from './painter.ts';
import { takeTerminal } from './takeover.ts';

/** Runs an ordinary Ink tree on the whole terminal until it exits. Every cure for Ink's faults is here. */
export async function runInk(app: ReactElement): Promise<void> {
  const { stdin, stdout } = process;
  const keys = new KeyStream();
  const frames = new FrameStream();
  const painter = new Painter();
  const terminal = takeTerminal(redraw);
  const queue: string[] = [];
  let holds = 0;
  let isPaintDue = false;
  let display: Display = { size: boardSize(), anchor: { element: null, visible: false }, hold };

  const tree = (): ReactElement => <DisplayContext value={display}>{app}</DisplayContext>;
  frames.columns = display.size.columns;
  frames.on('frame', paintSoon);
  const ink = render(tree(), {
    // Ink uses only the few members that the stand-ins have.
    stdin: keys as unknown as NodeJS.ReadStream,
    stdout: frames as unknown as NodeJS.WriteStream,
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  });

  /** A re-render makes React finish what is pending, effects included, before it returns. */
  function settle(): void {
    ink.rerender(tree());
  }

  function deliverKeys(): void {
    settle();
    while (holds === 0 && queue.length > 0) press(queue.shift() ?? '');
    if (queue.includes(INTERRUPT)) press(INTERRUPT);
  }

  function press(key: string): void {
    if (key === INTERRUPT) process.emit('SIGINT', 'SIGINT');
    else if (key === QUIT) process.emit('SIGQUIT', 'SIGQUIT');
    else if (key === SUSPEND) terminal.suspend();
    else if (key === REDRAW) redraw();
    // With the game out of sight, a key would be a guess made blind.
    else if (!isTooSmall()) keys.press(key);
    settle();
  }

  function hold(work: Promise<void>): void {
    holds++;
    void work.finally(() => {
      holds--;
      deliverKeys();
    });
  }

  /** Waits for React to attach the cursor's anchor, and paints once for a whole burst of keys. */
  function paintSoon(): void {
    if (isPaintDue) return;
    isPaintDue = true;
    queueMicrotask(() => {
      isPaintDue = false;
      if (!terminal.isActive) return;
      const window = windowSize();
      const output = isTooSmall()
        ? painter.paint(tooSmallText(window), window, window, undefined)
        : painter.paint(frames.frame, display.size, window, cursorOf(display));
      if (output) stdout.write(output);
    });
  }

  function redraw(): void {
    display = { ...display, size: boardSize() };
    frames.columns = display.size.columns;
    painter.forget();
    settle();
    paintSoon();
  }

  const decoder = new KeyDecoder((decoded) => {
    for (const key of decoded) queue.push(key);
    deliverKeys();
  });
  const hangUp = (): boolean => process.emit('SIGHUP', 'SIGHUP');
  stdin.setEncoding('utf8').on('data', (text: string) => decoder.push(text));
  stdin.on('end', hangUp).on('error', hangUp);
  stdout.on('resize', redraw);
  try {
    await ink.waitUntilExit();
  } finally {
    terminal.giveBack();
  }
}

/** A terminal that does not know its size reports zero. */
function windowSize(): Size {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

function isTooSmall(): boolean {
  const { columns, rows } = windowSize();
  return columns < SMALLEST.columns || rows < SMALLEST.rows;
}

function boardSize(): Size {
  const window = windowSize();
  const fit = (side: keyof Size): number => Math.min(LARGEST[side], Math.max(SMALLEST[side], window[side]));
  return { columns: fit('columns'), rows: fit('rows') };
}

function tooSmallText({ columns, rows }: Size): string {
  return [
    `Needs ${SMALLEST.columns}×${SMALLEST.rows}`,
    `Now ${columns}×${rows}`,
    'Enlarge the window',
    'to go on.',
  ].join('\n');
}

function cursorOf({ anchor: { element, visible } }: Display): Cursor | undefined {
  if (!element) return undefined;
  let [x, y] = [0, 0];
  for (let node: DOMElement | undefined = element; node; node = node.parentNode) {
    x += node.yogaNode?.getComputedLeft() ?? 0;
    y += node.yogaNode?.getComputedTop() ?? 0;
  }
  return { x, y, visible };
}

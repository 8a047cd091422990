import { type DOMElement, render } from 'ink';
import { type ReactElement, useSyncExternalStore } from 'react';
import type { Cursor } from '../../terminal/painter.ts';
import { type Display, DisplayContext, type Size } from '../display.ts';
import { FrameStream, KeyStream } from './ink-streams.ts';

/** An Ink tree cut off from the terminal: single keys go in, and whole frames come out. */
export type InkTree = {
  readonly frame: string;
  readonly size: Size;
  readonly cursor: Cursor | undefined;
  readonly exited: Promise<unknown>;
  press(key: string): void;
  resize(size: Size): void;
  /** Resolves once React has committed all that was pending and run its effects. */
  settle(): Promise<void>;
};

type Options = Pick<Display, 'size' | 'hold'> & { readonly onFrame: () => void };

export function mountInk(app: ReactElement, { size, hold, onFrame }: Options): InkTree {
  const keys = new KeyStream();
  const frames = new FrameStream(size.columns, onFrame);
  let display: Display = { size, hold, anchor: { element: null, visible: false } };

  // A store's change is rendered in the very next microtask, along with any other pending update.
  let version = 0;
  let onChange = (): void => {};
  const subscribe = (listener: () => void): (() => void) => {
    onChange = listener;
    return () => {};
  };
  function Root(): ReactElement {
    useSyncExternalStore(subscribe, () => version);
    return <DisplayContext value={display}>{app}</DisplayContext>;
  }

  const ink = render(<Root />, {
    // Ink uses only the few members that the stand-ins have.
    stdin: keys as unknown as NodeJS.ReadStream,
    stdout: frames as unknown as NodeJS.WriteStream,
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  });

  return {
    get frame() {
      return frames.frame;
    },
    get size() {
      return display.size;
    },
    get cursor() {
      return cursorAt(display.anchor);
    },
    exited: ink.waitUntilExit(),
    press: (key) => keys.press(key),
    resize(newSize) {
      display = { ...display, size: newSize };
      frames.columns = newSize.columns;
    },
    async settle() {
      version++;
      onChange();
    },
  };
}

function cursorAt({ element, visible }: Display['anchor']): Cursor | undefined {
  if (!element) return undefined;
  let [x, y] = [0, 0];
  for (let node: DOMElement | undefined = element; node; node = node.parentNode) {
    x += node.yogaNode?.getComputedLeft() ?? 0;
    y += node.yogaNode?.getComputedTop() ?? 0;
  }
  return { x, y, visible };
}

import { EventEmitter } from 'node:events';
import chalk from 'chalk';
import { Box, type DOMElement, render } from 'ink';
import { Component, type ReactElement, type ReactNode, useSyncExternalStore } from 'react';
import { isMouseReport, mouseReader } from '../../terminal/mouse.ts';
import type { Frame } from '../../terminal/painter.ts';
import { cornerOf, type Display, DisplayContext, isClaimed, keyForInk, type Size } from '../display.ts';

/** An Ink tree cut off from any terminal: single keys go in, and whole frames come out. */
export type InkTree = {
  readonly frame: Frame;
  readonly exited: Promise<unknown>;
  press(key: string): void;
  resize(size: Size): void;
  /** Resolves once React has committed all that was pending and run its effects. */
  settle(): Promise<void>;
  unmount(): void;
};

/** Stands in for standard input, so that Ink gets one key at a time and never changes the terminal's mode. */
class KeyStream extends EventEmitter {
  readonly isTTY = true;
  readonly keys: string[] = [];
  read = (): string | null => this.keys.shift() ?? null;
  setEncoding(): void {}
  setRawMode(): void {}
  ref(): void {}
  unref(): void {}
}

/** Ink's own boundary would draw the stack trace and the source, which are not for a guest's eyes. */
class Boundary extends Component<{ onFault: (error: unknown) => void; children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onFault(error);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}

export function mountInk(app: ReactElement, first: Display, onFrame: () => void): InkTree {
  // Ink's colour level is global, so every tree gets 256 colours and its painter reduces them.
  chalk.level = 2;
  let display = first;
  let text = '';
  const stdin = new KeyStream();
  // In its debug mode Ink writes each frame whole, with no cursor movement.
  const stdout = Object.assign(new EventEmitter(), {
    columns: display.size.columns,
    write(frame: string): void {
      text = frame;
    },
  });

  // Ink lays out and draws inside every React commit, where a fault would escape to the whole process.
  // Drawing when the frame is read keeps a fault with its reader, and draws several commits only once.
  let draw: (() => void) | undefined;
  function takeOverCommits(child: DOMElement | null): void {
    const root = child?.parentNode;
    if (!root) return;
    const { onRender, onComputeLayout } = root;
    root.onComputeLayout = () => {
      try {
        onComputeLayout?.();
      } catch (error) {
        fail(error);
      }
    };
    root.onRender = () => {
      draw = onRender;
      onFrame();
    };
  }
  let fail = (_: unknown): void => {};
  const failed = new Promise((_, reject) => {
    fail = reject;
  });

  // A store's change is rendered in the very next microtask, along with any other pending update.
  let version = 0;
  let onChange = (): void => {};
  const subscribe = (listener: () => void): (() => void) => {
    onChange = listener;
    return () => {};
  };
  // Made once, so that settling with nothing pending costs no layout.
  const tree = (
    <>
      <Box ref={takeOverCommits} display="none" />
      <Boundary onFault={fail}>{app}</Boundary>
    </>
  );
  function Root(): ReactElement {
    useSyncExternalStore(subscribe, () => version);
    return <DisplayContext value={display}>{tree}</DisplayContext>;
  }

  const ink = render(<Root />, {
    // Ink uses only the few members that the stand-ins have.
    stdin: stdin as unknown as NodeJS.ReadStream,
    stdout: stdout as unknown as NodeJS.WriteStream,
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  });

  const readMouse = mouseReader();
  const hasMouse = (): boolean => display.mouse.listeners.size > 0 && display.mouse.textsToSelect === 0;
  function point(report: string): void {
    const event = readMouse(report);
    if (!event || !hasMouse() || isClaimed(display, report)) return;
    for (const listener of display.mouse.listeners) listener(event);
  }

  return {
    get frame() {
      draw?.();
      draw = undefined;
      const { element, visible } = display.anchor;
      return { text, cursor: element ? { ...cornerOf(element), visible } : undefined, hasMouse: hasMouse() };
    },
    exited: Promise.race([failed, ink.waitUntilExit()]),
    press(key) {
      if (isMouseReport(key)) return point(key);
      const left = keyForInk(display, key);
      if (left === undefined) return;
      stdin.keys.push(left);
      stdin.emit('readable');
    },
    resize(size) {
      display = { ...display, size };
      stdout.columns = size.columns;
    },
    async settle() {
      version++;
      onChange();
    },
    unmount() {
      ink.unmount();
      ink.cleanup();
    },
  };
}

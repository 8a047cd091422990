import xterm from '@xterm/headless';
import { expect } from 'vitest';

/** A terminal with no process behind it, whose screen is emulated. */
export function fakeTerminal(columns, rows, abilities = {}) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  let listener = null;
  const screen = () =>
    Array.from({ length: rows }, (_, y) => emulator.buffer.active.getLine(y).translateToString(true)).join(
      '\n',
    );
  const terminal = {
    size: { columns, rows },
    colourDepth: 8,
    isAscii: false,
    ...abilities,
    output: '',
    signals: [],
    take(taker) {
      listener = taker;
    },
    giveBack() {
      listener = null;
    },
    write(text, onWritten) {
      terminal.output += text;
      emulator.write(text, onWritten);
    },
    signal: (signal) => terminal.signals.push(signal),
    type: (keys) => listener.onInput(keys),
    isTaken: () => listener !== null,
    screen,
    async shows(pattern) {
      await expect.poll(screen).toMatch(pattern);
      return screen();
    },
  };
  return terminal;
}

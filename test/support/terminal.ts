import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { CLI, environment } from './files.ts';

/** The built program, or any other, on a real pseudo-terminal whose screen is emulated. */
export function inTerminal(
  args,
  { columns = 80, rows = 24, home, env, cwd, program = [process.execPath, CLI] } = {},
) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const pty = spawn(program[0], [...program.slice(1), ...args], {
    cols: columns,
    rows,
    cwd,
    env: environment(home, env),
  });
  let output = '';
  let hasExited = false;
  pty.onData((text) => {
    output += text;
    emulator.write(text);
  });
  const exited = new Promise((resolve) =>
    pty.onExit(({ exitCode }) => {
      hasExited = true;
      emulator.write('', () => resolve(exitCode));
    }),
  );
  onTestFinished(async () => {
    if (!hasExited) pty.kill('SIGKILL');
    await exited;
  });

  const linesOf = (buffer) =>
    Array.from({ length: buffer.length }, (_, y) =>
      buffer.getLine(y).translateToString(true, 0, emulator.cols).trimEnd(),
    );
  const screen = () => linesOf(emulator.buffer.active).join('\n');
  return {
    emulator,
    exited,
    screen,
    output: () => output,
    type: (keys) => pty.write(keys),
    closeWindow: () => pty.destroy(),
    signal: (name) => process.kill(pty.pid, name),
    resize(newColumns, newRows) {
      emulator.resize(newColumns, newRows);
      pty.resize(newColumns, newRows);
    },
    /** Waits for a frame that shows all of these, and gives it. */
    async shows(...patterns) {
      const isMidFrame = () => emulator.modes.synchronizedOutputMode;
      const lacks = (pattern) =>
        !(pattern instanceof RegExp ? pattern.test(screen()) : screen().includes(pattern));
      await expect
        .poll(() =>
          isMidFrame() || patterns.some(lacks) ? `No ${patterns.filter(lacks)} in:\n${screen()}` : 'shown',
        )
        .toBe('shown');
      return screen();
    },
    cursor: () => ({ x: emulator.buffer.active.cursorX, y: emulator.buffer.active.cursorY }),
  };
}

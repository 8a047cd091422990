import { onTestFinished } from 'vitest';
import { MOUSE_OFF, MOUSE_ON } from '../../source/terminal/mouse.ts';
import { show } from '../../source/ui/mount/show.ts';
import { fakeTerminal } from './fake-terminal.ts';

export const WHEEL_UP = '\x1b[<64;1;1M';
export const WHEEL_DOWN = '\x1b[<65;1;1M';

/** Where a text last shows on a screen, counted from 1 as a terminal reports it. */
function placeOn(screen, text) {
  const lines = screen.split('\n');
  const row = lines.findLastIndex((line) => line.includes(text));
  if (row < 0) throw new Error(`No ${text} in:\n${screen}`);
  return { x: lines[row].indexOf(text) + 1, y: row + 1 };
}

/** What a terminal sends for a click on a text. */
export function clickOn(screen, text) {
  const { x, y } = placeOn(screen, text);
  return `\x1b[<0;${x};${y}M\x1b[<0;${x};${y}m`;
}

/** Any component on an emulated terminal, through the real mount. */
export function withMouse(element, columns = 80, rows = 24) {
  const terminal = fakeTerminal(columns, rows);
  const stop = new AbortController();
  const shown = show(element, terminal, stop.signal);
  onTestFinished(() => {
    stop.abort();
    return shown;
  });
  return Object.assign(terminal, {
    placeOf: (text) => placeOn(terminal.screen(), text),
    click: (text) => terminal.type(clickOn(terminal.screen(), text)),
    hasMouse: () => terminal.output.lastIndexOf(MOUSE_ON) > terminal.output.lastIndexOf(MOUSE_OFF),
  });
}

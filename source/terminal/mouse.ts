export type Point = { readonly x: number; readonly y: number };
export type MouseEvent =
  (Point & { readonly type: 'click' }) | { readonly type: 'wheel'; readonly step: 1 | -1 };

/** This asks for buttons and the wheel, in xterm's SGR form. Movement is not asked for, so an idle game hears nothing. */
export const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
export const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';

const ESC = '\x1b';
const REPORT = new RegExp(`^${ESC}\\[<(\\d+);(\\d+);(\\d+)([Mm])$`);
const [LEFT_BUTTON, OLD_RELEASE, WHEEL_UP, WHEEL_DOWN] = [0, 3, 64, 65];

export function isMouseReport(key: string): boolean {
  return REPORT.test(key);
}

/** A terminal that lacks the SGR form sends three characters: the button, the column and the row. */
export function fromOldReport(characters: string): string {
  const [button, x, y] = [0, 1, 2].map((place) => characters.charCodeAt(place) - 32);
  return button === OLD_RELEASE ? `${ESC}[<${LEFT_BUTTON};${x};${y}m` : `${ESC}[<${button};${x};${y}M`;
}

/**
 * Turns reports into events. A click is a release where the press was: so a drag chooses nothing, and a
 * click on Quit leaves no release for the shell to read.
 */
export function mouseReader(): (report: string) => MouseEvent | undefined {
  let pressed: Point | undefined;
  return (report) => {
    const [button, column = 0, row = 0] = REPORT.exec(report)?.slice(1, 4).map(Number) ?? [];
    if (button === WHEEL_UP || button === WHEEL_DOWN)
      return { type: 'wheel', step: button === WHEEL_UP ? -1 : 1 };
    const from = pressed;
    const at = { x: column - 1, y: row - 1 };
    const isRelease = report.endsWith('m');
    pressed = button === LEFT_BUTTON && !isRelease ? at : undefined;
    return isRelease && from?.y === at.y && Math.abs(from.x - at.x) <= 1
      ? { type: 'click', ...from }
      : undefined;
  };
}

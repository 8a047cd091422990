import type { Size } from './terminal.ts';

export type Point = { readonly x: number; readonly y: number };
export type Cursor = Point & { readonly visible: boolean };

const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';
/** Terminals that know these show a frame all at once; others ignore them. */
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';
const ERASE_LINE = '\x1b[2K';

const moveTo = ({ x, y }: Point): string => `\x1b[${y + 1};${x + 1}H`;

/** Turns whole frames into the least output: changed lines only, at absolute places, with no screen clear. */
export class Painter {
  #rows: (string | undefined)[] = [];
  #cursor = '';

  /** Makes the next frame paint every row, for when the screen can no longer be trusted. */
  forget(): void {
    this.#rows = [];
  }

  /** The output that puts a frame of the given size in the middle of the window. */
  paint(frame: string, size: Size, window: Size, cursor: Cursor | undefined): string {
    const left = Math.max(0, Math.floor((window.columns - size.columns) / 2));
    const top = Math.max(0, Math.floor((window.rows - size.rows) / 2));
    const lines = frame.split('\n');
    let output = '';
    for (let y = 0; y < window.rows; y++) {
      const line = lines[y - top] ?? '';
      if (line !== this.#rows[y]) output += moveTo({ x: left, y }) + ERASE_LINE + line;
      this.#rows[y] = line;
    }
    const place = cursor ? moveTo({ x: left + cursor.x, y: top + cursor.y }) : '';
    const placed = place + (cursor?.visible ? SHOW_CURSOR : '');
    if (output === '' && placed === this.#cursor) return '';
    this.#cursor = placed;
    return BEGIN_FRAME + HIDE_CURSOR + output + placed + END_FRAME;
  }
}

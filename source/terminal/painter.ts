import { reduced } from './fallbacks.ts';
import { MOUSE_OFF, MOUSE_ON, type Point } from './mouse.ts';
import type { Terminal } from './terminal.ts';

export type Cursor = Point & { readonly visible: boolean };
export type Frame = { readonly text: string; readonly cursor?: Cursor; readonly hasMouse?: boolean };

const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';
/** Terminals that know these show a frame all at once; others ignore them. */
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';
const ERASE_LINE = '\x1b[2K';

const moveTo = ({ x, y }: Point): string => `\x1b[${y + 1};${x + 1}H`;

/** Turns whole frames into the least output: changed lines only, at absolute places, with no screen clear. */
export class Painter {
  readonly #terminal: Terminal;
  #rows: (string | undefined)[] = [];
  #cursor = '';
  #hasMouse: boolean | undefined;
  #isWriting = false;
  #waiting: Frame | undefined;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  /** Makes the next frame paint every row, for when the screen can no longer be trusted. */
  forget(): void {
    this.#rows = [];
    this.#hasMouse = undefined;
  }

  /** One write is in flight at most, so a slow terminal skips to the latest frame. */
  paint(frame: Frame): void {
    this.#waiting = this.#isWriting ? frame : undefined;
    const output = this.#isWriting ? '' : this.#changesFor(frame);
    if (output === '') return;
    this.#isWriting = true;
    this.#terminal.write(output, () => {
      this.#isWriting = false;
      if (this.#waiting) this.paint(this.#waiting);
    });
  }

  #changesFor({ text, cursor, hasMouse = false }: Frame): string {
    const lines = text.split('\n');
    let output = hasMouse === this.#hasMouse ? '' : hasMouse ? MOUSE_ON : MOUSE_OFF;
    this.#hasMouse = hasMouse;
    for (let y = 0; y < this.#terminal.size.rows; y++) {
      const line = lines[y] ?? '';
      if (line !== this.#rows[y]) output += moveTo({ x: 0, y }) + ERASE_LINE + reduced(line, this.#terminal);
      this.#rows[y] = line;
    }
    const placed = (cursor ? moveTo(cursor) : '') + (cursor?.visible ? SHOW_CURSOR : '');
    if (output === '' && placed === this.#cursor) return '';
    this.#cursor = placed;
    return BEGIN_FRAME + HIDE_CURSOR + output + placed + END_FRAME;
  }
}

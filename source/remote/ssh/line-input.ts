import type { Writable } from 'node:stream';
import { printable } from '../../engine/text.ts';
import { KEYS } from '../../terminal/key-decoder.ts';

const END_OF_INPUT = '\x04';
const ERASERS = ['\x7f', '\b'];

/** Passes a guest's input on in lines of bounded length. For a raw terminal it does the driver's work too. */
export class LineEditor {
  readonly #lines: Writable;
  readonly #echo: Writable | undefined;
  readonly #longest: number;
  readonly #leave: () => void;
  #line: string[] = [];
  #isAfterReturn = false;

  constructor(lines: Writable, echo: Writable | undefined, longest: number, leave: () => void) {
    this.#lines = lines;
    this.#echo = echo;
    this.#longest = longest;
    this.#leave = leave;
  }

  push(text: string): void {
    let shown = '';
    for (const key of text) {
      if (key === '\r' || (key === '\n' && !this.#isAfterReturn)) {
        this.#echo?.write(`${shown}\n`);
        shown = '';
        this.#endLine();
      } else if (key !== '\n') shown += this.#edit(key);
      this.#isAfterReturn = key === '\r';
    }
    if (shown) this.#echo?.write(shown);
  }

  end(): void {
    if (this.#line.length > 0) this.#endLine();
    this.#lines.end();
  }

  /** Gives what the terminal should show. */
  #edit(key: string): string {
    if (this.#echo && ERASERS.includes(key)) return this.#line.pop() ? '\b \b' : '';
    if (this.#echo && (key === KEYS.interrupt || key === END_OF_INPUT)) this.#leave();
    else if (this.#line.length < this.#longest) {
      this.#line.push(key);
      return printable(key);
    }
    return '';
  }

  #endLine(): void {
    this.#lines.write(`${this.#line.join('')}\n`);
    this.#line = [];
  }
}

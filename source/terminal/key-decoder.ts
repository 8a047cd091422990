import { stripVTControlCharacters } from 'node:util';
import { printable } from '../engine/text.ts';

/** Keys that the terminal driver would have acted on, were it not in raw mode. */
export const INTERRUPT = '\x03';
export const SUSPEND = '\x1a';
export const QUIT = '\x1c';
export const REDRAW = '\x0c';

const ESC = '\x1b';
/** Ink reads this spelling at once, but waits to see what follows a bare escape byte. */
const ESCAPE_KEY = `${ESC}[27u`;
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
const LONGEST_PASTE = 1000;
/** Milliseconds to wait for the rest of a sequence. The first is short, as it delays the Esc key. */
const WAIT_AFTER_ESCAPE = 50;
const WAIT_IN_SEQUENCE = 1000;

const csi = (end: string): string => `${ESC}[${end}`;

/** The control keys that mean something, as Ink should get them. All others are dropped. */
const CONTROLS: Record<string, string> = {
  '\r': '\r',
  '\n': '\r',
  '\x7f': '\b',
  '\x01': csi('H'),
  '\x02': csi('D'),
  '\x04': csi('3~'),
  '\x05': csi('F'),
  '\x06': csi('C'),
  ...Object.fromEntries([...'\b\t\x0b\x15\x17', INTERRUPT, SUSPEND, QUIT, REDRAW].map((key) => [key, key])),
};

/** Escape sequences by their last letter or their number, whatever modifiers were held. */
const SEQUENCES: Record<string, string> = {
  ...Object.fromEntries([...'ABCDFHZ', '3~', '5~', '6~'].map((end) => [end, csi(end)])),
  '1~': csi('H'),
  '7~': csi('H'),
  '4~': csi('F'),
  '8~': csi('F'),
};

/** What follows the escape byte: a Linux console function key, CSI or SS3. */
const SEQUENCE = /^(?:\[\[[A-E]|\[[0-?]*(?:\$|[ -/]*[@-Z\\-~])|O[\d;]*[@-~])/;
const UNFINISHED_SEQUENCE = /^(?:\[\[?|\[[ -?]*|O[\d;]*)$/;

/** Cuts terminal input into single keys, however it was split into reads. A paste is one key. */
export class KeyDecoder {
  readonly #onKeys: (keys: string[]) => void;
  #pending = '';
  #isAfterReturn = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(onKeys: (keys: string[]) => void) {
    this.#onKeys = onKeys;
  }

  push(text: string): void {
    clearTimeout(this.#timer);
    // A paste whose end never comes must not trap the player.
    this.#pending = text === INTERRUPT ? text : this.#pending + text;
    const keys: string[] = [];
    for (let read = this.#read(); read; read = this.#read()) {
      const [length, key] = read;
      this.#isAfterReturn = this.#pending[0] === '\r';
      this.#pending = this.#pending.slice(length);
      if (key) keys.push(key);
    }
    if (this.#pending) this.#waitForMore();
    this.#onKeys(keys);
  }

  /** The next key and how much input it took, or nothing if it has not all come yet. */
  #read(): [length: number, key?: string] | undefined {
    const [first, second] = this.#pending;
    if (first === undefined) return undefined;
    if (first === '\n' && this.#isAfterReturn) return [1];
    if (first !== ESC) return [first.length, first === printable(first) ? first : CONTROLS[first]];
    if (this.#pending.startsWith(PASTE_START)) return this.#readPaste();

    const rest = this.#pending.slice(1, 64);
    const [sequence] = SEQUENCE.exec(rest) ?? [];
    if (sequence) return [1 + sequence.length, keyOfSequence(sequence)];
    if (second === undefined || UNFINISHED_SEQUENCE.test(rest)) return undefined;
    if (second === '\x7f') return [2, '\x17'];
    // Before a control key it was Esc typed quickly; before a character, an Alt chord.
    return second < ' ' ? [1, ESCAPE_KEY] : [1 + second.length];
  }

  #readPaste(): [length: number, key: string] | undefined {
    const end = this.#pending.indexOf(PASTE_END);
    if (end === -1) return undefined;
    const text = stripVTControlCharacters(
      this.#pending.slice(PASTE_START.length, end).slice(0, LONGEST_PASTE),
    );
    return [end + PASTE_END.length, printable(text.replace(/[\r\n]+$/, '').replaceAll('\r\n', ' '))];
  }

  #waitForMore(): void {
    if (this.#pending.startsWith(PASTE_START)) return;
    const isEscapeKey = this.#pending === ESC;
    this.#timer = setTimeout(
      () => {
        this.#pending = '';
        if (isEscapeKey) this.#onKeys([ESCAPE_KEY]);
      },
      isEscapeKey ? WAIT_AFTER_ESCAPE : WAIT_IN_SEQUENCE,
    );
  }
}

function keyOfSequence(sequence: string): string | undefined {
  const KEYPAD_ENTER = 'OM';
  if (sequence === KEYPAD_ENTER) return '\r';
  if (sequence.startsWith('[[')) return undefined;
  return SEQUENCES[
    sequence.endsWith('~') ? `${Number.parseInt(sequence.slice(1), 10)}~` : sequence.slice(-1)
  ];
}

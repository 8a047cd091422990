import { stripVTControlCharacters } from 'node:util';
import { printable } from '../engine/text.ts';
import { fromOldReport, isMouseReport } from './mouse.ts';

const ESC = '\x1b';
const csi = (end: string): string => `${ESC}[${end}`;

/** Each key that means something has one spelling, however the terminal sent it. Ink reads them all. */
export const KEYS = {
  enter: '\r',
  tab: '\t',
  shiftTab: csi('Z'),
  /** Ink reads this at once, but waits to see what follows a bare escape byte. */
  escape: csi('27u'),
  up: csi('A'),
  down: csi('B'),
  right: csi('C'),
  left: csi('D'),
  home: csi('H'),
  end: csi('F'),
  pageUp: csi('5~'),
  pageDown: csi('6~'),
  backspace: '\b',
  delete: csi('3~'),
  eraseWord: '\x17',
  eraseToStart: '\x15',
  eraseToEnd: '\x0b',
  reveal: '\x12',
  redraw: '\x0c',
  interrupt: '\x03',
  suspend: '\x1a',
  quit: '\x1c',
} as const;

/** One key carries this much text at most, and a field holds as much. */
export const LONGEST_TEXT = 1000;
/** A paste may be a whole list. */
export const LONGEST_PASTE = 50_000;

/** Keys are looked up by what was sent, less any modifiers. All others are dropped. */
const SPELLINGS: Record<string, string> = {
  ...Object.fromEntries(Object.values(KEYS).map((key) => [key, key])),
  '\n': KEYS.enter,
  '\x7f': KEYS.backspace,
  '\x01': KEYS.home,
  '\x02': KEYS.left,
  '\x04': KEYS.delete,
  '\x05': KEYS.end,
  '\x06': KEYS.right,
  [`${ESC}\t`]: KEYS.shiftTab,
  [`${ESC}\x7f`]: KEYS.eraseWord,
  [`${ESC}${KEYS.interrupt}`]: KEYS.interrupt,
  [`${ESC}OM`]: KEYS.enter,
  [csi('13u')]: KEYS.enter,
  [csi('57414u')]: KEYS.enter,
  [csi('1~')]: KEYS.home,
  [csi('7~')]: KEYS.home,
  [csi('4~')]: KEYS.end,
  [csi('8~')]: KEYS.end,
};

const PASTE_START = csi('200~');
const PASTE_END = csi('201~');
/** The decoder waits this many milliseconds for the rest of a sequence. The first is short, as it delays the Esc key. */
const WAIT_AFTER_ESCAPE = 50;
const WAIT_IN_SEQUENCE = 1000;
const LONGEST_SEQUENCE = 64;

const TEXT = new RegExp(`^\\P{Cc}{1,${LONGEST_TEXT}}`, 'u');
/** One of these follows the escape byte: a Linux console function key, CSI or SS3. */
const SEQUENCE = /^(?:\[\[[A-E]|\[[0-?]*(?:\$|[ -/]*[@-Z\\-~])|O[\d;]*[@-~])/;
const UNFINISHED_SEQUENCE = /^(?:|\[\[?|\[[ -?]*|O[\d;]*)$/;

type Read = [length: number, key?: string];

/** Cuts terminal input into keys, however it was split into reads. A paste, a run of text or a mouse report is one key. */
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
    this.#pending = text === KEYS.interrupt ? text : this.#pending + text;
    const keys: string[] = [];
    for (let read = this.#read(); read; read = this.#read()) {
      const [length, key] = read;
      this.#isAfterReturn = this.#pending[length - 1] === '\r';
      this.#pending = this.#pending.slice(length);
      if (key) keys.push(key);
    }
    if (this.#pending) this.#waitForMore();
    this.#onKeys(keys);
  }

  /** Gives the next key and how much input it took, or nothing if it has not all come yet. */
  #read(): Read | undefined {
    const first = this.#pending[0];
    if (first === undefined) return undefined;
    if (first === '\n' && this.#isAfterReturn) return [1];
    if (this.#pending.startsWith(PASTE_START)) return this.#readPaste();
    if (first === ESC) return readEscaped(this.#pending.slice(1, LONGEST_SEQUENCE));
    const [text] = TEXT.exec(this.#pending) ?? [];
    return text ? [text.length, printable(text)] : [1, SPELLINGS[first]];
  }

  #readPaste(): Read | undefined {
    const end = this.#pending.indexOf(PASTE_END);
    const kept = PASTE_START.length + LONGEST_PASTE;
    if (end === -1) {
      // Past the bound, only as much is kept as could be the beginning of the end mark.
      this.#pending = this.#pending.slice(0, kept) + this.#pending.slice(kept).slice(-PASTE_END.length);
      return undefined;
    }
    return [end + PASTE_END.length, this.#pending.slice(0, Math.min(end, kept))];
  }

  #waitForMore(): void {
    if (this.#pending.startsWith(PASTE_START)) return;
    const isEscapeKey = this.#pending.replaceAll(ESC, '') === '';
    const giveUp = (): void => {
      const keys = isEscapeKey ? [...this.#pending].map(() => KEYS.escape) : [];
      this.#pending = '';
      this.#onKeys(keys);
    };
    this.#timer = setTimeout(giveUp, isEscapeKey ? WAIT_AFTER_ESCAPE : WAIT_IN_SEQUENCE);
  }
}

/** Gives the lines of a paste, with only tabs left unprintable. Gives nothing for any other key. */
export function pastedLines(key: string): string[] | undefined {
  if (!key.startsWith(PASTE_START)) return undefined;
  return stripVTControlCharacters(key.slice(PASTE_START.length))
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/[^\t]+/g, printable));
}

/** Says whether a paste was cut short. */
export function isPasteCut(key: string): boolean {
  return key.length >= PASTE_START.length + LONGEST_PASTE;
}

/** An escape byte is the Esc key only when nothing follows it. Before another key it means Alt. */
function readEscaped(rest: string): Read | undefined {
  const afterAlt = rest.startsWith(ESC) ? rest.slice(1) : rest;
  const prefix = 1 + rest.length - afterAlt.length;
  const [sequence] = SEQUENCE.exec(afterAlt) ?? [];
  if (sequence && prefix > 1) return [1];
  if (sequence === '[M') return rest.length < 5 ? undefined : [6, mouseKey(fromOldReport(rest.slice(2, 5)))];
  if (sequence) return [1 + sequence.length, keyOfSequence(sequence)];
  if (UNFINISHED_SEQUENCE.test(afterAlt) && rest.length < LONGEST_SEQUENCE - 1) return undefined;
  if (prefix > 1) return [1, KEYS.escape];
  const [chord = ''] = rest;
  return [1 + chord.length, SPELLINGS[ESC + chord]];
}

function mouseKey(report: string): string | undefined {
  return isMouseReport(report) ? report : undefined;
}

function keyOfSequence(sequence: string): string | undefined {
  if (sequence.startsWith('[[')) return undefined;
  if (sequence.startsWith('[<')) return mouseKey(ESC + sequence);
  const end = sequence.slice(-1);
  const number = end === '~' || end === 'u' ? Number.parseInt(sequence.slice(1), 10) : '';
  return SPELLINGS[ESC + sequence] ?? SPELLINGS[csi(number + end)];
}

import { WriteStream } from 'node:tty';
import { MOUSE_OFF } from './mouse.ts';

export type Size = { readonly columns: number; readonly rows: number };

/** Abilities are what a terminal can show. */
export type Abilities = {
  /** The depth is in bits: 1 is no colour, 4 is sixteen colours. */
  readonly colourDepth: number;
  readonly isAscii: boolean;
};

/** The terminal driver would have acted on these keys, were it not in raw mode. */
export type Signal = 'interrupt' | 'quit' | 'suspend';

export type TerminalListener = {
  onInput(text: string): void;
  /** The size has changed, or the screen can no longer be trusted. */
  onRedraw(): void;
};

/** A terminal is a full screen and its keyboard: this process's own, a guest's, or a test's. */
export type Terminal = Abilities & {
  readonly size: Size;
  /** Switches to the full screen and raw keys, until `giveBack`. */
  take(listener: TerminalListener): void;
  giveBack(): void;
  /** Calls `onWritten` once it can take more. */
  write(text: string, onWritten?: () => void): void;
  signal(signal: Signal): void;
};

/** This turns on the alternate screen and bracketed paste. It turns wrapping off, which keeps a misjudged width on its own line. */
export const ENTER_FULL_SCREEN = '\x1b[?1049h\x1b[?2004h\x1b[?7l';
export const LEAVE_FULL_SCREEN = `${MOUSE_OFF}\x1b[?7h\x1b[?2004l\x1b[?1049l\x1b[?25h`;

/** `CI` is left out: it would switch colour off, though a person is at this terminal. */
export function abilitiesIn({ CI: _, ...variables }: NodeJS.ProcessEnv): Abilities {
  // Node would warn that FORCE_COLOR outranks NO_COLOR, in the middle of the screen.
  const { FORCE_COLOR } = variables;
  const colourDepth = WriteStream.prototype.getColorDepth(
    FORCE_COLOR === undefined ? variables : { FORCE_COLOR },
  );
  const locale = variables.LC_ALL || variables.LC_CTYPE || variables.LANG || '';
  const characterSet = /\.([^@]+)/.exec(locale)?.[1] ?? 'UTF-8';
  return { colourDepth, isAscii: !/^utf-?8$/i.test(characterSet) };
}

/** Asks the terminal to put a text on its clipboard (OSC 52). */
export function copySequence(text: string): string {
  return `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;
}

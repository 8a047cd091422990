import {
  abilitiesIn,
  ENTER_FULL_SCREEN,
  LEAVE_FULL_SCREEN,
  type Signal,
  type Size,
  type Terminal,
  type TerminalListener,
} from '../../terminal/terminal.ts';

type Client = { send(text: string, onSent?: () => void): void; leave(): void };
export type WindowSize = { readonly cols: number; readonly rows: number };

/** Some terminals announce their colours only in variables that ssh does not pass on. */
const HAS_MANY_COLOURS = /256col|direct|truecolor|24bit|kitty|alacritty|foot|ghostty|wezterm/;
const HAS_NO_COLOUR = /^(|unknown|vt\d+|.*-m(ono)?)$/;
/** A window that is being dragged is drawn only once in this many milliseconds. */
const REDRAW_DELAY = 50;

/** This is a guest's terminal. Their ssh has put it in raw mode already. */
export class RemoteTerminal implements Terminal {
  readonly colourDepth: number;
  readonly isAscii: boolean;
  size: Size;
  readonly #client: Client;
  readonly #largest: Size;
  #listener: TerminalListener | undefined;
  #typedAhead: string | undefined = '';
  #wanted: WindowSize | undefined;

  constructor(client: Client, variables: Record<string, string>, window: WindowSize, largest: Size) {
    const { colourDepth, isAscii } = abilitiesIn({ FORCE_COLOR: colourLevelOf(variables), ...variables });
    this.colourDepth = colourDepth;
    this.isAscii = isAscii;
    this.#client = client;
    this.#largest = largest;
    this.size = this.#sizeOf(window);
  }

  take(listener: TerminalListener): void {
    this.#listener = listener;
    this.#client.send(ENTER_FULL_SCREEN);
    if (this.#typedAhead) listener.onInput(this.#typedAhead);
    this.#typedAhead = undefined;
  }

  giveBack(): void {
    if (this.#listener) this.#client.send(LEAVE_FULL_SCREEN);
    this.#listener = undefined;
  }

  write(text: string, onWritten?: () => void): void {
    if (this.#listener) this.#client.send(text, onWritten);
  }

  /** There is no job here to suspend. */
  signal(signal: Signal): void {
    if (signal !== 'suspend') this.#client.leave();
  }

  push(text: string): void {
    if (this.#typedAhead === undefined) this.#listener?.onInput(text);
    else this.#typedAhead += text;
  }

  /** A guest whose keys have run out can still watch. */
  end(): void {}

  resize(window: WindowSize): void {
    const isDue = this.#wanted !== undefined;
    this.#wanted = window;
    if (isDue) return;
    setTimeout(() => {
      this.size = this.#sizeOf(this.#wanted ?? window);
      this.#wanted = undefined;
      this.#listener?.onRedraw();
    }, REDRAW_DELAY);
  }

  /** A terminal that does not know its size reports zero. */
  #sizeOf({ cols, rows }: WindowSize): Size {
    const largest = this.#largest;
    return { columns: Math.min(cols || 80, largest.columns), rows: Math.min(rows || 24, largest.rows) };
  }
}

/** Gives the level as FORCE_COLOR would. Left to itself, Node on Windows would answer for the host's console. */
function colourLevelOf({ TERM = '', COLORTERM = '', NO_COLOR }: Record<string, string | undefined>): string {
  if (NO_COLOR) return '0';
  if (HAS_MANY_COLOURS.test(`${TERM} ${COLORTERM}`)) return '2';
  return HAS_NO_COLOUR.test(TERM) ? '0' : '1';
}

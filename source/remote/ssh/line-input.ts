import { createInterface, type Interface } from 'node:readline/promises';
import { PassThrough, Writable } from 'node:stream';
import type { LineEditor } from '../../plain/dialogue.ts';
import { KEYS, KeyDecoder } from '../../terminal/key-decoder.ts';

/** A reader takes what a guest sends. */
export type Reader = { push(text: string): void; end(): void };

type Client = { send(text: string): void; leave(): void };

const END_OF_INPUT = '\x04';
/** Readline hears only these keys. Given Ctrl+Z it would suspend the host, and Ctrl+Y would swell the line. */
const EDITING_KEYS: readonly string[] = [
  KEYS.enter,
  KEYS.left,
  KEYS.right,
  KEYS.home,
  KEYS.end,
  KEYS.backspace,
  KEYS.delete,
  KEYS.eraseWord,
  KEYS.eraseToStart,
  KEYS.eraseToEnd,
];

/** A guest with no terminal sends whole lines. Each is cut to the longest allowed. */
export function boundedLines(lines: Writable, longest: number): Reader {
  let length = 0;
  return {
    push(text) {
      for (const part of text.split(/([\r\n])/)) {
        if (part === '\r' || part === '\n') length = -1;
        lines.write(part.slice(0, Math.max(0, longest - length)));
        length += part.length;
      }
    },
    end: () => lines.end(),
  };
}

/** This gives echo and editing to a raw terminal that has no full screen, as its own driver would have. */
export class EditedLines implements Reader, LineEditor {
  readonly #keys = new PassThrough();
  readonly #echo: Writable & { columns?: number };
  readonly #editor: Interface;
  readonly #decoder = new KeyDecoder((keys) => {
    for (const key of keys) this.#press(key);
    this.#onEdit?.();
  });
  readonly #lines: Writable;
  readonly #client: Client;
  readonly #longest: number;
  #onEdit: (() => void) | undefined;

  constructor(lines: Writable, client: Client, longest: number) {
    this.#lines = lines;
    this.#client = client;
    this.#longest = longest;
    this.#echo = new Writable({
      decodeStrings: false,
      write(text: string, _, done) {
        client.send(text);
        done();
      },
    });
    // The other readline stops editing when the host's own TERM is dumb.
    this.#editor = createInterface({
      input: this.#keys,
      output: this.#echo,
      terminal: true,
      historySize: 0,
      prompt: '',
    });
    this.#editor.on('line', (line) => {
      this.#editor.setPrompt('');
      lines.write(`${line}\n`);
    });
  }

  /**
   * An edit draws the whole line again, so it must know what the game has printed on it. A line that news
   * broke into is shown again after the next prompt, or its start would be sent unseen.
   */
  follow(printed: string): void {
    const prompt = (this.#editor.getPrompt() + printed).split('\n').at(-1) ?? '';
    this.#editor.setPrompt(prompt);
    if (prompt !== '' && this.#editor.line !== '') this.#editor.prompt(true);
  }

  line(): string {
    return this.#editor.line;
  }

  clear(): void {
    for (const key of [KEYS.end, KEYS.eraseToStart]) this.#press(key);
  }

  onEdit(listener: () => void): () => void {
    this.#onEdit = listener;
    return () => {
      this.#onEdit = undefined;
    };
  }

  resize({ cols }: { readonly cols: number }): void {
    this.#echo.columns = cols;
  }

  push(text: string): void {
    if (text === END_OF_INPUT && this.#editor.line === '') this.#client.leave();
    else this.#decoder.push(text);
  }

  end(): void {
    this.#lines.end(this.#editor.line);
  }

  #press(key: string): void {
    if (this.#lines.writableEnded) return;
    if (key === KEYS.interrupt) this.#client.leave();
    else if (EDITING_KEYS.includes(key)) this.#keys.emit('data', key);
    else if (!/\p{Cc}/u.test(key)) this.#editor.write(key.slice(0, this.#longest - this.#editor.line.length));
  }
}

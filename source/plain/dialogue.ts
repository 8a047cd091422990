import { createInterface, type Interface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { printable } from '../engine/text.ts';
import type { Messages } from '../messages/catalog.ts';
import { Problem, problemText } from '../messages/problem.ts';
import { printedStyle, type Style, spokenStyle } from './style.ts';
import { folded, typedWord } from './typed-words.ts';

export class InputEnded extends Problem {}

export type Streams = {
  readonly input: Readable;
  readonly output: Writable;
  /** Notes, warnings and errors stay out of the game's own output. */
  readonly errors: Writable;
  /** A terminal shows what is typed by itself. A piped line is echoed, so that it reads like a typed one. */
  readonly isTyped: boolean;
  /** The output is a terminal that can take lines back. */
  readonly canErase?: boolean;
  /** A screen reader is listening. */
  readonly isSpoken?: boolean;
  readonly editor?: LineEditor;
};

/** Where this program edits the line itself, it knows what has been typed before Enter. */
export type LineEditor = {
  line(): string;
  clear(): void;
  /** Gives the way to stop. */
  onEdit(listener: () => void): () => void;
};

/** A dialogue is plain mode's terminal. It prints lines and reads lines. */
export class Dialogue {
  readonly streams: Streams;
  /** Settings can change the language. */
  messages: Messages;
  /** It is called if the program is stopped in the middle of a game. */
  onCutOff: (() => void) | undefined;
  /** Whatever it gives is printed before each prompt. */
  reminder: (() => string | undefined) | undefined;
  #takeOvers = 0;
  #reader: { readonly source: Interface; readonly lines: AsyncIterator<string> } | undefined;
  #awaited: Promise<IteratorResult<string>> | undefined;

  constructor(streams: Streams, messages: Messages) {
    this.messages = messages;
    this.streams = streams;
  }

  get style(): Style {
    return this.streams.isSpoken ? spokenStyle(this.messages) : printedStyle(this.messages);
  }

  print(...lines: string[]): void {
    if (lines.length > 0) this.streams.output.write(`${lines.join('\n')}\n`);
  }

  printError(line: string): void {
    this.streams.errors.write(`${line}\n`);
  }

  /** Reports what the player can put right at the next prompt, and throws anything else on. */
  readonly explain = (error: unknown): undefined => {
    if (!(error instanceof Problem) || error instanceof InputEnded) throw error;
    this.printError(problemText(error.facts, this.messages));
    return undefined;
  };

  async ask(prompt: string): Promise<string> {
    return (await this.askUntil(prompt)) ?? '';
  }

  /** Prints a prompt and reads a line. Gives `null` if `until` comes first. */
  async askUntil(prompt: string, until?: Promise<void>): Promise<string | null> {
    const reminder = this.reminder?.();
    if (reminder) this.printError(reminder);
    this.streams.output.write(prompt);
    const line = await this.read(until);
    if (typeof line !== 'string' || !this.streams.isTyped) this.print(line?.trim() ?? '');
    if (line === undefined) throw new InputEnded({ code: 'inputEnded' });
    return line?.trim() ?? null;
  }

  /** Only the whole word for yes agrees, since what is asked about cannot be undone. */
  async confirm(prompt: string): Promise<boolean> {
    return typedWord(await this.ask(prompt), this.messages) === 'yes';
  }

  /** Asks for one of a list, by its number or the start of its name. An empty answer chooses nothing. */
  async choose<Item>(
    items: readonly Item[],
    nameOf: (item: Item) => string,
    prompt = this.messages.plain.choosing.prompt,
    detailOf?: (item: Item) => string | undefined,
  ): Promise<Item | undefined> {
    const { labelled, noSuchItem, severalItems } = this.messages.plain.choosing;
    const describe = (item: Item): string => {
      const detail = detailOf?.(item);
      return detail ? labelled(nameOf(item), detail) : nameOf(item);
    };
    this.print(...numbered(items.map(describe)), '');
    for (;;) {
      const answer = await this.ask(prompt);
      if (answer === '') return undefined;
      const [item, another] = /^\d+$/.test(answer)
        ? [items[Number(answer) - 1]]
        : named(items, nameOf, answer);
      if (item !== undefined && another === undefined) return item;
      this.printError(another ? severalItems(items.length) : noSuchItem(items.length));
    }
  }

  /** Reads a line without showing it. The prompt goes with the errors, so that output can be captured. */
  async askSecret(prompt: string): Promise<string> {
    const { isTyped, errors } = this.streams;
    // Line editing stops the terminal's own echo, and it has no output in which to echo.
    if (isTyped) this.#open(true);
    errors.write(prompt);
    const line = await this.read();
    errors.write('\n');
    if (isTyped) this.close();
    if (typeof line === 'string') return line;
    throw new InputEnded({ code: 'inputEndedBeforeWord' });
  }

  /** Reads the next line. It gives `undefined` once the input has ended, and `null` if `until` comes first. */
  async read(until?: Promise<void>): Promise<string | null | undefined> {
    const takeOvers = this.#takeOvers;
    this.#awaited ??= (this.#reader?.lines ?? this.#open(false)).next();
    const next = await (until ? Promise.race([until, this.#awaited]) : this.#awaited);
    if (takeOvers !== this.#takeOvers) return new Promise(() => {});
    if (!next) return null;
    this.#awaited = undefined;
    return next.done ? undefined : printable(next.value);
  }

  /** Leaves whatever is waiting for a line to wait for ever, so that a last question can be asked. */
  takeOver(): void {
    this.#takeOvers++;
    this.close();
  }

  close(): void {
    this.#reader?.source.close();
    this.#reader = undefined;
    this.#awaited = undefined;
  }

  #open(terminal: boolean): AsyncIterator<string> {
    this.close();
    const { input } = this.streams;
    const source = createInterface({ input, terminal, crlfDelay: Number.POSITIVE_INFINITY });
    // With line editing on, Ctrl+C arrives as a key. Whoever owns the stream knows what it should do.
    source.on('SIGINT', () => input.emit('interrupt'));
    this.#reader = { source, lines: source[Symbol.asyncIterator]() };
    return this.#reader.lines;
  }
}

export function numbered(texts: readonly string[]): string[] {
  return texts.map((text, index) => `${index + 1}. ${text}`);
}

/** A whole name is preferred, then the start of a name, and then the start of a later word. */
function named<Item>(items: readonly Item[], nameOf: (item: Item) => string, answer: string): Item[] {
  const wanted = folded(answer);
  const those = (fits: (name: string) => boolean): Item[] =>
    items.filter((item) => fits(folded(nameOf(item))));
  const tiers = [
    those((name) => name === wanted),
    those((name) => name.startsWith(wanted)),
    those((name) => name.includes(` ${wanted}`)),
  ];
  return tiers.find((tier) => tier.length > 0) ?? [];
}

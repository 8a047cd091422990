import type { Socket } from 'node:net';
import { PassThrough, Writable } from 'node:stream';
import type { Connection, ServerChannel } from 'ssh2';
import type { Messages } from '../../messages/catalog.ts';
import { tagIn } from '../../messages/locales.ts';
import { type ProblemFacts, problemText } from '../../messages/problem.ts';
import { Dialogue } from '../../plain/dialogue.ts';
import { Allowance } from '../floods.ts';
import type { Limits } from './limits.ts';
import { boundedLines, EditedLines, type Reader } from './line-input.ts';
import { RemoteTerminal, type WindowSize } from './remote-terminal.ts';

/** A client says this of itself before it opens its shell. */
type ClientInfo = { readonly variables: Record<string, string>; window?: WindowSize };

const VARIABLES =
  /^(LANG|LC_ALL|LC_MESSAGES|LC_CTYPE|COLORTERM|NO_COLOR|FORCE_COLOR|WORDGUESS_SCREEN_READER)$/;
const LONGEST_VALUE = 100;
/** With a packet size of 0, ssh2 would try to send for ever. */
const SMALLEST_PACKET = 256;

/** Waits for a connection's one shell. ssh2 refuses whatever has no handler here: commands, SFTP and all forwarding. */
export function awaitShell(
  client: Connection,
  socket: Socket,
  limits: Limits,
  messages: Messages,
): Promise<Visitor> {
  let sessions = 0;
  let visitor: Visitor | undefined;
  return new Promise((resolve) => {
    client.on('session', (accept, reject) => {
      if (++sessions > limits.requests) return socket.destroy();
      if (visitor) return reject();
      const info: ClientInfo = { variables: {} };
      const session = accept();
      // A request that wants no reply has no way to accept it.
      session.on('env', (agree, _, { key, val }) => {
        if (VARIABLES.test(key)) info.variables[key] = val.slice(0, LONGEST_VALUE);
        agree?.();
      });
      session.on('pty', (agree, _, { term, cols, rows }) => {
        info.variables.TERM = term.slice(0, LONGEST_VALUE);
        info.window = { cols, rows };
        agree?.();
      });
      session.on('window-change', (agree, _, window) => {
        if (info.window) info.window = window;
        visitor?.resize(window);
        agree?.();
      });
      session.on('shell', (open, refuse) => {
        if (visitor) return refuse?.();
        const channel = open();
        if (!(packetSizeOf(channel) >= SMALLEST_PACKET)) return socket.destroy();
        // By then the client has shown all that it was sent. ssh2 has yet to send its own reply.
        session.on('close', () => setImmediate(() => socket.destroySoon()));
        visitor = new Visitor(channel, socket, info, limits, messages);
        resolve(visitor);
      });
    });
  });
}

function packetSizeOf({ outgoing }: ServerChannel): number {
  return (outgoing as { packetSize: number }).packetSize;
}

/** A visitor is somebody connected by ssh. They have a full-screen terminal or, failing that, only a dialogue. */
export class Visitor {
  readonly terminal: RemoteTerminal | undefined;
  readonly dialogue: Dialogue;
  /** Their shell asks for this language, if it sent one. */
  readonly tag: string | undefined;
  readonly #editor: EditedLines | undefined;
  readonly #channel: ServerChannel;
  readonly #socket: Socket;
  readonly #limits: Limits;
  readonly #isRaw: boolean;
  readonly #leaving = new AbortController();
  readonly #deadline: NodeJS.Timeout;
  #isSeated = false;
  #isDismissed = false;

  constructor(
    channel: ServerChannel,
    socket: Socket,
    { variables, window }: ClientInfo,
    limits: Limits,
    messages: Messages,
  ) {
    this.tag = tagIn(variables);
    this.#channel = channel;
    this.#socket = socket;
    this.#limits = limits;
    this.#isRaw = window !== undefined;
    const leave = (): void => this.#leaving.abort();
    const client = { send: this.#send.bind(this), leave };
    const input = new PassThrough();
    const isSpoken = !!variables.WORDGUESS_SCREEN_READER;
    if (window && variables.TERM !== 'dumb' && !isSpoken) {
      this.terminal = new RemoteTerminal(client, variables, window, limits.window);
    } else if (window) {
      this.#editor = new EditedLines(input, client, limits.line);
      this.#editor.resize(window);
    }

    const output = new Writable({
      decodeStrings: false,
      write: (text: string, _, done) => {
        this.#print(text);
        this.#editor?.follow(text);
        done();
      },
    });
    this.dialogue = new Dialogue(
      { input, output, errors: output, isTyped: this.#isRaw, isSpoken, editor: this.#editor },
      messages,
    );
    this.#listen(this.terminal ?? this.#editor ?? boundedLines(input, limits.line));

    this.#deadline = setTimeout(() => this.refuse({ code: 'noNameInTime' }), limits.timeToGiveName);
    socket.on('close', () => {
      clearTimeout(this.#deadline);
      leave();
    });
  }

  get hasFullScreen(): boolean {
    return this.terminal !== undefined;
  }

  /** Aborts when they drop, press Ctrl+C or are dismissed. */
  get gone(): AbortSignal {
    return this.#leaving.signal;
  }

  get isSeated(): boolean {
    return this.#isSeated;
  }

  /** A visitor who has no seat in time is dismissed. */
  markSeated(): void {
    this.#isSeated = true;
    clearTimeout(this.#deadline);
  }

  resize(window: WindowSize): void {
    (this.terminal ?? this.#editor)?.resize(window);
  }

  /** Gives their terminal back, prints some last lines on it, and ends their ssh with this exit code. */
  dismiss(lines: readonly string[], exitCode = 0): void {
    if (this.#isDismissed) return;
    this.terminal?.giveBack();
    this.#print(lines.map((line) => `${line}\n`).join(''));
    this.#isDismissed = true;
    this.#channel.exit(exitCode);
    this.#channel.end();
    this.#leaving.abort();
    setTimeout(() => this.#socket.destroy(), this.#limits.timeToSayGoodbye).unref();
  }

  /** Dismisses them with the reason, on a line of its own. */
  refuse(problem: ProblemFacts): void {
    this.dismiss(['', problemText(problem, this.dialogue.messages)], 1);
  }

  #listen(reader: Reader): void {
    const { keys, text, inputPeriod } = this.#limits;
    const [keysLeft, textLeft] = [new Allowance(keys, inputPeriod), new Allowance(text, inputPeriod)];
    this.#channel
      .on('data', (typed: string) => {
        if (this.gone.aborted) return;
        // A run of text costs the host no more than one key does.
        const pressed = Math.max(1, typed.match(/\p{Cc}/gu)?.length ?? 0);
        if (keysLeft.spend(pressed) && textLeft.spend(Buffer.byteLength(typed))) reader.push(typed);
        else this.refuse({ code: 'tooMuchInput' });
      })
      .on('end', () => reader.end())
      .on('error', () => this.#socket.destroy())
      .setEncoding('utf8');
  }

  #print(text: string): void {
    this.#send(this.#isRaw ? text.replaceAll('\n', '\r\n') : text);
  }

  /** Calls `onSent` once both the client's window and the network can take more. */
  #send(text: string, onSent?: () => void): void {
    const socket = this.#socket;
    if (this.#isDismissed || !this.#channel.writable || socket.destroyed) return;
    this.#channel.write(text, () => {
      if (onSent && socket.writableNeedDrain) socket.once('drain', onSent);
      else onSent?.();
    });
    if (this.#channel.writableLength + socket.writableLength > this.#limits.backlog) socket.destroy();
  }
}

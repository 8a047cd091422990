import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { type IPty, spawn } from '@lydell/node-pty';

const GIVE_UP_AFTER = 60_000;

/** Somewhere to type, timed by its output. */
export class Screen {
  readonly #send: (keys: string) => void;
  #since: number;
  #onOutput = (): void => {};
  /** What it has written since it started, or since the last key. */
  output = '';

  constructor(send: (keys: string) => void, since = performance.now()) {
    this.#send = send;
    this.#since = since;
  }

  take(text: string): void {
    this.output += text;
    this.#onOutput();
  }

  press(keys: string): this {
    this.output = '';
    this.#since = performance.now();
    if (keys) this.#send(keys);
    return this;
  }

  /** Milliseconds from the start, or from the last key, until the output matches. */
  until(pattern: RegExp): Promise<number> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`Never saw ${pattern} in: ${this.output}`)),
        GIVE_UP_AFTER,
      );
      this.#onOutput = () => {
        const now = performance.now();
        if (!pattern.test(stripVTControlCharacters(this.output))) return;
        clearTimeout(timer);
        resolve(now - this.#since);
      };
      this.#onOutput();
    });
  }
}

/** A program on a pseudo-terminal. */
export class Run extends Screen {
  readonly #pty: IPty;
  readonly #exited: Promise<unknown>;

  constructor([program = '', ...args]: string[], home: string, [cols, rows] = [80, 24]) {
    // A bare environment: NODE_EXTRA_CA_CERTS alone would make Node start several times slower.
    const env = {
      PATH: process.env.PATH ?? '',
      LANG: 'C.UTF-8',
      TERM: 'xterm-256color',
      WORDGUESS_HOME: home,
    };
    const since = performance.now();
    const pty = spawn(program, args, { cols, rows, env });
    super((keys) => pty.write(keys), since);
    this.#pty = pty;
    this.#exited = new Promise((resolve) => this.#pty.onExit(resolve));
    this.#pty.onData((text) => this.take(text));
  }

  /** A number from the process's status, or NaN where the system has no /proc. */
  status(field: 'VmHWM' | 'voluntary_ctxt_switches'): number {
    try {
      return Number(
        new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(
          readFileSync(`/proc/${this.#pty.pid}/status`, 'utf8'),
        )?.[1],
      );
    } catch {
      return Number.NaN;
    }
  }

  get peakMegabytes(): number {
    return this.status('VmHWM') / 1024;
  }

  async stop(): Promise<void> {
    this.#pty.kill();
    await this.#exited;
  }
}

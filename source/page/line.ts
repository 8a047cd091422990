import { type Greeting, HEARTBEAT, type Report, type Request, SOCKET_PATH, WRONG_CODE } from './protocol.ts';

type Listener = {
  onReport(report: Report): void;
  /** Unless the code was wrong, the line is already trying again. */
  onCut(isCodeWrong: boolean): void;
};

const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 2000;

/** A socket to the host, opened again whenever it ends or falls silent. */
export class Line {
  readonly #greeting: Greeting;
  readonly #listener: Listener;
  readonly #stopped = new AbortController();
  #socket?: WebSocket;
  #timer?: number;
  #pause = FIRST_PAUSE;
  #heardAt = 0;

  constructor(code: string, listener: Listener) {
    this.#greeting = { code };
    this.#listener = listener;
    const { signal } = this.#stopped;
    // A locked phone stops its timers, and can wake with a socket that is dead and still open.
    const wake = (): void => {
      if (document.hidden || Date.now() - this.#heardAt < HEARTBEAT) return;
      this.#listener.onCut(false);
      this.#open();
    };
    document.addEventListener('visibilitychange', wake, { signal });
    window.addEventListener('online', wake, { signal });
    this.#open();
  }

  send(request: Request): void {
    this.#socket?.send(JSON.stringify(request));
    this.#expectWithin(HEARTBEAT);
  }

  stop(): void {
    this.#stopped.abort();
    this.#close();
  }

  #open(): void {
    this.#close();
    const socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}`);
    this.#socket = socket;
    this.#expectWithin(2 * HEARTBEAT);
    socket.onopen = () => socket.send(JSON.stringify(this.#greeting));
    socket.onclose = ({ code }) => this.#cut(code === WRONG_CODE);
    socket.onmessage = ({ data }) => {
      this.#heardAt = Date.now();
      this.#pause = FIRST_PAUSE;
      this.#expectWithin(2 * HEARTBEAT);
      this.#listener.onReport(JSON.parse(data));
    };
  }

  #cut(isCodeWrong: boolean): void {
    this.#close();
    if (isCodeWrong) this.stop();
    else this.#timer = window.setTimeout(() => this.#open(), this.#pause);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
    this.#listener.onCut(isCodeWrong);
  }

  #expectWithin(time: number): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#cut(false), time);
  }

  #close(): void {
    clearTimeout(this.#timer);
    this.#heardAt = 0;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}

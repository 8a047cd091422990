import type { Delivery } from '../match/snapshot.ts';
import type { Device, Socket } from './device.ts';
import { type Greeting, HEARTBEAT, type HostMessage, WRONG_CODE } from './protocol.ts';

/**
 * A connection is `blocked` when no socket has opened at all for some time, although the page came.
 * It goes on trying after any failure but `wrong-code`.
 */
export type Failure = 'lost' | 'blocked' | 'wrong-code';

type Listener = {
  onMessage(message: HostMessage): void;
  onFailure(failure: Failure): void;
};

/** These times are in milliseconds. */
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 2000;
const TIME_TO_OPEN = 6000;

/** A socket to the host, which is opened again whenever it ends or falls silent. */
export class Connection {
  readonly #device: Device;
  readonly #greeting: Greeting;
  readonly #listener: Listener;
  readonly #stopWatching: () => void;
  readonly #cancelBlocked: () => void;
  #cancelTimer?: () => void;
  #socket?: Socket;
  #isBlocked = false;
  #pause = FIRST_PAUSE;
  #heardAt?: number;

  constructor(device: Device, code: string, listener: Listener) {
    this.#device = device;
    this.#greeting = { code };
    this.#listener = listener;
    this.#stopWatching = device.onWake(() => this.#wake());
    this.#cancelBlocked = device.setTimer(() => {
      this.#isBlocked = true;
      listener.onFailure('blocked');
    }, TIME_TO_OPEN);
    this.#open();
  }

  send(message: Delivery): void {
    this.#socket?.send(JSON.stringify(message));
    this.#expectWithin(HEARTBEAT);
  }

  stop(): void {
    this.#stopWatching();
    this.#cancelBlocked();
    this.#close();
  }

  /** A locked phone stops its timers, and can wake with a socket that is dead and still open. */
  #wake(): void {
    if (this.#heardAt !== undefined && this.#device.now() - this.#heardAt < HEARTBEAT) return;
    this.#reportLoss();
    this.#open();
  }

  #open(): void {
    this.#close();
    try {
      this.#listenTo(this.#device.openSocket());
    } catch {
      // Safari throws where other browsers close a socket that they forbid.
      this.#retry();
    }
  }

  #listenTo(socket: Socket): void {
    this.#socket = socket;
    this.#expectWithin(2 * HEARTBEAT);
    socket.onopen = () => {
      this.#cancelBlocked();
      this.#isBlocked = false;
      socket.send(JSON.stringify(this.#greeting));
    };
    socket.onclose = ({ code }) => (code === WRONG_CODE ? this.#giveUp() : this.#retry());
    socket.onmessage = ({ data }) => {
      this.#heardAt = this.#device.now();
      this.#pause = FIRST_PAUSE;
      this.#expectWithin(2 * HEARTBEAT);
      this.#listener.onMessage(JSON.parse(data));
    };
  }

  #giveUp(): void {
    this.stop();
    this.#listener.onFailure('wrong-code');
  }

  #retry(): void {
    this.#close();
    this.#cancelTimer = this.#device.setTimer(() => this.#open(), this.#pause);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
    this.#reportLoss();
  }

  #reportLoss(): void {
    this.#listener.onFailure(this.#isBlocked ? 'blocked' : 'lost');
  }

  #expectWithin(time: number): void {
    this.#cancelTimer?.();
    this.#cancelTimer = this.#device.setTimer(() => this.#retry(), time);
  }

  #close(): void {
    this.#cancelTimer?.();
    this.#heardAt = undefined;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}

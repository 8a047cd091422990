import type { ProblemFacts } from '../messages/problem.ts';
import type { Member } from './members.ts';
import type { Delivery, Door, Gone, Snapshot } from './snapshot.ts';
import { Timer } from './timer.ts';

/** Each screen has a connection to the room. A guest is `outside` until they have a seat, and again once they have gone. */
export type Connection = {
  readonly hasFullScreen: boolean;
  readonly listeners: Set<() => void>;
  /** Guests' connections are numbered in the order in which they opened. */
  readonly number: number;
  /** This is the last that a page sent at the door. */
  delivery?: Delivery;
  member?: Member;
  outside?: Door | Gone;
  problem?: ProblemFacts;
  snapshot?: Snapshot;
};

/** This many milliseconds pass between telling one bystander and the next, and between the host's updates. */
const GAPS = { guest: 25, host: 150 };

/** Tells screens that their snapshots have changed, and spreads out the ones that can wait. */
export class Notifier {
  readonly #host: Connection;
  readonly #stale = new Set<Connection>();
  readonly #guestTimer = new Timer();
  readonly #hostTimer = new Timer();

  constructor(host: Connection) {
    this.#host = host;
  }

  now(connection: Connection): void {
    this.#stale.delete(connection);
    if (connection === this.#host) this.#hostTimer.cancel();
    connection.snapshot = undefined;
    for (const listener of [...connection.listeners]) listener();
  }

  soon(connection: Connection): void {
    if (connection === this.#host) this.#hostTimer.set('host', GAPS.host, () => this.now(connection));
    else this.#stale.add(connection);
    this.#notifyNextGuest();
  }

  stop(): void {
    this.#guestTimer.cancel();
    this.#hostTimer.cancel();
  }

  #notifyNextGuest(): void {
    if (this.#stale.size === 0) return;
    this.#guestTimer.set('guest', GAPS.guest, () => {
      const [next] = this.#stale;
      if (next) this.now(next);
      this.#notifyNextGuest();
    });
  }
}

import type { WebSocket } from 'ws';
import type { GuestLink, Snapshot } from '../../match/snapshot.ts';
import type { HostMessage } from '../../page/protocol.ts';
import { deliveryIn } from './parse.ts';

/** Passes the deliveries of a page that has given the code to its link, and the link's snapshots back. */
export class WebGuest {
  readonly #socket: WebSocket;
  readonly #link: GuestLink;
  #shown?: Snapshot;
  #counted?: Record<string, boolean>;
  #isSending = false;

  constructor(socket: WebSocket, link: GuestLink) {
    this.#socket = socket;
    this.#link = link;
    const stop = link.subscribe(() => this.#reportSoon());
    socket.on('close', () => {
      stop();
      link.leave();
    });
    this.#reportSoon();
  }

  get isInRoom(): boolean {
    return this.#shown?.room !== undefined;
  }

  /** Says whether the message was a delivery at all. */
  take(message: string): boolean {
    const delivery = deliveryIn(message);
    if (!delivery) return false;
    // This is queued before the others hear of the move, so that whoever made it has their answer first.
    this.#reportSoon();
    const hasCounted = this.#link.deliver(delivery);
    if (hasCounted === undefined) this.dismiss();
    else this.#counted = { ...this.#counted, [delivery.id]: hasCounted };
    return true;
  }

  /** The room has said its last, so the snapshot does not wait for its turn. */
  dismiss(): void {
    this.#report();
    this.#socket.close();
  }

  #reportSoon(): void {
    queueMicrotask(() => {
      if (!this.#isSending) this.#report();
    });
  }

  /** One report is on its way at a time, so a slow page misses snapshots and never falls behind. */
  #report(): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    const snapshot = this.#link.snapshot();
    const report: HostMessage = {
      snapshot: snapshot === this.#shown ? undefined : forPage(snapshot),
      counted: this.#counted,
    };
    if (!report.snapshot && !report.counted) return;
    this.#shown = snapshot;
    this.#counted = undefined;
    this.#isSending = true;
    this.#socket.send(JSON.stringify(report), () => {
      this.#isSending = false;
      this.#report();
    });
    if (snapshot.screen.type === 'gone') this.#socket.close();
  }
}

/** A page lists people only in the lobby. In a test, that list would be most of the answer to every typed letter. */
export function forPage(snapshot: Snapshot): Snapshot {
  const { room, screen } = snapshot;
  return room && screen.type !== 'lobby' ? { ...snapshot, room: { ...room, people: [] } } : snapshot;
}

import type { WebSocket } from 'ws';
import type { GuestLink, Snapshot } from '../../match/snapshot.ts';
import type { HostMessage } from '../../page/protocol.ts';
import { requestIn } from './parse.ts';

/** Passes the requests of a page that has given the code to its link, and the link's snapshots back. */
export class WebGuest {
  readonly #socket: WebSocket;
  readonly #link: GuestLink;
  #shown?: Snapshot;
  #done?: number;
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

  /** Says whether the message was a request at all. */
  take(message: string): boolean {
    const request = requestIn(message);
    if (!request) return false;
    this.#done = request.id;
    // This is queued before the others hear of the move, so that whoever made it has their answer first.
    this.#reportSoon();
    if (request.position === this.#link.snapshot().position) this.#link.send(request.intent);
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
      snapshot: snapshot === this.#shown ? undefined : snapshot,
      done: this.#done,
    };
    if (!report.snapshot && report.done === undefined) return;
    this.#shown = snapshot;
    this.#done = undefined;
    this.#isSending = true;
    this.#socket.send(JSON.stringify(report), () => {
      this.#isSending = false;
      this.#report();
    });
    if (snapshot.screen.type === 'gone') this.#socket.close();
  }
}

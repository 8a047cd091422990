import type { Snapshot } from '../match/snapshot.ts';
import type { Messages } from '../messages/catalog.ts';
import { shareLines } from '../messages/results.ts';
import { endingLines } from '../messages/room.ts';

/** Keeps what stays in the terminal after the full screen closes: the last result, and anything made to be shared. */
export class Farewell {
  readonly #kept = new Set<string>();
  #lastResult: string[] = [];

  keep(text: string): void {
    this.#kept.add(text);
  }

  record(snapshot: Snapshot, messages: Messages): void {
    const share = snapshot.screen.type === 'board' ? shareLines(snapshot.screen, messages) : [];
    const lines = endingLines(snapshot, messages).slice(snapshot.screen.type === 'board' ? -1 : 0);
    if (lines.length === 0) return;
    if (share.length > 0) this.keep(share.join('\n'));
    // The usual line would give a daily word away, right under the lines meant for sharing.
    this.#lastResult = share.length > 0 ? [] : lines;
  }

  get lines(): string[] {
    return [...this.#kept, ...this.#lastResult];
  }
}

import type { Result } from '../engine/result.ts';
import { resultLine, shareLines } from '../messages/results.ts';
import type { Origin } from '../progress/origin.ts';

/** What stays in the terminal after the full screen closes: the last result, and anything made to be shared. */
export class Farewell {
  readonly #kept = new Set<string>();
  #lastResult: string[] = [];

  keep(text: string): void {
    this.#kept.add(text);
  }

  report(result: Result, origin: Origin): void {
    const share = shareLines(result, origin);
    if (share.length > 0) this.keep(share.join('\n'));
    // The usual line would give a daily word away, right under the lines meant for sharing.
    this.#lastResult = share.length > 0 ? [] : [resultLine(result, origin)];
  }

  get lines(): string[] {
    return [...this.#kept, ...this.#lastResult];
  }
}

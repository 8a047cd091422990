import type { Result } from '../engine/result.ts';
import type { Context } from '../record/context.ts';
import { resultLine, shareLines } from '../wording/results.ts';

/** What stays in the terminal after the full screen closes: the last result, and anything made to be shared. */
export class Farewell {
  readonly #kept = new Set<string>();
  #lastResult: string[] = [];

  keep(text: string): void {
    this.#kept.add(text);
  }

  report(result: Result, context: Context): void {
    const share = shareLines(result, context);
    if (share.length > 0) this.keep(share.join('\n'));
    // The usual line would give a daily word away, right under the lines meant for sharing.
    this.#lastResult = share.length > 0 ? [] : [resultLine(result, context)];
  }

  get text(): string {
    return [...this.#kept, ...this.#lastResult].map((line) => `${line}\n`).join('');
  }
}

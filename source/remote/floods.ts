import type { Socket } from 'node:net';

/** An allowance limits how much may be spent in each period. */
export class Allowance {
  readonly #most: number;
  readonly #period: number;
  #used = 0;
  #renewal = 0;

  constructor(most: number, period: number) {
    this.#most = most;
    this.#period = period;
  }

  /** Says whether all that was spent in this period is within the allowance. */
  spend(amount: number): boolean {
    const now = performance.now();
    if (now >= this.#renewal) [this.#used, this.#renewal] = [0, now + this.#period];
    this.#used += amount;
    return this.#used <= this.#most;
  }
}

/** Picks the oldest socket of the address that has the most, so that a flood crowds out only its own connections. */
export function oldestOfTheMost(sockets: readonly Socket[]): Socket | undefined {
  const counts = new Map<string | undefined, number>();
  for (const { remoteAddress } of sockets) counts.set(remoteAddress, (counts.get(remoteAddress) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return sockets.find(({ remoteAddress }) => counts.get(remoteAddress) === most);
}

import { createHash, timingSafeEqual } from 'node:crypto';
import { isIPv6 } from 'node:net';

export const GATE_LIMITS = {
  /** This many wrong codes from one address are answered at once. A right code is never counted. */
  wrongCodes: 20,
  /** One wrong code is forgiven in each such time, in milliseconds. */
  forgiveness: 1000,
  /** This many tries may wait at one address. One more is refused unread. */
  waiting: 500,
};

export type GateLimits = typeof GATE_LIMITS;

type CodeAttempt = { readonly isRight: boolean; readonly answer: (isRight: boolean) => void };
type Queue = { wrongCodes: number; readonly tries: Set<CodeAttempt> };

/**
 * The gate is the one check of the join code. An address that has used up its wrong codes is slowed down but never shut
 * out, since a whole class may share one. Its tries then wait in one queue, right and wrong alike, so that
 * neither more connections nor the time of an answer tell a guesser anything sooner.
 */
export class Gate {
  readonly #digest: Buffer;
  readonly #limits: GateLimits;
  readonly #queues = new Map<string, Queue>();

  constructor(code: string, limits: Partial<GateLimits> = {}) {
    this.#digest = digestOf(code);
    this.#limits = { ...GATE_LIMITS, ...limits };
  }

  /** `signal` should abort when the connection ends. The try then leaves the queue, and the answer is no. */
  check(address: string | undefined, given: string, signal?: AbortSignal): Promise<boolean> {
    const queue = this.#queueAt(networkOf(address ?? ''));
    if (signal?.aborted || queue.tries.size >= this.#limits.waiting) return Promise.resolve(false);
    return new Promise((resolve) => {
      const withdraw = (): void => attempt.answer(false);
      const attempt: CodeAttempt = {
        isRight: timingSafeEqual(this.#digest, digestOf(given)),
        answer(isRight) {
          queue.tries.delete(attempt);
          signal?.removeEventListener('abort', withdraw);
          resolve(isRight);
        },
      };
      signal?.addEventListener('abort', withdraw);
      queue.tries.add(attempt);
      this.#serve(queue);
    });
  }

  #serve(queue: Queue): void {
    for (const { isRight, answer } of queue.tries) {
      if (queue.wrongCodes >= this.#limits.wrongCodes) return;
      if (!isRight) queue.wrongCodes++;
      answer(isRight);
    }
  }

  /** A queue lasts until all its wrong codes are forgiven. */
  #queueAt(network: string): Queue {
    const known = this.#queues.get(network);
    if (known) return known;
    const queue: Queue = { wrongCodes: 0, tries: new Set() };
    this.#queues.set(network, queue);
    const timer = setInterval(() => {
      queue.wrongCodes--;
      this.#serve(queue);
      if (queue.wrongCodes > 0) return;
      clearInterval(timer);
      this.#queues.delete(network);
    }, this.#limits.forgiveness).unref();
    return queue;
  }
}

/** Digests are compared, so that the time taken tells nothing of the code, not even its length. */
function digestOf(code: string): Buffer {
  const words = code.toLowerCase().match(/[^\s\p{Pd}]+/gu) ?? [];
  return createHash('sha256').update(words.join('-')).digest();
}

/** With version 6, one computer can take any address that begins with the same four groups. */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address.replace(/^::ffff:/, '');
  const [head = [], tail = []] = address.split('::').map((half) => (half ? half.split(':') : []));
  return [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4).join(':');
}

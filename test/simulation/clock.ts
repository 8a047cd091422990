/** Puts values in place of an object's own, and gives the way to put those back. */
export function replace(target, values) {
  const before = Object.keys(values).map((key) => [key, Object.getOwnPropertyDescriptor(target, key)]);
  for (const [key, value] of Object.entries(values))
    Object.defineProperty(target, key, { value, configurable: true, writable: true });
  return () => {
    for (const [key, own] of before) own ? Object.defineProperty(target, key, own) : delete target[key];
  };
}

const EPOCH = Date.parse('2026-06-15T09:00:00Z');

/** Time passes only in `advance`. Once it is installed, the global timers and random numbers are the host's. */
export class Clock {
  now = 0;
  /** It wraps each piece of work, so that a crash can happen inside any of them. */
  guard = (work) => work();
  #timers = [];
  #microtasks = [];

  date = () => new Date(EPOCH + this.now++);

  install(random) {
    const below = (limit) => Math.floor(random() * limit);
    const undo = [
      replace(globalThis, {
        setTimeout: (run, delay) => this.after(delay, run, 'host'),
        clearTimeout: (timer) => timer?.cancel?.(),
        queueMicrotask: (run) => this.#microtasks.push(run),
      }),
      replace(performance, { now: () => this.now }),
      replace(Math, { random }),
      replace(crypto, {
        getRandomValues: (numbers) => numbers.fill(below(2 ** 32)),
        randomUUID: () => Array.from({ length: 36 }, () => below(16).toString(16)).join(''),
      }),
    ];
    return () => undo.map((one) => one());
  }

  after(delay, run, owner) {
    const cancel = () => {
      this.#timers = this.#timers.filter((other) => other !== timer);
    };
    const timer = { at: this.now + Math.ceil(delay), run, owner, cancel, unref: () => timer };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return timer;
  }

  /** Runs some work as one turn of the event loop. */
  run(work) {
    this.guard(() => {
      work();
      while (this.#microtasks.length > 0) this.#microtasks.shift()();
    });
  }

  advance(time) {
    const end = this.now + time;
    while (this.#timers[0]?.at <= end) {
      const { at, run } = this.#timers.shift();
      this.now = Math.max(this.now, at);
      this.run(run);
    }
    this.now = Math.max(this.now, end);
  }

  stopHost() {
    this.#timers = this.#timers.filter(({ owner }) => owner !== 'host');
    this.#microtasks = [];
  }
}

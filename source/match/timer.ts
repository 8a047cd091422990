/** A timer runs one wait at a time. Timers go by a monotonic clock, so setting the time of day disturbs none. */
export class Timer {
  #name: string | undefined;
  #timer: NodeJS.Timeout | undefined;

  get name(): string | undefined {
    return this.#name;
  }

  /** A wait of that name which is already running goes on, or guests who come and go could stretch it. */
  set(name: string, wait: number, onEnd: () => void): void {
    if (this.#name === name) return;
    this.cancel();
    this.#name = name;
    this.#timer = setTimeout(() => {
      this.#name = undefined;
      onEnd();
    }, wait);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#name = undefined;
  }
}

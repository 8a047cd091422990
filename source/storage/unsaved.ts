import type { ProblemFacts } from '../messages/problem.ts';

export type Failure = Omit<ProblemFacts<'cannotSave'>, 'code'>;

/** A job brings one file up to date. */
type Job = {
  /** It throws if the disk refuses. */
  write(): void;
  /** Gives the whole file as it should be, to be written somewhere else. */
  file(): { readonly name: string; readonly text: string };
};

/** Unsaved work needs this much of its folder. */
type Folder = {
  failureOf(write: () => void): Failure | undefined;
  /** Gives the full path of the other folder, or throws a `Problem`. */
  writeElsewhere(typedPath: string, files: () => ReturnType<Job['file']>[]): string;
};

/** The disk is tried again after this many milliseconds. */
const RETRY_WAIT = 2000;

/** Holds the games and rooms that the disk has refused, and goes on trying until it takes them. */
export class Unsaved {
  readonly #folder: Folder;
  readonly #jobs = new Map<string, Job & { readonly failure: Failure }>();
  readonly #listeners = new Set<() => void>();
  #timer: NodeJS.Timeout | undefined;

  constructor(folder: Folder) {
    this.#folder = folder;
  }

  /** It is present for as long as anything is unsaved, and stays the same object while its job is waiting. */
  get failure(): Failure | undefined {
    const [job] = this.#jobs.values();
    return job?.failure;
  }

  /** The listener hears whenever `failure` changes. It gives the way to stop. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Runs a job now. If it fails, it waits in the place of any earlier job with that key. */
  save(key: string, job: Job): void {
    const failure = this.#folder.failureOf(job.write);
    if (!failure) this.forget((other) => other === key);
    else
      this.#change(() => this.#jobs.set(key, { ...job, failure: this.#jobs.get(key)?.failure ?? failure }));
  }

  /** Says whether everything is now saved. */
  retry(): boolean {
    for (const [key, job] of [...this.#jobs]) this.save(key, job);
    return this.#jobs.size === 0;
  }

  /** What has been erased must not be written after all. */
  forget(isErased: (key: string) => boolean): void {
    this.#change(() => {
      for (const key of this.#jobs.keys()) if (isErased(key)) this.#jobs.delete(key);
    });
  }

  /** Writes all that is unsaved to another data folder, and gives its full path. It may throw a `Problem`. */
  copyTo(typedPath: string): string {
    return this.#folder.writeElsewhere(typedPath, () => Array.from(this.#jobs.values(), (job) => job.file()));
  }

  #change(change: () => void): void {
    const before = this.failure;
    change();
    if (this.#jobs.size > 0) this.#timer ??= setTimeout(() => this.#onTimer(), RETRY_WAIT).unref();
    if (this.failure === before) return;
    // A game is saved in the middle of an action, when no screen may look at it yet.
    queueMicrotask(() => {
      for (const listener of [...this.#listeners]) listener();
    });
  }

  #onTimer(): void {
    this.#timer = undefined;
    this.retry();
  }
}

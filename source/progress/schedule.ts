import { type FSRSState, fsrs, Rating } from 'ts-fsrs';

export type Grade = 'again' | 'hard' | 'good';

const RATINGS = { again: Rating.Again, hard: Rating.Hard, good: Rating.Good };
// A word that is missed comes back within its sitting, so the library's steps of minutes are not wanted.
const MODEL = fsrs({ enable_fuzz: false, enable_short_term: false });

/**
 * What FSRS makes of a run of reviews, each some days after the last. Words with the same run share one
 * `Memory`, and the library's cards and dates are passed by: they would take a second for 50,000 reviews.
 */
export class Memory {
  readonly #before: FSRSState | null;
  readonly #days: number;
  readonly #rating: Rating;
  #state: FSRSState | undefined;
  #sequels: Record<number, Memory> | undefined;
  #interval: number | undefined;

  /** With no arguments, that of a new word. */
  constructor(before: FSRSState | null = null, days = 0, rating = Rating.Manual) {
    this.#before = before;
    this.#days = days;
    this.#rating = rating;
  }

  after(days: number, grade: Grade): Memory {
    if (this.#rating !== Rating.Manual) this.#state ??= this.#stateFor(this.#rating);
    const key = days * Rating.Easy + RATINGS[grade];
    this.#sequels ??= {};
    this.#sequels[key] ??= new Memory(this.#state, days, RATINGS[grade]);
    return this.#sequels[key];
  }

  /** Days from the last review to the next. As in the library, a better grade always waits longer. */
  get interval(): number {
    if (this.#interval !== undefined) return this.#interval;
    const wait = (rating: Rating): number =>
      MODEL.next_interval(this.#stateFor(rating).stability, this.#days);
    const hard = wait(Rating.Hard);
    this.#interval = Math.min(wait(Rating.Again), hard);
    if (this.#rating >= Rating.Hard) this.#interval = Math.max(hard, this.#interval + 1);
    if (this.#rating >= Rating.Good) this.#interval = Math.max(wait(Rating.Good), this.#interval + 1);
    return this.#interval;
  }

  #stateFor(rating: Rating): FSRSState {
    return MODEL.next_state(this.#before, this.#days, rating);
  }
}

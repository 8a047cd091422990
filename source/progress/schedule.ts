import { type FSRSState, fsrs, Rating } from 'ts-fsrs';

export type Recall = 'again' | 'hard' | 'good';

const RATINGS = { again: Rating.Again, hard: Rating.Hard, good: Rating.Good };
// A word that is missed comes back within its sitting, so the library's steps of minutes are not wanted.
const MODEL = fsrs({ enable_fuzz: false, enable_short_term: false });

/**
 * A memory is what FSRS makes of a run of reviews, each some days after the last. Words with the same run share one
 * `Memory`, and the library's cards and dates are passed by: they would take a second for 50,000 reviews.
 */
export class Memory {
  readonly #before: FSRSState | null;
  readonly #days: number;
  readonly #grade: Recall | undefined;
  #state: FSRSState | undefined;
  #nextMemories: Memory[] | undefined;
  #interval: number | undefined;

  /** With no arguments, it is the memory of a new word. */
  constructor(before: FSRSState | null = null, days = 0, grade?: Recall) {
    this.#before = before;
    this.#days = days;
    this.#grade = grade;
  }

  after(days: number, grade: Recall): Memory {
    const known = this.#nextMemories?.find((other) => other.#days === days && other.#grade === grade);
    if (known) return known;
    const next = new Memory(this.#grade && this.#stateFor(this.#grade), days, grade);
    if (!this.#nextMemories?.push(next)) this.#nextMemories = [next];
    return next;
  }

  /** Gives the same run with another grade for its last review. */
  instead(grade: Recall): Memory {
    return new Memory(this.#before, this.#days, grade);
  }

  /** Counts the days from the last review to the next. As in the library, a better grade always waits longer. */
  get interval(): number {
    if (this.#interval !== undefined) return this.#interval;
    const wait = (grade: Recall): number => MODEL.next_interval(this.#stateFor(grade).stability, this.#days);
    const hard = wait('hard');
    this.#interval = Math.min(wait('again'), hard);
    if (this.#grade !== 'again') this.#interval = Math.max(hard, this.#interval + 1);
    if (this.#grade === 'good') this.#interval = Math.max(wait('good'), this.#interval + 1);
    return this.#interval;
  }

  /** This equals `interval >= days`, but mostly skips the other grades, which move it by two days at most. */
  lasts(days: number): boolean {
    const own = MODEL.next_interval(this.stability, this.#days);
    if (own + 2 < days) return false;
    return (own >= days && this.#grade !== 'again') || this.interval >= days;
  }

  /** Stability is in days. The lower it is, the weaker the word. */
  get stability(): number {
    return this.#grade ? this.#stateFor(this.#grade).stability : 0;
  }

  #stateFor(grade: Recall): FSRSState {
    if (grade !== this.#grade) return MODEL.next_state(this.#before, this.#days, RATINGS[grade]);
    this.#state ??= MODEL.next_state(this.#before, this.#days, RATINGS[grade]);
    return this.#state;
  }
}

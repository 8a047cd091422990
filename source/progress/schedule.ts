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
  readonly #grade: Grade | undefined;
  #state: FSRSState | undefined;
  #sequels: Memory[] | undefined;
  #interval: number | undefined;

  /** With no arguments, that of a new word. */
  constructor(before: FSRSState | null = null, days = 0, grade?: Grade) {
    this.#before = before;
    this.#days = days;
    this.#grade = grade;
  }

  after(days: number, grade: Grade): Memory {
    const known = this.#sequels?.find((other) => other.#days === days && other.#grade === grade);
    if (known) return known;
    const sequel = new Memory(this.#grade && this.#stateFor(this.#grade), days, grade);
    if (!this.#sequels?.push(sequel)) this.#sequels = [sequel];
    return sequel;
  }

  /** The same run, had its last review gone otherwise. */
  instead(grade: Grade): Memory {
    return new Memory(this.#before, this.#days, grade);
  }

  /** Days from the last review to the next. As in the library, a better grade always waits longer. */
  get interval(): number {
    if (this.#interval !== undefined) return this.#interval;
    const wait = (grade: Grade): number => MODEL.next_interval(this.#stateFor(grade).stability, this.#days);
    const hard = wait('hard');
    this.#interval = Math.min(wait('again'), hard);
    if (this.#grade !== 'again') this.#interval = Math.max(hard, this.#interval + 1);
    if (this.#grade === 'good') this.#interval = Math.max(wait('good'), this.#interval + 1);
    return this.#interval;
  }

  /** The same as `interval >= days`, mostly without the other grades: they move it by two days at most. */
  lasts(days: number): boolean {
    const own = MODEL.next_interval(this.stability, this.#days);
    if (own + 2 < days) return false;
    return (own >= days && this.#grade !== 'again') || this.interval >= days;
  }

  /** In days: the lower, the weaker the word. */
  get stability(): number {
    return this.#grade ? this.#stateFor(this.#grade).stability : 0;
  }

  #stateFor(grade: Grade): FSRSState {
    if (grade !== this.#grade) return MODEL.next_state(this.#before, this.#days, RATINGS[grade]);
    this.#state ??= MODEL.next_state(this.#before, this.#days, RATINGS[grade]);
    return this.#state;
  }
}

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
  readonly #state: FSRSState | null;
  readonly #review: { readonly before: Memory; readonly days: number; readonly grade: Grade } | undefined;
  #sequels: Map<string, Memory> | undefined;
  #interval: number | undefined;

  /** With no review, it is that of a new word. */
  constructor(review?: { before: Memory; days: number; grade: Grade }) {
    this.#review = review;
    this.#state = review ? MODEL.next_state(review.before.#state, review.days, RATINGS[review.grade]) : null;
  }

  after(days: number, grade: Grade): Memory {
    this.#sequels ??= new Map();
    const key = grade + days;
    let sequel = this.#sequels.get(key);
    if (!sequel) {
      sequel = new Memory({ before: this, days, grade });
      this.#sequels.set(key, sequel);
    }
    return sequel;
  }

  /** Days from the last review to the next. As in the library, a better grade always waits longer. */
  get interval(): number {
    if (this.#interval !== undefined || !this.#review) return this.#interval ?? 0;
    const { before, days, grade } = this.#review;
    const wait = (other: Grade): number =>
      MODEL.next_interval(before.after(days, other).#state?.stability ?? 0, days);
    const again = Math.min(wait('again'), wait('hard'));
    const hard = Math.max(wait('hard'), again + 1);
    this.#interval = grade === 'good' ? Math.max(wait('good'), hard + 1) : { again, hard }[grade];
    return this.#interval;
  }
}

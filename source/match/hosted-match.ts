import { type Action, isOver } from '../engine/game.ts';
import type { Machine } from '../storage/machine.ts';
import type { Adviser } from './adviser.ts';
import { HOST, Match, type Seat, type Viewer, WATCHABLE_PACE } from './match.ts';
import type { Plan } from './plan.ts';

/** Who is following a hosted game. */
export type Audience = {
  readonly away: readonly number[];
  /** A full screen shows only the present. Lines that have been printed stay in view. */
  readonly fullScreens: readonly Viewer[];
  /** The host's input has ended, so nobody is there to pass a turn. */
  readonly isUnattended: boolean;
};

/** In milliseconds. */
const WAITS = {
  /** A finished word stays up this long, whoever presses Enter. */
  shortestShowing: 1500,
  /** And this long, unless the next player has a full screen on which to press Enter. */
  showing: 4000,
  missingPlayer: 30_000,
} as const;

/** A match that keeps several screens in step, and waits for nobody who cannot answer. */
export class HostedMatch extends Match {
  #audience: Audience = { away: [], fullScreens: [], isUnattended: false };
  #shownUntil = 0;
  #due: { readonly name: string; readonly timer: NodeJS.Timeout } | undefined;
  readonly #unsubscribe: () => void;

  constructor(machine: Machine, plan: Plan) {
    // A game with real guests is no script's game, even if the host's input is piped.
    super({ ...machine, records: true }, plan, { isHosted: true });
    this.#unsubscribe = this.subscribe((action) => {
      if (action) this.#onAction();
    });
  }

  setAudience(audience: Audience): void {
    this.#audience = audience;
    this.pace = audience.fullScreens.length > 0 ? WATCHABLE_PACE : 0;
    if (`${audience.away}` !== `${this.away}`) this.setAway(audience.away);
    this.#keepGoing();
  }

  override act(seat: Seat, action: Action): void {
    const wait = this.#shownUntil - Date.now();
    if (action.type !== 'next' || wait <= 0) super.act(seat, action);
    else if (this.allows(seat, action)) this.#schedule('asked', action, wait);
  }

  /** The words that a review would list are from the host's file, and may be still to come. */
  override async adviser(): Promise<Adviser> {
    const adviser = await super.adviser();
    return {
      ...adviser,
      async review(view, signal) {
        const review = await adviser.review(view, signal);
        if (!review.known || review.whose !== 'file') return review;
        return { ...review, guesses: review.guesses.map((guess) => ({ ...guess, wordsLeft: undefined })) };
      },
    };
  }

  /** Nothing more happens by itself. */
  close(): void {
    this.#cancel();
    this.#unsubscribe();
    this.holdComputer();
  }

  #onAction(): void {
    const isShowing = this.game.round.outcome && this.#audience.fullScreens.length > 0;
    this.#shownUntil = isShowing ? Date.now() + WAITS.shortestShowing : 0;
    this.#cancel();
    this.#keepGoing();
  }

  #keepGoing(): void {
    const { away, fullScreens, isUnattended } = this.#audience;
    const { turn, round } = this.game;
    if (isOver(this.game) || this.#due?.name === 'asked') return;
    const othersWait = this.everyone.seats.some((seat) => !away.includes(seat));
    if (round.outcome && fullScreens.length === 0) {
      // Before any line that was typed ahead is read.
      queueMicrotask(() => super.act(HOST, { type: 'next' }));
    } else if (round.outcome && !fullScreens.some(({ seats }) => seats.includes(turn))) {
      this.#schedule('shown', { type: 'next' }, WAITS.showing);
    } else if (!round.outcome && isUnattended && away.includes(turn) && othersWait) {
      this.#schedule('missing', { type: 'pass' }, WAITS.missingPlayer);
    } else this.#cancel();
  }

  /** A wait that is already running is not begun again, or guests who come and go could stretch it. */
  #schedule(name: string, action: Action, wait: number): void {
    if (this.#due?.name === name) return;
    this.#cancel();
    this.#due = { name, timer: setTimeout(() => super.act(HOST, action), wait) };
  }

  #cancel(): void {
    clearTimeout(this.#due?.timer);
    this.#due = undefined;
  }
}

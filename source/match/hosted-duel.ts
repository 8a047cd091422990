import { type Game, isOver, REMOVED } from '../engine/game.ts';
import { waitingFor } from '../messages/hosting.ts';
import { ERASED, peopleAmong } from '../progress/players.ts';
import { Alarm } from './alarm.ts';
import { moveSeenBy, type Viewer } from './board.ts';
import { WATCHABLE_PACE } from './computer.ts';
import type { HostedGame, Part, Stage, Who } from './hosted-game.ts';
import { Match } from './match.ts';
import type { Plan, Services } from './plan.ts';
import type { Intent, Link } from './snapshot.ts';

/** In milliseconds. */
const WAITS = {
  /** A finished word stays up this long, whoever presses Enter. */
  shortestShowing: 1500,
  /** And this long, unless the next player has a full screen on which to press Enter. */
  showing: 4000,
  missingPlayer: 30_000,
} as const;

/** A duel that keeps several screens in step, and waits for nobody who cannot answer. */
export class HostedDuel implements HostedGame {
  readonly #match: Match;
  readonly #stage: Stage;
  readonly #unsubscribe: () => void;
  #shownUntil = 0;
  readonly #alarm = new Alarm();

  constructor(plan: Plan, services: Services, stage: Stage) {
    this.#stage = stage;
    this.#match = new Match(plan, services);
    this.#match.recorder?.save(plan.game);
    this.#setPace();
    this.#unsubscribe = this.#match.subscribe(() => this.#onAction());
  }

  get played(): Game {
    return this.#match.game;
  }

  get players(): readonly string[] {
    const people = peopleAmong(this.played.setup.players, this.#match.plan.origin);
    return people.filter((name) => name !== REMOVED && name !== ERASED);
  }

  get isOver(): boolean {
    return isOver(this.played);
  }

  get ids(): string[] {
    return this.#match.recorder ? [this.#match.recorder.id] : [];
  }

  partFor(who: Who): Part {
    const viewer = this.#viewerOf(who);
    return { ...this.#match.snapshotFor(viewer), waiting: this.#waitingText(viewer) };
  }

  send(who: Who, intent: Intent): void {
    const viewer = this.#viewerOf(who);
    const wait = this.#shownUntil - performance.now();
    if (intent.type !== 'next' || wait <= 0) this.#match.send(viewer, intent);
    else if (this.#match.offers(viewer, 'next'))
      this.#alarm.set('asked', wait, () => this.#match.apply({ type: 'next' }));
  }

  attend(): void {
    this.#setPace();
    this.#keepGoing();
  }

  rename(name: string, to: string): void {
    const seat = this.played.setup.players.indexOf(name);
    if (seat >= 0) this.#match.apply({ type: 'rename', seat, name: to });
  }

  remove(name: string): void {
    const seat = this.played.setup.players.indexOf(name);
    if (seat >= 0) this.#match.apply({ type: 'remove', seat });
  }

  /** The words that a review would list from the host's file may be still to come. */
  async review(who: Who, signal?: AbortSignal): ReturnType<Link['review']> {
    const viewer = this.#viewerOf(who);
    const review = await this.#match.review(signal);
    if (!review?.known) return review;
    const guesses = review.guesses.map((guess) => ({
      ...guess,
      move: moveSeenBy(viewer, guess.move),
      wordsLeft: review.whose === 'file' ? undefined : guess.wordsLeft,
    }));
    return { ...review, guesses };
  }

  close(): void {
    this.#alarm.cancel();
    this.#unsubscribe();
  }

  #seatsOf(names: readonly string[]): number[] {
    return this.#match.everyone.seats.filter((seat) => names.includes(this.played.setup.players[seat] ?? ''));
  }

  get #away(): number[] {
    const here = [...this.#seatsOf(this.#stage.present()), ...this.played.removed];
    return this.#match.everyone.seats.filter((seat) => !here.includes(seat));
  }

  #viewerOf({ names, isHost }: Who): Viewer {
    return { seats: this.#seatsOf(names), isHost, away: this.#away };
  }

  /** The next player has a full screen, on which to press Enter after a word. */
  get #nextCanGoOn(): boolean {
    return this.#stage.fullScreens().some(({ names }) => this.#seatsOf(names).includes(this.played.turn));
  }

  #waitingText({ seats, away }: Viewer): string | undefined {
    const { setup, turn, round } = this.played;
    const waiting = waitingFor(setup.players.slice(turn, turn + 1));
    if (this.isOver || seats.includes(turn)) return undefined;
    if (round.outcome) return this.#nextCanGoOn ? `${waiting} to go on` : undefined;
    return away?.includes(turn) ? `${waiting}, who is away` : waiting;
  }

  #setPace(): void {
    this.#match.pace = this.#stage.fullScreens().length > 0 ? WATCHABLE_PACE : 0;
  }

  #onAction(): void {
    const isShowing = this.played.round.outcome && this.#stage.fullScreens().length > 0;
    this.#shownUntil = isShowing ? performance.now() + WAITS.shortestShowing : 0;
    this.#alarm.cancel();
    this.#stage.changed();
    this.#keepGoing();
  }

  #keepGoing(): void {
    if (this.isOver || this.#alarm.name === 'asked') return;
    const { turn, round } = this.played;
    const othersWait = this.#seatsOf(this.#stage.present()).length > 0;
    if (round.outcome && this.#stage.fullScreens().length === 0) {
      // Before any line that was typed ahead is read.
      queueMicrotask(() => this.#match.apply({ type: 'next' }));
    } else if (round.outcome && !this.#nextCanGoOn) {
      this.#alarm.set('shown', WAITS.showing, () => this.#match.apply({ type: 'next' }));
    } else if (!round.outcome && this.#stage.isUnattended() && this.#away.includes(turn) && othersWait) {
      this.#alarm.set('missing', WAITS.missingPlayer, () => this.#match.apply({ type: 'pass' }));
    } else this.#alarm.cancel();
  }
}

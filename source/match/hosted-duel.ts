import { type Action, type Game, isOver, REMOVED } from '../engine/game.ts';
import { ERASED, peopleAmong } from '../progress/players.ts';
import { moveSeenBy, type Viewer } from './board.ts';
import { WATCHABLE_PACE } from './computer.ts';
import type { Attendee, GameSnapshot, HostedGame, RoomContext } from './hosted-game.ts';
import { Match } from './match.ts';
import type { Plan, Recorder, Services } from './plan.ts';
import type { Intent, Link, Wait, WordGoneBy } from './snapshot.ts';
import { Timer } from './timer.ts';

/** The times are in milliseconds. */
const WAITS = {
  /** A finished word stays up this long, whoever presses Enter. */
  shortestShowing: 1500,
  /** And this long, unless the next player has a full screen on which to press Enter. */
  showing: 4000,
  missingPlayer: 30_000,
} as const;

/** A hosted duel keeps several screens in step, and waits for nobody who cannot answer. */
export class HostedDuel implements HostedGame {
  readonly #match: Match;
  readonly #room: RoomContext;
  readonly #unsubscribe: () => void;
  /** These people have been told that they have no seat. */
  readonly #watchers = new Set<string>();
  #shownUntil = 0;
  readonly #timer = new Timer();

  constructor(plan: Plan, services: Services, room: RoomContext) {
    this.#room = room;
    this.#match = new Match(plan, services);
    this.#setPace();
    this.#unsubscribe = this.#match.subscribe((action) => this.#onAction(action));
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

  get withWork(): readonly string[] {
    return this.isOver && !this.played.endedEarly ? this.players : [];
  }

  get recorders(): Recorder[] {
    return this.#match.recorder ? [this.#match.recorder] : [];
  }

  snapshotFor(attendee: Attendee): GameSnapshot {
    const viewer = this.#viewerOf(attendee);
    const { earlierRounds, turnCount } = this.played;
    const turn = [this.#match.plan.origin.startedAt, earlierRounds.length, turnCount].join();
    return { ...this.#match.snapshotFor(viewer), turn, waiting: this.#waitOf(viewer) };
  }

  send(attendee: Attendee, intent: Intent): void {
    const viewer = this.#viewerOf(attendee);
    const wait = this.#shownUntil - performance.now();
    if (intent.type !== 'next' || wait <= 0) this.#match.send(viewer, intent);
    else if (this.#match.offers(viewer, 'next'))
      this.#timer.set('asked', wait, () => this.#match.apply({ type: 'next' }));
  }

  onPresenceChange(): void {
    // The room's file names the duel by now. Without that, it would be resumed as a duel from one keyboard.
    if (!this.#match.isSaved) this.#match.recorder?.save(this.played);
    this.#greetWatchers();
    this.#setPace();
    this.#scheduleNext();
  }

  rename(name: string, to: string): void {
    if (this.#watchers.delete(name)) this.#watchers.add(to);
    const seat = this.played.setup.players.indexOf(name);
    if (seat >= 0) this.#match.apply({ type: 'rename', seat, name: to });
  }

  remove(name: string, keeps: boolean): void {
    const seat = this.played.setup.players.indexOf(name);
    if (seat >= 0 && !keeps) this.#match.apply({ type: 'remove', seat });
  }

  /** The result of a duel lists its words itself. */
  wordsGoneBy(name: string): WordGoneBy[] {
    const { setup, earlierRounds, round } = this.played;
    const seat = setup.players.indexOf(name);
    if (seat < 0 || this.isOver) return [];
    const own = [...earlierRounds, round].map(({ moves }) => moves.filter(({ player }) => player === seat));
    const words = earlierRounds.map(({ entry }, place) => ({
      number: place + 1,
      word: entry.word,
      points: own[place]?.reduce((sum, { points }) => sum + points, 0) ?? 0,
    }));
    const lastPlayed = own.findLastIndex((moves) => moves.length > 0);
    return words.filter(({ number }) => number > lastPlayed);
  }

  /** The words that a review would list from the host's file may be still to come. */
  async review(attendee: Attendee, signal?: AbortSignal): ReturnType<Link['review']> {
    const viewer = this.#viewerOf(attendee);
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
    this.#timer.cancel();
    this.#unsubscribe();
  }

  #seatsOf(names: readonly string[]): number[] {
    return this.#match.everyone.seats.filter((seat) => names.includes(this.played.setup.players[seat] ?? ''));
  }

  get #away(): number[] {
    const here = [...this.#seatsOf(this.#room.present()), ...this.played.removed];
    return this.#match.everyone.seats.filter((seat) => !here.includes(seat));
  }

  #viewerOf({ names, isHost }: Attendee): Viewer {
    return { seats: this.#seatsOf(names), isHost, away: this.#away };
  }

  /** The next player has a full screen, on which to press Enter after a word. */
  get #nextCanGoOn(): boolean {
    return this.#room.fullScreens().some(({ names }) => this.#seatsOf(names).includes(this.played.turn));
  }

  #waitOf({ seats, away }: Viewer): Wait | undefined {
    const { setup, turn, round } = this.played;
    const name = setup.players[turn] ?? '';
    if (this.isOver || seats.includes(turn)) return undefined;
    if (round.outcome) return this.#nextCanGoOn ? { for: 'nextWord', name } : undefined;
    return away?.includes(turn) ? { for: 'absentPlayer', name } : { for: 'players', names: [name] };
  }

  #greetWatchers(): void {
    const { players } = this.played.setup;
    const newcomers = this.#room
      .present()
      .filter((name) => !players.includes(name) && !this.#watchers.has(name));
    for (const name of newcomers) this.#watchers.add(name);
    this.#room.announce(({ names }) =>
      names.some((name) => newcomers.includes(name)) ? { type: 'watching' } : undefined,
    );
  }

  #setPace(): void {
    this.#match.pace = this.#room.fullScreens().length > 0 ? WATCHABLE_PACE : 0;
  }

  #onAction(action?: Action): void {
    if (action?.type === 'give-up') this.#room.announce(() => ({ type: 'wordGivenUp' }));
    if (action?.type === 'end') this.#room.announce(() => ({ type: 'endedEarly' }));
    const isShowing = this.played.round.outcome && this.#room.fullScreens().length > 0;
    this.#shownUntil = isShowing ? performance.now() + WAITS.shortestShowing : 0;
    this.#timer.cancel();
    this.#room.changed();
    this.#scheduleNext();
  }

  #scheduleNext(): void {
    if (this.isOver || this.#timer.name === 'asked') return;
    const { turn, round } = this.played;
    const othersWait = this.#seatsOf(this.#room.present()).length > 0;
    if (round.outcome && this.#room.fullScreens().length === 0) {
      // Before any line that was typed ahead is read.
      queueMicrotask(() => this.#match.apply({ type: 'next' }));
    } else if (round.outcome && !this.#nextCanGoOn) {
      this.#timer.set('shown', WAITS.showing, () => this.#match.apply({ type: 'next' }));
    } else if (!round.outcome && this.#room.isUnattended() && this.#away.includes(turn) && othersWait) {
      this.#timer.set('missing', WAITS.missingPlayer, () => this.#match.apply({ type: 'pass' }));
    } else this.#timer.cancel();
  }
}

import { type Action, type Game, isOver, play } from '../engine/game.ts';
import { viewOf } from '../engine/view.ts';
import { localDateOf } from '../progress/dates.ts';
import { GameWriter } from '../storage/game-writer.ts';
import type { Machine } from '../storage/machine.ts';
import type { Adviser } from './adviser.ts';
import type { Plan } from './plan.ts';

/** Whoever runs the game. Giving a word up, passing a turn and ending are theirs, and no player's. */
export const HOST = 'host';
export type Seat = number | typeof HOST;

/** Milliseconds for a guess of the computer's, where a full screen has to show each one. */
export const WATCHABLE_PACE = 1100;

/** Who is behind a screen. A watcher has no seats. */
export type Viewer = { readonly seats: readonly number[]; readonly isHost: boolean };

/** Hears each action once it is saved and applied. With no action, it is `away` that has changed. */
export type Subscriber = (action?: Action) => void;

type Options = {
  /** Milliseconds for each of the computer's guesses. */
  readonly pace?: number;
  /** Guests follow it from screens of their own. */
  readonly isHosted?: boolean;
};

/** The only owner of a game in play: it checks each action, saves it, applies it and tells every screen. */
export class Match {
  readonly plan: Plan;
  readonly isHosted: boolean;
  readonly #machine: Machine;
  protected pace: number;
  readonly #writer: GameWriter | undefined;
  readonly #actions: Action[] = [];
  readonly #subscribers = new Set<Subscriber>();
  #game: Game;
  #away: readonly number[] = [];
  #holds = 0;
  #thinking: AbortController | undefined;
  #adviser: Promise<Adviser> | undefined;

  constructor(machine: Machine, plan: Plan, { pace = 0, isHosted = false }: Options = {}) {
    this.plan = plan;
    this.isHosted = isHosted;
    this.#machine = machine;
    this.pace = pace;
    this.#game = plan.game;
    this.#writer = machine.records ? new GameWriter(machine.folder, plan) : undefined;
  }

  get game(): Game {
    return this.#game;
  }

  /** All that has been played since `plan.game`. */
  get actions(): readonly Action[] {
    return this.#actions;
  }

  /** Whether the game, as it stands now, is on disk. */
  get isSaved(): boolean {
    return this.#writer?.isSaved ?? false;
  }

  /** The seats whose guests have dropped out. */
  get away(): readonly number[] {
    return this.#away;
  }

  /** The computer takes the last seat. */
  get computerSeat(): number | undefined {
    return this.plan.origin.computer && this.#game.setup.players.length - 1;
  }

  get isComputersTurn(): boolean {
    const game = this.#game;
    return game.turn === this.computerSeat && !game.round.outcome && !isOver(game);
  }

  /** The one screen of a game at one keyboard. */
  get everyone(): Viewer {
    const seats = [...this.#game.setup.players.keys()].filter((seat) => seat !== this.computerSeat);
    return { seats, isHost: true };
  }

  /** An action from the wrong seat changes nothing. */
  act(seat: Seat, action: Action): void {
    if (seat !== this.computerSeat && this.allows(seat, action)) this.#apply(action);
  }

  /** Acts from whichever of a screen's seats may, if any may. */
  actFor({ seats, isHost }: Viewer, action: Action): void {
    const own: readonly Seat[] = isHost ? [...seats, HOST] : seats;
    const seat = own.find((candidate) => this.allows(candidate, action));
    if (seat !== undefined) this.act(seat, action);
  }

  setAway(seats: readonly number[]): void {
    this.#away = seats;
    for (const subscriber of [...this.#subscribers]) subscriber();
  }

  /** The computer moves only while somebody is subscribed. Gives the way to stop. */
  subscribe(subscriber: Subscriber): () => void {
    this.#subscribers.add(subscriber);
    this.#directComputer();
    return () => {
      this.#subscribers.delete(subscriber);
      this.#directComputer();
    };
  }

  /** Keeps the computer waiting, as during a pause. Gives the way to let it go on. */
  holdComputer(): () => void {
    this.#holds++;
    this.#directComputer();
    return () => {
      this.#holds--;
      this.#directComputer();
    };
  }

  /** The solver and its words are loaded on first use. */
  adviser(): Promise<Adviser> {
    const { root } = this.#machine;
    this.#adviser ??= import('./adviser.ts').then(({ createAdviser }) => createAdviser(root, this.plan));
    return this.#adviser;
  }

  protected allows(seat: Seat, { type }: Action): boolean {
    const { turn } = this.#game;
    if (type === 'guess' || type === 'hint') return seat === turn;
    return seat === HOST || (type === 'next' && (seat === turn || turn === this.computerSeat));
  }

  #apply(action: Action): void {
    const game = play(this.#game, action);
    if (game === this.#game) return;
    // Saved first, so that nothing is ever shown that a crash could lose.
    this.#writer?.save(action, game, localDateOf(this.#machine.now()));
    this.#game = game;
    this.#actions.push(action);
    this.#stopThinking();
    for (const subscriber of [...this.#subscribers]) subscriber(action);
    this.#directComputer();
  }

  #directComputer(): void {
    const level = this.plan.origin.computer;
    const mayMove = level && this.isComputersTurn && this.#subscribers.size > 0 && this.#holds === 0;
    if (!mayMove) this.#stopThinking();
    if (!mayMove || this.#thinking) return;

    this.#thinking = new AbortController();
    const { signal } = this.#thinking;
    const view = viewOf(this.#game);
    const entry = this.adviser().then((adviser) => adviser.computerEntry(view, level, signal));
    const timer = setTimeout(async () => {
      const text = await entry;
      if (!signal.aborted) this.#apply({ type: 'guess', text });
    }, this.pace);
    signal.addEventListener('abort', () => clearTimeout(timer));
  }

  #stopThinking(): void {
    this.#thinking?.abort();
    this.#thinking = undefined;
  }
}

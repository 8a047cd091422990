import { type Action, type Game, isOver, play, rulingOn, SIMPLE_ACTIONS } from '../engine/game.ts';
import { setupFor, type TypingKeys } from '../engine/setup.ts';
import { typingKeysFor } from '../engine/typing.ts';
import { viewOf } from '../engine/view.ts';
import type { Adviser } from './adviser.ts';
import { boardOffers, boardScreen, type Viewer } from './board.ts';
import { computerMove } from './computer.ts';
import type { Plan, Recorder, Services } from './plan.ts';
import { type Board, type Intent, type Link, type Offer, type Snapshot, titleFor } from './snapshot.ts';
import { spellingOffers, spellingScreen } from './spelling.ts';

/** Hears each action once it is saved and applied. With no action, it is a hint that has come. */
export type Subscriber = (action?: Action) => void;

/** A match is the only owner of a game in play: it checks each action, saves it, applies it and tells every screen. */
export class Match {
  readonly plan: Plan;
  readonly recorder: Recorder | undefined;
  /** The computer takes this many milliseconds over each guess. */
  pace = 0;
  readonly #services: Services;
  readonly #subscribers = new Set<Subscriber>();
  #game: Game;
  #actionCount = 0;
  #holds = 0;
  #hint: Board['hint'];
  /** A sitting on several lists has keys for each language. */
  readonly #keys = new Map<string | undefined, TypingKeys | undefined>();
  #thinking: AbortController | undefined;
  #adviser: Promise<Adviser> | undefined;

  /** The keys of a list can be given, to spare a whole class from working them out one by one. */
  constructor(plan: Plan, services: Services, keys?: TypingKeys) {
    this.plan = plan;
    this.recorder = services.recorderFor(plan);
    this.#services = services;
    this.#game = plan.game;
    if (keys) this.#keys.set(undefined, keys);
    this.#showUnspokenWord();
  }

  get game(): Game {
    return this.#game;
  }

  get isSaved(): boolean {
    return this.recorder?.isSaved ?? false;
  }

  /** The computer takes the last seat. */
  get computerSeat(): number | undefined {
    return this.plan.origin.computer && this.#game.setup.players.length - 1;
  }

  /** At one keyboard, one viewer plays every seat. */
  get everyone(): Viewer {
    const seats = [...this.#game.setup.players.keys()].filter((seat) => seat !== this.computerSeat);
    return { seats, isHost: true };
  }

  /** That viewer follows the match through this link. */
  get link(): Link {
    return {
      snapshot: () => this.snapshotFor(this.everyone),
      subscribe: (listener) => this.subscribe(listener),
      send: (intent) => this.send(this.everyone, intent),
      review: (signal) => this.review(signal),
    };
  }

  /** An Ink tree passes the game from its own reducer. */
  snapshotFor(viewer: Viewer, game = this.#game): Snapshot {
    const { origin } = this.plan;
    const { setup, round, earlierRounds, turn } = game;
    const place = [
      earlierRounds.length,
      round.moves.length,
      round.hints,
      round.isOnShow,
      round.outcome,
      turn,
    ];
    return {
      title: titleFor(setup.mode, origin, setup.language),
      screen:
        setup.mode === 'spell'
          ? spellingScreen(game, this.#keysFor(game))
          : { ...boardScreen(game, origin, viewer), computerSeat: this.computerSeat, hint: this.#hint },
      actions: this.#offersFor(viewer, game),
      position: [origin.startedAt, ...place].join(),
      actionCount: this.#actionCount,
    };
  }

  offers(viewer: Viewer, type: Intent['type']): boolean {
    return this.#offersFor(viewer, this.#game).some((offer) => offer.type === type);
  }

  send(viewer: Viewer, intent: Intent): void {
    if (!this.offers(viewer, intent.type)) return;
    const type = SIMPLE_ACTIONS.find((simple) => simple === intent.type);
    if (type) this.apply({ type });
    else if (intent.type === 'guess') this.#guess(intent.text);
    else if (intent.type === 'drop') this.apply({ type: 'drop', ofMiss: intent.ofMiss });
    else if (intent.type === 'say') this.#say();
  }

  /** This is for whoever runs the game, so nobody's right to the action is checked. */
  apply(action: Action): void {
    const before = this.#game;
    const game = play(before, action);
    if (game === before) return;
    // It is saved first, so that nothing is ever shown that a crash could lose.
    if (game.event?.type !== 'asked-again') {
      this.recorder?.add(action);
      // Ending a daily word shows it, so that uses up the day's try even with no move.
      if (hasBegun(game) || this.plan.origin.date || this.plan.origin.hostSeats) this.recorder?.save(game);
    }
    this.#game = game;
    this.#actionCount++;
    this.#hint = undefined;
    this.#stopThinking();
    if (game.earlierRounds.length > before.earlierRounds.length) this.#say();
    else if (game.round.outcome && !before.round.outcome) this.#services.voice?.sayAnswer(game.round.entry);
    this.#notify(action);
    this.#showUnspokenWord();
  }

  /** The computer moves, and the voice speaks, only while somebody is subscribed. Gives the way to stop. */
  subscribe(subscriber: Subscriber): () => void {
    if (this.#subscribers.size === 0) this.#say();
    this.#subscribers.add(subscriber);
    this.#think();
    return () => {
      this.#subscribers.delete(subscriber);
      if (this.#subscribers.size === 0) this.#services.voice?.stop();
      this.#think();
    };
  }

  /** Keeps the computer waiting, as during a pause. Gives the way to let it go on. */
  holdComputer(): () => void {
    this.#holds++;
    this.#think();
    return () => {
      this.#holds--;
      this.#think();
    };
  }

  async review(signal?: AbortSignal): ReturnType<Link['review']> {
    const view = viewOf(this.#game);
    return view.ending && view.mode !== 'spell' ? (await this.#ask()).review(view, signal) : undefined;
  }

  #offersFor(viewer: Viewer, game: Game): Offer[] {
    const { origin } = this.plan;
    if (game.setup.mode !== 'spell') return boardOffers(game, origin, viewer, this.computerSeat);
    // A guest could not bring a word back, and the list is the host's.
    const canDrop = !!this.recorder && !origin.hostSeats;
    return spellingOffers(game, !!this.#services.voice?.canSay(game.round.entry), canDrop);
  }

  #keysFor({ setup, round: { entry } }: Game): TypingKeys | undefined {
    if (!this.#keys.has(entry.language)) {
      const list = this.plan.list ?? setup.entries.filter(({ language }) => language === entry.language);
      this.#keys.set(entry.language, typingKeysFor(list, setupFor(setup, entry).language));
    }
    return this.#keys.get(entry.language);
  }

  /** A sitting may be resumed after its voice has gone, and a word with no clue must then be put by showing it. */
  #showUnspokenWord(): void {
    const { setup, round } = this.#game;
    const isUnput =
      !round.entry.clue && !round.isHelped && !round.outcome && setupFor(setup, round.entry).isSpoken;
    if (isUnput && !this.#services.voice?.canSay(round.entry)) this.apply({ type: 'show' });
  }

  #guess(text: string): void {
    if (text.trim()) this.apply({ type: 'guess', text, ruling: rulingOn(this.#game, text.trim()) });
  }

  #say(): void {
    const { round } = this.#game;
    if (!round.outcome && !isOver(this.#game)) this.#services.voice?.say(round.entry);
  }

  #notify(action?: Action): void {
    for (const subscriber of [...this.#subscribers]) subscriber(action);
    this.#think();
  }

  /** The solver and its words are loaded on first use. */
  #ask(): Promise<Adviser> {
    this.#adviser ??= this.#services.adviserFor(this.plan);
    return this.#adviser;
  }

  /** Sets the solver to work on the computer's move or on a hint, if either is wanted. */
  #think(): void {
    const game = this.#game;
    const level = this.plan.origin.computer;
    const isWatched = this.#subscribers.size > 0 && this.#holds === 0 && !game.round.outcome && !isOver(game);
    if (!isWatched) this.#stopThinking();
    if (!isWatched || this.#thinking) return;
    if (level && game.turn === this.computerSeat) {
      const move = { view: viewOf(game), level, pace: this.pace };
      this.#thinking = computerMove(this.#ask(), move, (text) => this.#guess(text));
    } else if (game.setup.mode === 'solo' && game.event?.type === 'hint' && !this.#hint) {
      this.#thinking = new AbortController();
      void this.#findHint(this.#thinking.signal);
    }
  }

  async #findHint(signal: AbortSignal): Promise<void> {
    const hint = await (await this.#ask()).hint(viewOf(this.#game), signal);
    if (signal.aborted) return;
    this.#hint = hint ?? 'none';
    this.#notify();
  }

  #stopThinking(): void {
    this.#thinking?.abort();
    this.#thinking = undefined;
  }
}

/** Until then there is nothing to go on with, and the word list may be large. */
function hasBegun({ earlierRounds, round }: Game): boolean {
  return earlierRounds.length + round.moves.length + round.hints > 0 || round.outcome !== undefined;
}

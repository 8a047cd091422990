import { boardOf, type Contest, type ContestAction, playContest } from '../engine/contest.ts';
import { rulingOn, seatsOf } from '../engine/game.ts';
import type { TypingKeys } from '../engine/setup.ts';
import { printable } from '../engine/text.ts';
import { typingKeysFor } from '../engine/typing.ts';
import { viewOf } from '../engine/view.ts';
import { Problem } from '../messages/problem.ts';
import { ERASED } from '../progress/players.ts';
import { canSolveWord } from '../solver/alphabets.ts';
import { entryWord } from '../word-files/entry.ts';
import type { Adviser } from './adviser.ts';
import { computerMove, WATCHABLE_PACE } from './computer.ts';
import { type ContestViewer, contestOffers, contestSnapshot, stillPlaying } from './contest-screens.ts';
import type { Attendee, GameSnapshot, HostedGame, RoomContext } from './hosted-game.ts';
import type { Plan, Recorder, Services } from './plan.ts';
import type { Intent } from './snapshot.ts';
import { Timer } from './timer.ts';

/** The times are in milliseconds. */
const WAITS = {
  /** Someone who drops is waited for this long, so that a reload does not cost them the word. */
  dropped: 5000,
  /** After a crash, everyone is waited for this long. */
  resumed: 30_000,
  /** A word is shown for this long, where the race moves on alone. */
  showing: 6000,
  missingSetter: 30_000,
} as const;
const LONGEST_CLUE = 120;

/** A hosted race seats whoever comes, and keeps everyone on the same word. */
export class HostedContest implements HostedGame {
  readonly #plan: Plan<Contest>;
  readonly #services: Services;
  readonly #room: RoomContext;
  readonly #recorder: Recorder | undefined;
  readonly #keys: TypingKeys | undefined;
  /** A seat that is away counts as present until this time. */
  readonly #awaited = new Map<number, number>();
  readonly #actionCounts = new Map<number, number>();
  #contest: Contest;
  #isClosed = false;
  readonly #timer = new Timer();
  #thinking: AbortController | undefined;
  #adviser: Promise<Adviser> | undefined;

  constructor(plan: Plan<Contest>, services: Services, room: RoomContext) {
    const { entries, language } = plan.game.setup;
    this.#plan = plan;
    this.#services = services;
    this.#room = room;
    this.#contest = plan.game;
    this.#keys = typingKeysFor(plan.list ?? entries, language);
    this.#recorder = services.recorderFor(plan);
    this.#recorder?.save(plan.game);
    for (const [seat, name] of plan.game.setup.players.entries())
      this.#awaited.set(seat, name === ERASED ? 0 : performance.now() + WAITS.resumed);
  }

  get played(): Contest {
    return this.#contest;
  }

  get players(): string[] {
    const { players, computerSeat } = this.#contest.setup;
    const people = seatsOf(this.#contest).filter((seat) => seat !== computerSeat);
    return people.flatMap((seat) => players[seat] ?? []).filter((name) => name !== ERASED);
  }

  get isOver(): boolean {
    return this.#contest.isOver;
  }

  get ids(): string[] {
    return this.#recorder ? [this.#recorder.id] : [];
  }

  snapshotFor(attendee: Attendee): GameSnapshot {
    const viewer = this.#viewerOf(attendee);
    const { earlierRounds, round, isOver } = this.#contest;
    const moves = round.boards[viewer.seat ?? -1]?.round.moves.length ?? 0;
    const position = [
      this.#plan.origin.startedAt,
      earlierRounds.length,
      !!round.entry,
      round.isShown,
      isOver,
      moves,
    ];
    const actionCount = this.#actionCounts.get(viewer.seat ?? -1) ?? 0;
    return { ...contestSnapshot(viewer), position: position.join(), actionCount };
  }

  send(attendee: Attendee, intent: Intent): void {
    const viewer = this.#viewerOf(attendee);
    const { seat = -1 } = viewer;
    if (!contestOffers(viewer).some(({ type }) => type === intent.type)) return;
    if (intent.type === 'guess') this.#guess(seat, intent.text);
    else if (intent.type === 'give-up') this.#apply({ type: 'move', seat, action: { type: 'give-up' } });
    else if (intent.type === 'set-word') this.#set(intent.word, intent.clue);
    else if (intent.type === 'next') this.#moveOn();
    else if (intent.type === 'end') this.#apply({ type: 'end' });
  }

  onPresenceChange(): void {
    const { players } = this.#contest.setup;
    for (const name of this.#room.present()) if (!players.includes(name)) this.#apply({ type: 'join', name });
    const here = this.#here;
    for (const seat of seatsOf(this.#contest)) {
      if (here.includes(seat)) this.#awaited.delete(seat);
      else if (!this.#awaited.has(seat)) this.#awaited.set(seat, performance.now() + WAITS.dropped);
    }
    this.#scheduleNext();
  }

  rename(name: string, to: string): void {
    const seat = this.#contest.setup.players.indexOf(name);
    if (seat >= 0) this.#apply({ type: 'rename', seat, name: to });
  }

  remove(name: string): void {
    const seat = this.#contest.setup.players.indexOf(name);
    if (seat >= 0) this.#apply({ type: 'remove', seat });
  }

  close(): void {
    this.#isClosed = true;
    this.#timer.cancel();
    this.#thinking?.abort();
  }

  /** Lists the seats of those who are connected, and the computer's. */
  get #here(): number[] {
    const { players, computerSeat } = this.#contest.setup;
    const present = new Set(this.#room.present());
    return seatsOf(this.#contest).filter((seat) => seat === computerSeat || present.has(players[seat] ?? ''));
  }

  get #movesOnAlone(): boolean {
    return !this.#room.fullScreens().some(({ isHost }) => isHost);
  }

  #viewerOf({ names: [name = ''], isHost }: Attendee): ContestViewer {
    const seat = this.#contest.setup.players.indexOf(name);
    return {
      contest: this.#contest,
      seat: seat >= 0 ? seat : undefined,
      isHost,
      here: this.#here,
      awaited: seatsOf(this.#contest).filter((one) => (this.#awaited.get(one) ?? 0) > performance.now()),
      keys: this.#keys,
      movesOnAlone: this.#movesOnAlone,
    };
  }

  #guess(seat: number, text: string): void {
    const board = boardOf(this.#contest, seat);
    if (!board || !text.trim()) return;
    this.#apply({
      type: 'move',
      seat,
      action: { type: 'guess', text, ruling: rulingOn(board, text.trim()) },
    });
  }

  #set(typed: string, typedClue: string): void {
    const { language, computerSeat } = this.#contest.setup;
    const word = entryWord(typed, language);
    if (computerSeat !== undefined && !canSolveWord(word, language))
      throw new Problem({ code: 'computerCannotGuess' });
    const clue = [...printable(typedClue).trim()].slice(0, LONGEST_CLUE).join('').normalize();
    this.#apply({ type: 'set', entry: { word, clue: clue || undefined } });
  }

  #moveOn(): void {
    const { entry, isShown } = this.#contest.round;
    this.#apply(entry && !isShown ? { type: 'reveal', present: this.#here } : { type: 'next' });
  }

  #apply(action: ContestAction): void {
    const before = this.#contest;
    const contest = playContest(before, action);
    if (contest === before) return;
    // It is saved first, so that nothing is ever shown that a crash could lose.
    this.#recorder?.add(action);
    this.#recorder?.save(contest);
    this.#contest = contest;
    this.#announce(action, before);
    if (action.type === 'move') this.#notifyOfMove(action.seat);
    else if (action.type !== 'join') this.#room.changed();
    this.#scheduleNext();
  }

  #announce({ type }: ContestAction, { setup, round }: Contest): void {
    if (type === 'end') this.#room.announce(({ isHost }) => (isHost ? undefined : { type: 'endedEarly' }));
    const name = setup.players[round.setter ?? -1];
    if (type !== 'next' || round.entry || name === undefined) return;
    this.#room.announce(({ names }) =>
      names.includes(name) ? { type: 'youSkipped' } : { type: 'setterSkipped', name },
    );
  }

  /** Those who are still guessing hear of the others when one of them finishes, and with each guess of their own. */
  #notifyOfMove(seat: number): void {
    const { setup, round } = this.#contest;
    const playing = round.boards[seat]?.round.outcome ? [] : stillPlaying(this.#contest, this.#here);
    const idle = setup.players.filter((_, other) => !playing.includes(other));
    this.#actionCounts.set(seat, (this.#actionCounts.get(seat) ?? 0) + 1);
    this.#room.changed(setup.players.slice(seat, seat + 1), idle);
  }

  #scheduleNext(): void {
    const { setup, round, isOver } = this.#contest;
    if (this.#isClosed) return;
    this.#directComputer();
    const here = this.#here;
    const isUnattended = this.#room.isUnattended();
    const hasPeople = here.some((seat) => seat !== setup.computerSeat);
    if (isOver || !hasPeople) this.#timer.cancel();
    else if (round.isShown && this.#movesOnAlone)
      this.#timer.set('shown', WAITS.showing, () => this.#moveOn());
    else if (!round.entry && isUnattended && !here.includes(round.setter ?? -1))
      this.#timer.set('missing', WAITS.missingSetter, () => this.#moveOn());
    else if (round.entry && !round.isShown) this.#moveOnIfFinished(here);
    else this.#timer.cancel();
  }

  #moveOnIfFinished(here: readonly number[]): void {
    const contest = this.#contest;
    this.#timer.cancel();
    if (stillPlaying(contest, here).length > 0 || Object.keys(contest.round.boards).length === 0) return;
    const deadlines = stillPlaying(contest, seatsOf(contest)).map((seat) => this.#awaited.get(seat) ?? 0);
    const wait = Math.max(0, ...deadlines) - performance.now();
    if (wait > 0) this.#timer.set('dropped', wait, () => this.#scheduleNext());
    else this.#moveOn();
  }

  #directComputer(): void {
    const { setup, round, isOver } = this.#contest;
    const { computerSeat: seat = -1 } = setup;
    const level = this.#plan.origin.computer;
    const board = isOver || round.isShown ? undefined : boardOf(this.#contest, seat);
    if (!level || !board || board.round.outcome) {
      this.#thinking?.abort();
      this.#thinking = undefined;
      return;
    }
    this.#adviser ??= this.#services.adviserFor(this.#plan);
    const pace = this.#room.fullScreens().length > 0 ? WATCHABLE_PACE : 0;
    this.#thinking ??= computerMove(this.#adviser, { view: viewOf(board), level, pace }, (text) => {
      this.#thinking = undefined;
      this.#guess(seat, text);
    });
  }
}

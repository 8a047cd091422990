import {
  boardOf,
  type Contest,
  type ContestAction,
  playContest,
  pointsIn,
  roundsOf,
} from '../engine/contest.ts';
import { rulingOn, seatsOf } from '../engine/game.ts';
import { printable } from '../engine/text.ts';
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
import { type Intent, LONGEST_CLUE, type WordGoneBy } from './snapshot.ts';
import { Timer } from './timer.ts';

/** The times are in milliseconds. */
const WAITS = {
  /** Whoever is away has this long to come back, once everyone else has finished the word. */
  away: 15_000,
  /** A word is shown for this long, where the race moves on alone. */
  showing: 6000,
  missingSetter: 30_000,
} as const;

/** A hosted race seats whoever comes, and keeps everyone on the same word. */
export class HostedContest implements HostedGame {
  readonly #plan: Plan<Contest>;
  readonly #services: Services;
  readonly #room: RoomContext;
  readonly #recorder: Recorder | undefined;
  readonly #actionCounts = new Map<number, number>();
  #contest: Contest;
  #isClosed = false;
  readonly #timer = new Timer();
  #thinking: AbortController | undefined;
  #adviser: Promise<Adviser> | undefined;

  constructor(plan: Plan<Contest>, services: Services, room: RoomContext) {
    this.#plan = plan;
    this.#services = services;
    this.#room = room;
    this.#contest = plan.game;
    this.#recorder = services.recorderFor(plan);
    this.#recorder?.save(plan.game);
  }

  get played(): Contest {
    return this.#contest;
  }

  get players(): string[] {
    return this.#namesOf(this.#people);
  }

  get isOver(): boolean {
    return this.#contest.isOver;
  }

  get withWork(): string[] {
    const rounds = roundsOf(this.#contest);
    return this.#namesOf(
      this.#people.filter((seat) => rounds.some(({ boards }) => boards[seat]?.round.outcome)),
    );
  }

  get recorders(): Recorder[] {
    return this.#recorder ? [this.#recorder] : [];
  }

  snapshotFor(attendee: Attendee): GameSnapshot {
    const viewer = this.#viewerOf(attendee);
    const { earlierRounds, round, isOver } = this.#contest;
    const moves = round.boards[viewer.seat ?? -1]?.round.moves.length ?? 0;
    const turn = [this.#plan.origin.startedAt, earlierRounds.length].join();
    const position = [turn, !!round.entry, round.isShown, isOver, moves].join();
    const actionCount = this.#actionCounts.get(viewer.seat ?? -1) ?? 0;
    return { ...contestSnapshot(viewer), position, turn, actionCount };
  }

  send(attendee: Attendee, intent: Intent): void {
    const viewer = this.#viewerOf(attendee);
    const { seat = -1 } = viewer;
    if (!contestOffers(viewer).some(({ type }) => type === intent.type)) return;
    if (intent.type === 'guess') this.#guess(seat, intent.text);
    else if (intent.type === 'give-up') this.#apply({ type: 'move', seat, action: { type: 'give-up' } });
    else if (intent.type === 'set-word') this.#set(intent.word, intent.clue);
    else if (intent.type === 'next') this.#moveOn();
    else if (intent.type === 'end') this.#end();
  }

  onPresenceChange(): void {
    const players = new Set(this.players);
    for (const name of this.#room.present()) if (!players.has(name)) this.#apply({ type: 'join', name });
    this.#scheduleNext();
  }

  rename(name: string, to: string): void {
    const seat = this.#seatOf(name);
    if (seat !== undefined) this.#apply({ type: 'rename', seat, name: to });
  }

  remove(name: string, keeps: boolean): void {
    const seat = this.#seatOf(name);
    if (seat !== undefined) this.#apply({ type: 'remove', seat, keeps: keeps || undefined });
  }

  wordsGoneBy(name: string): WordGoneBy[] {
    const seat = this.#seatOf(name);
    if (seat === undefined) return [];
    const { earlierRounds, round, isOver } = this.#contest;
    const lastPlayed = roundsOf(this.#contest).findLastIndex(
      ({ boards }) => boards[seat]?.round.moves.length,
    );
    return [...earlierRounds, ...(isOver ? [round] : [])].flatMap((one, place) =>
      one.entry && place >= lastPlayed
        ? { number: place + 1, word: one.entry.word, points: pointsIn(one, seat) }
        : [],
    );
  }

  close(): void {
    this.#isClosed = true;
    this.#timer.cancel();
    this.#thinking?.abort();
  }

  get #people(): number[] {
    const { players, computerSeat } = this.#contest.setup;
    return seatsOf(this.#contest).filter((seat) => seat !== computerSeat && players[seat] !== ERASED);
  }

  #namesOf(seats: readonly number[]): string[] {
    return seats.flatMap((seat) => this.#contest.setup.players[seat] ?? []);
  }

  /** Someone who was removed may have the same name, on work that was kept. */
  #seatOf(name: string | undefined): number | undefined {
    return this.#people.find((seat) => this.#contest.setup.players[seat] === name);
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

  #viewerOf({ names: [name], isHost }: Attendee): ContestViewer {
    return {
      contest: this.#contest,
      seat: this.#seatOf(name),
      isHost,
      here: this.#here,
      people: this.#people,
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

  #set(typed: string, typedClue: string | undefined): void {
    const { language, computerSeat } = this.#contest.setup;
    const word = entryWord(typed, language);
    if (computerSeat !== undefined && !canSolveWord(word, language))
      throw new Problem({ code: 'computerCannotGuess' });
    if (typedClue === undefined) return;
    const clue = [...printable(typedClue).trim()].slice(0, LONGEST_CLUE).join('').normalize();
    this.#apply({ type: 'set', entry: { word, clue: clue || undefined } });
  }

  #moveOn(): void {
    const { entry, isShown } = this.#contest.round;
    this.#apply(entry && !isShown ? { type: 'reveal', present: this.#here } : { type: 'next' });
  }

  /** The word in play counts for everyone, and its setter is paid only once it is shown. */
  #end(): void {
    this.#apply({ type: 'reveal', present: this.#here });
    this.#apply({ type: 'end' });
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
    const hasFinisher = Object.values(contest.round.boards).some(({ round }) => round.outcome);
    if (!hasFinisher || stillPlaying(contest, here).length > 0) this.#timer.cancel();
    else if (stillPlaying(contest, this.#people).length === 0) this.#moveOn();
    else this.#timer.set('away', WAITS.away, () => this.#moveOn());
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

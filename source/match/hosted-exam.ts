import {
  answerOf,
  type Exam,
  type ExamAction,
  isEmpty,
  isOnLastWord,
  penOf,
  pupilsOf,
} from '../engine/exam.ts';
import { seatsOf } from '../engine/game.ts';
import { isBlank, papersOf } from '../engine/papers.ts';
import { ERASED } from '../progress/players.ts';
import { correctingAction } from './corrections.ts';
import { ExamMatch, isDraft } from './exam-match.ts';
import { type TeacherFacts, teacherOffers, teacherScreen } from './exam-screens.ts';
import type { Attendee, GameSnapshot, HostedGame, RoomContext } from './hosted-game.ts';
import type { Plan, Recorder, Services } from './plan.ts';
import type { Intent } from './snapshot.ts';
import { Timer } from './timer.ts';

/** With no teacher to move on, a pupil who is cut off is waited for this many milliseconds. */
const WAIT_FOR_ABSENT = 15_000;

/** A class's test gives a paper to whoever comes, and the host puts the words. */
export class HostedExam implements HostedGame {
  readonly #match: ExamMatch;
  readonly #room: RoomContext;
  readonly #canSpeak: boolean;
  readonly #timer = new Timer();
  readonly #unsubscribe: () => void;
  #showsMarks = false;
  #showsWord = false;

  /** A test for latecomers has `opening` actions, which bring over what the first sitting settled. */
  constructor(plan: Plan<Exam>, services: Services, room: RoomContext, opening: readonly ExamAction[] = []) {
    this.#match = new ExamMatch(plan, services);
    this.#room = room;
    this.#canSpeak = !!services.voice;
    if (opening.length > 0) this.#match.apply(...opening);
    else this.#match.save();
    this.#unsubscribe = this.#match.subscribe((before, actions) => this.#onChange(before, actions));
  }

  get played(): Exam {
    return this.#match.game;
  }

  get players(): string[] {
    return this.#namesOf(pupilsOf(this.played)).filter((name) => name !== ERASED);
  }

  get isOver(): boolean {
    return this.played.isCollected;
  }

  get withWork(): string[] {
    return this.#namesOf(pupilsOf(this.played).filter((seat) => !isBlank(this.played, seat)));
  }

  get recorders(): Recorder[] {
    return this.#match.recorder ? [this.#match.recorder] : [];
  }

  snapshotFor({ names: [name], isHost }: Attendee): GameSnapshot {
    if (isHost) return this.#teachersSnapshot();
    const exam = this.played;
    const seat = this.#paperOf(name);
    const waiting = { for: 'host' } as const;
    if (seat === undefined) {
      const about = exam.isCollected ? 'testIsOver' : 'testIsForOthers';
      return { screen: { type: 'lobby', about }, actions: [], position: about, waiting };
    }
    // A pupil is not told who is slow.
    const isDone = exam.isCollected || answerOf(exam, seat, penOf(exam, seat).word).isEntered;
    return { ...this.#match.snapshotFor(seat), waiting: isDone ? waiting : undefined };
  }

  send({ names: [name], isHost }: Attendee, intent: Intent): void {
    const seat = isHost ? undefined : this.#paperOf(name);
    if (seat !== undefined) this.#match.send(seat, intent);
    if (isHost && teacherOffers(this.played, this.#teacher).some(({ type }) => type === intent.type))
      this.#runTeachersIntent(intent);
  }

  onPresenceChange(): void {
    const { players } = this.played.setup;
    const newcomers = this.#room.present().filter((name) => !players.includes(name));
    this.#match.apply(...newcomers.map((name) => ({ type: 'join', name }) as const));
    this.#moveOnIfUnattended();
  }

  rename(name: string, to: string): void {
    this.#match.apply(...this.#seatsOf(name).map((seat) => ({ type: 'rename', seat, name: to }) as const));
  }

  /** A paper that is kept stays with the others, to be collected and corrected. */
  remove(name: string, keeps: boolean): void {
    if (keeps) return;
    this.#match.apply(...this.#seatsOf(name).map((seat) => ({ type: 'remove', seat }) as const));
  }

  close(): void {
    this.#timer.cancel();
    this.#unsubscribe();
  }

  get #here(): number[] {
    const present = new Set(this.#room.present());
    return pupilsOf(this.played).filter((seat) => present.has(this.played.setup.players[seat] ?? ''));
  }

  get #teacher(): TeacherFacts {
    const shown = { showsMarks: this.#showsMarks, showsWord: this.#showsWord };
    return { here: this.#here, canSpeak: this.#canSpeak, ...shown };
  }

  #namesOf(seats: readonly number[]): string[] {
    return seats.flatMap((seat) => this.played.setup.players[seat] ?? []);
  }

  /** A name has two seats once a paper has been moved to it. */
  #seatsOf(name: string | undefined): number[] {
    return seatsOf(this.played).filter((seat) => this.played.setup.players[seat] === name);
  }

  #paperOf(name: string | undefined): number | undefined {
    const exam = this.played;
    const papers = exam.isCollected ? papersOf(exam) : pupilsOf(exam);
    return papers.find((seat) => exam.setup.players[seat] === name);
  }

  #stillWriting(seats: readonly number[]): number[] {
    const exam = this.played;
    return exam.isCollected ? [] : seats.filter((seat) => !answerOf(exam, seat, exam.wordInPlay).isEntered);
  }

  #teachersSnapshot(): GameSnapshot {
    const [exam, teacher] = [this.played, this.#teacher];
    const names = this.#namesOf(this.#stillWriting(teacher.here));
    return {
      screen: teacherScreen(exam, teacher),
      actions: teacherOffers(exam, teacher),
      position: [this.#match.plan.origin.startedAt, exam.wordInPlay, exam.isCollected].join(),
      waiting: names.length > 0 ? { for: 'players', names } : undefined,
    };
  }

  #runTeachersIntent(intent: Intent): void {
    const exam = this.played;
    if (intent.type === 'next') this.#moveOn();
    else if (intent.type === 'back') this.#match.apply({ type: 'put', word: exam.wordInPlay - 1 });
    else if (intent.type === 'end') this.#end();
    else if (intent.type === 'say') this.#match.say();
    else if (intent.type === 'show') this.#showsWord = !this.#showsWord;
    else if (intent.type === 'marks') this.#showsMarks = !this.#showsMarks;
    else if (intent.type === 'correct') this.#match.apply(correctingAction(exam, intent.change));
  }

  #moveOn(): void {
    const exam = this.played;
    const next: ExamAction = isOnLastWord(exam)
      ? { type: 'collect' }
      : { type: 'put', word: exam.wordInPlay + 1 };
    this.#match.apply({ type: 'attend', seats: this.#here }, next);
  }

  #end(): void {
    const { putCount, setup } = this.played;
    if (putCount < setup.entries.length)
      this.#room.announce(({ isHost }) => (isHost ? undefined : { type: 'endedEarly' }));
    this.#match.apply({ type: 'collect' });
  }

  #onChange(before: Exam, actions: readonly ExamAction[]): void {
    const [action] = actions;
    if (this.played.wordInPlay !== before.wordInPlay) {
      this.#showsWord = false;
      this.#timer.cancel();
    }
    if (action?.type === 'write' || action?.type === 'turn') {
      if (isDraft(action) && !this.#showsToTeacher(before, action)) return;
      this.#room.changed(this.#namesOf([action.seat]));
    } else if (action?.type !== 'join') this.#room.changed();
    this.#moveOnIfUnattended();
  }

  /** The teacher sees whether a box has anything in it, and never what. */
  #showsToTeacher(before: Exam, { seat, word }: { seat: number; word: number }): boolean {
    const [old, now] = [answerOf(before, seat, word), answerOf(this.played, seat, word)];
    return old.isEntered !== now.isEntered || isEmpty(old) !== isEmpty(now);
  }

  #moveOnIfUnattended(): void {
    const here = this.#here;
    const isReady = this.#room.isUnattended() && here.length > 0 && this.#stillWriting(here).length === 0;
    if (!isReady || this.isOver) this.#timer.cancel();
    else if (this.#stillWriting(pupilsOf(this.played)).length === 0) this.#moveOn();
    else this.#timer.set('absent', WAIT_FOR_ABSENT, () => this.#moveOn());
  }
}

import {
  answerOf,
  type Exam,
  type ExamAction,
  isOnLastWord,
  penOf,
  playExam,
  writingOf,
} from '../engine/exam.ts';
import { answersInLine } from '../engine/run-on.ts';
import type { TypingKeys } from '../engine/setup.ts';
import { typingKeysFor } from '../engine/typing.ts';
import { pupilOffers, pupilScreen } from './exam-screens.ts';
import type { GameSnapshot } from './hosted-game.ts';
import type { Plan, Recorder, Services } from './plan.ts';
import { type Intent, type Link, offerOf, offersOf, type Snapshot, titleFor } from './snapshot.ts';
import { Timer } from './timer.ts';

/** A subscriber hears of each change once it is applied. */
type Subscriber = (before: Exam, actions: readonly ExamAction[]) => void;

/** Drafts wait this many milliseconds, so that a whole class's keystrokes cost the disk one write. */
const DRAFT_WAIT = 300;

/** Owns a spelling test as a `Match` owns a game: it saves each action, applies it and tells its subscribers. */
export class ExamMatch {
  readonly plan: Plan<Exam>;
  readonly recorder: Recorder | undefined;
  readonly #services: Services;
  readonly #keys: TypingKeys | undefined;
  readonly #subscribers = new Set<Subscriber>();
  /** Only the latest draft of each answer, and the latest turn of each pupil, needs saving. */
  readonly #drafts = new Map<string, { action: ExamAction; delivery: string | undefined }>();
  readonly #draftTimer = new Timer();
  readonly #entryCounts = new Map<number, number>();
  #exam: Exam;
  #snapshot: Snapshot | undefined;
  /** In a test for one player, the word is on show for someone to read out. */
  #showsWord = false;

  constructor(plan: Plan<Exam>, services: Services) {
    const { entries, language } = plan.game.setup;
    this.plan = plan;
    this.recorder = services.recorderFor(plan);
    this.#services = services;
    this.#exam = plan.game;
    this.#keys = typingKeysFor(plan.list ?? entries, language);
  }

  get game(): Exam {
    return this.#exam;
  }

  get isSaved(): boolean {
    return this.recorder?.isSaved ?? false;
  }

  /** One player sits the test through this link. */
  readonly link: Link = {
    snapshot: () => {
      this.#snapshot ??= this.#ownSnapshot();
      return this.#snapshot;
    },
    subscribe: (listener) => this.subscribe(listener),
    send: (intent) => this.#sendOwn(intent),
    review: async () => undefined,
  };

  /** An answer names its word, so a pupil's position stays the same until the papers are collected. */
  snapshotFor(seat: number): GameSnapshot {
    return {
      screen: pupilScreen(this.#exam, seat, this.#keys),
      actions: pupilOffers(this.#exam),
      position: [this.plan.origin.startedAt, this.#exam.isCollected].join(),
      actionCount: this.#entryCounts.get(seat) ?? 0,
    };
  }

  /** Takes a pupil's intent. A whole line, as plain mode sends it, answers the word that their pen is on. */
  send(seat: number, intent: Intent): void {
    const { word } = penOf(this.#exam, seat);
    if (intent.type === 'turn') this.apply({ type: 'turn', seat, word: intent.word - 1 });
    else if (intent.type === 'write') {
      const line = { word: intent.word - 1, text: intent.text };
      for (const part of answersInLine(this.#exam, seat, line, intent.addedLate))
        this.#write(seat, part.word, part.text, intent.isEntered);
    } else if (intent.type === 'guess' && intent.text.trim()) this.#write(seat, word, intent.text, true);
    // Skipping never rubs out what is written.
    else if (intent.type === 'give-up') this.#write(seat, word, answerOf(this.#exam, seat, word).text, true);
  }

  /** This is for whoever runs the test, so nobody's right to the actions is checked. */
  apply(...actions: ExamAction[]): void {
    const before = this.#exam;
    const exam = actions.reduce(playExam, before);
    if (exam === before) return;
    this.#exam = exam;
    this.#showsWord = false;
    this.#snapshot = undefined;
    // It is saved before anyone is told, so that a crash loses nothing that has counted.
    for (const action of actions) this.#record(action);
    if (!actions.every(isDraft)) this.save();
    if (this.#spokenWord(exam) !== this.#spokenWord(before)) this.say();
    for (const subscriber of [...this.#subscribers]) subscriber(before, actions);
  }

  save(): void {
    this.#addDrafts();
    this.recorder?.save(this.#exam);
  }

  /** The voice speaks only while somebody is subscribed. It gives the way to stop. */
  subscribe(subscriber: Subscriber): () => void {
    if (this.#subscribers.size === 0) this.say();
    this.#subscribers.add(subscriber);
    return () => {
      this.#subscribers.delete(subscriber);
      if (this.#drafts.size > 0) this.save();
      if (this.#subscribers.size === 0) this.#services.voice?.stop();
    };
  }

  say(): void {
    const entry = this.#exam.setup.entries[this.#spokenWord(this.#exam)];
    if (entry && !this.#exam.isCollected) this.#services.voice?.say(entry);
  }

  #spokenWord(exam: Exam): number {
    return exam.setup.mode === 'test' ? penOf(exam, 0).word : exam.wordInPlay;
  }

  #write(seat: number, word: number, text: string, isEntered: boolean): void {
    const writing = writingOf(this.#exam, { seat, word, text, isEntered });
    // A page sends its box again whenever it comes back, which must not take back an Enter or move the pen.
    if (!isEntered && writing.text === answerOf(this.#exam, seat, word).text) return;
    if (isEntered) this.#entryCounts.set(seat, (this.#entryCounts.get(seat) ?? 0) + 1);
    this.apply(writing);
  }

  #record(action: ExamAction): void {
    if (!isDraft(action)) {
      this.#addDrafts();
      this.recorder?.add(action);
      return;
    }
    const key = action.type === 'write' ? `${action.seat} ${action.word}` : `${action.seat}`;
    // Deleting first keeps the drafts in the order in which they were last changed.
    this.#drafts.delete(key);
    this.#drafts.set(key, { action, delivery: this.recorder?.delivery });
    this.#draftTimer.set('drafts', DRAFT_WAIT, () => this.save());
  }

  #addDrafts(): void {
    this.#draftTimer.cancel();
    for (const draft of this.#drafts.values()) this.recorder?.add(draft.action, draft);
    this.#drafts.clear();
  }

  #ownSnapshot(): Snapshot {
    const exam = this.#exam;
    const own = { ...this.snapshotFor(0), title: titleFor('test', this.plan.origin) };
    const card = exam.setup.entries[this.#spokenWord(exam)];
    if (exam.isCollected || !card) return own;
    const isSpoken = !!this.#services.voice?.canSay(card);
    const screen = { ...pupilScreen(exam, 0, this.#keys), isSpoken };
    if (this.#showsWord)
      return {
        ...own,
        screen: { ...screen, study: card.written ?? card.word },
        actions: offersOf({ next: 'hideStudiedWord' }),
      };
    const more = offersOf({
      say: isSpoken && 'sayAgain',
      show: !isSpoken && !card.clue && 'showWord',
      end: 'handIn',
    });
    return { ...own, screen, actions: [...own.actions, ...more] };
  }

  #toggleWord(): void {
    this.#showsWord = !this.#showsWord;
    this.#snapshot = undefined;
    for (const subscriber of [...this.#subscribers]) subscriber(this.#exam, []);
  }

  /** A screen can look a paper over before it is handed in. With whole lines, the last one hands it in. */
  #sendOwn(intent: Intent): void {
    const isToggle = intent.type === 'show' || intent.type === 'next';
    if (isToggle && offerOf(this.link.snapshot(), intent.type)) this.#toggleWord();
    else if (intent.type === 'say') this.say();
    else if (intent.type === 'end') this.apply({ type: 'collect' });
    else this.send(0, intent);
    const isLine = intent.type === 'guess' || intent.type === 'give-up';
    const exam = this.#exam;
    if (isLine && isOnLastWord(exam) && answerOf(exam, 0, exam.wordInPlay).isEntered)
      this.apply({ type: 'collect' });
  }
}

export function isDraft(action: ExamAction): action is ExamAction & { type: 'write' | 'turn' } {
  return action.type === 'turn' || (action.type === 'write' && !action.isEntered);
}

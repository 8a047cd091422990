import { isSameName } from '../match/names.ts';
import {
  type Intent,
  isFinished,
  type Link,
  offerOf,
  type Snapshot,
  type Spelling,
} from '../match/snapshot.ts';
import { problemText } from '../messages/problem.ts';
import { AnswerLine } from './answer-line.ts';
import { type LineViewer, REVIEW, reviewLines } from './board-lines.ts';
import { commandIn, type Meaning } from './commands.ts';
import { sendCorrection } from './correcting.ts';
import { type Dialogue, InputEnded } from './dialogue.ts';
import { linesBetween } from './narration.ts';
import { adviceFor, hasAnswered, promptFor } from './prompts.ts';
import { studyWord } from './study.ts';
import { Teacher } from './teacher.ts';
import { typedWord } from './typed-words.ts';

type Options = {
  /** Others play from screens of their own, so it listens out of turn too. */
  readonly isHosted?: boolean;
  /** The entry `?` is a hint. */
  readonly hints?: boolean;
  readonly review?: boolean;
  readonly showsRounds?: boolean;
  readonly onInputEnded?: () => void;
};

/** A follower is one screen's part in a game or a room. It prints what changes, and sends what is typed. */
export class Follower {
  readonly #dialogue: Dialogue;
  readonly #link: Link;
  readonly #options: Options;
  readonly #viewer: LineViewer;
  readonly #answerLine: AnswerLine;
  readonly #teacher: Teacher;
  /** The game may be ahead of what has been printed, and a review takes time. */
  readonly #unprinted: (string[] | Promise<string[]>)[] = [];
  #last: Snapshot | undefined;
  #isListening = true;
  #answeredAt = Number.NEGATIVE_INFINITY;
  #wake = (): void => {};

  constructor(dialogue: Dialogue, link: Link, options: Options) {
    const { isHosted = false, showsRounds } = options;
    const { editor } = dialogue.streams;
    this.#dialogue = dialogue;
    this.#link = link;
    this.#options = options;
    this.#viewer = { style: dialogue.style, isHosted, showsRounds, seesTyping: !!editor };
    this.#answerLine = new AnswerLine(link, editor);
    this.#teacher = new Teacher(dialogue, link);
  }

  /** Returns when there is no more to follow, or with the host's wish for a `new` game. */
  async follow(): Promise<'new' | undefined> {
    const stopWatching = this.#answerLine.watch();
    const unsubscribe = this.#link.subscribe(() => this.#note());
    const isBack = this.#last !== undefined;
    this.#note();
    if (isBack && this.#unprinted.length === 0) this.#unprinted.push(this.#advice());
    try {
      for (;;) {
        // More may come while the last lines are being printed.
        while (this.#unprinted.length > 0) await this.#print();
        const snapshot = this.#link.snapshot();
        if (this.#isDone(snapshot)) return undefined;
        const meaning = await this.#next(snapshot);
        if (meaning === 'new') return meaning;
        if (meaning !== 'quit') await this.#carryOut(meaning);
        else if (await this.#teacher.mayLeave()) return this.#print();
      }
    } finally {
      unsubscribe();
      stopWatching();
    }
  }

  async #carryOut(meaning: Exclude<Meaning, 'quit' | 'new'> | undefined): Promise<void> {
    if (meaning === undefined) return;
    if (meaning === 'correct') await this.#teacher.correct();
    else if (Array.isArray(meaning)) this.#dialogue.print(...meaning);
    else if (meaning.type === 'remove') await this.#remove(meaning.name);
    else if (meaning.type === 'correct') sendCorrection(this.#dialogue, this.#link, meaning.change);
    else if (this.#teacher.allows(meaning)) this.#send(meaning);
  }

  #send(intent: Intent): void {
    // The same problem twice running is said twice.
    this.#last &&= { ...this.#last, problem: undefined };
    if (intent.type === 'guess' || intent.type === 'give-up') this.#answeredAt = performance.now();
    this.#link.send(intent);
  }

  /** The host is asked what is to become of any work that the guest has finished. */
  async #remove(typed: string): Promise<void> {
    const { messages } = this.#dialogue;
    const person = this.#link.snapshot().room?.people.find(({ name }) => isSameName(name, typed));
    const name = person?.name ?? typed;
    const prompt = messages.plain.room.removePrompt(name);
    const answer = person?.hasWork ? typedWord(await this.#dialogue.ask(prompt), messages) : 'yes';
    if (answer === 'yes' || answer === 'erase')
      this.#send({ type: 'remove', name, erases: answer === 'erase' });
    else this.#dialogue.print(messages.plain.room.stays(name));
  }

  async #print(): Promise<undefined> {
    while (this.#unprinted.length > 0) {
      const lines = this.#unprinted.shift() ?? [];
      this.#dialogue.print(...(Array.isArray(lines) ? lines : await lines));
    }
  }

  /** Resolves when there is something to print, or the prompt has changed. */
  #change(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      if (this.#unprinted.length > 0) resolve();
    });
  }

  /** A prompt is broken into only for something that is worth saying. */
  #note(): void {
    const [before, after] = [this.#last, this.#link.snapshot()];
    this.#last = after;
    const { screen, problem } = after;
    const { messages } = this.#dialogue;
    const count = this.#unprinted.length;
    if (problem && problem !== before?.problem) this.#unprinted.push([problemText(problem, messages)]);
    for (const line of linesBetween(before, after, this.#viewer)) {
      if (line !== REVIEW) this.#unprinted.push([line]);
      else if (this.#options.review) this.#unprinted.push(this.#review(after));
    }
    const hasNews = this.#unprinted.length > count || screen.type !== before?.screen.type;
    // A paper's prompt changes as soon as a pupil begins another answer, which is no reason to break into their line.
    const isPaper = screen.type === 'spelling' && screen.sheet;
    const hasNewPrompt = before && !isPaper && promptFor(before, messages) !== promptFor(after, messages);
    if (hasNews || hasNewPrompt) this.#wake();
  }

  async #review({ screen }: Snapshot): Promise<string[]> {
    const review = await this.#link.review();
    return review && screen.type === 'board' ? reviewLines(screen.view, review, this.#dialogue.messages) : [];
  }

  /** With no more input, a host cannot start another game and a player could not take a turn in one. */
  #isDone({ screen }: Snapshot): boolean {
    if (screen.type === 'gone') return true;
    const isWatcher = screen.type === 'board' && screen.seats.length === 0 && !this.#options.onInputEnded;
    return isFinished(screen) && (!this.#options.isHosted || (!this.#isListening && !isWatcher));
  }

  async #next(snapshot: Snapshot): Promise<Meaning | undefined> {
    const { screen } = snapshot;
    const changed = this.#change();
    if (screen.type === 'spelling' && screen.study !== undefined)
      return this.#study(screen, screen.study, changed);
    const isOwnPace = screen.type === 'spelling' || !this.#options.isHosted;
    if (isOwnPace && offerOf(snapshot, 'next')) return { type: 'next' };
    const prompt = promptFor(snapshot, this.#dialogue.messages);
    const isOptional = hasAnswered(snapshot);
    if (prompt === undefined || (isOptional && !this.#isListening)) return this.#listen(changed);
    try {
      return await this.#answer(prompt, snapshot, changed);
    } catch (error) {
      // A pupil whose input ends after their answer stays for their mark.
      if (!(isOptional && error instanceof InputEnded)) throw error;
      this.#isListening = false;
      return undefined;
    }
  }

  async #study(screen: Spelling, word: string, changed: Promise<void>): Promise<Meaning | undefined> {
    const mayBeInSight = this.#options.isHosted || screen.marks.includes('wrong');
    const typed = await studyWord(
      this.#dialogue,
      screen,
      word,
      { mayBeInSight, answeredAt: this.#answeredAt },
      changed,
    );
    if (typed === null) return undefined;
    return typed.startsWith('/') ? this.#commandIn(typed) : { type: 'next' };
  }

  /** Takes commands while there is nothing to answer. */
  async #listen(changed: Promise<void>): Promise<Meaning | undefined> {
    const isListening = this.#options.isHosted && this.#isListening;
    const line = isListening ? await this.#dialogue.read(changed) : await changed.then(() => null);
    if (line === undefined) {
      this.#isListening = false;
      this.#options.onInputEnded?.();
    }
    if (typeof line !== 'string') return undefined;
    const snapshot = this.#link.snapshot();
    if (line.trim() === '') return snapshot.screen.type === 'board' ? { type: 'next' } : this.#advice();
    const hasTurnCome = promptFor(snapshot, this.#dialogue.messages) !== undefined;
    return this.#commandIn(line.trim()) ?? (hasTurnCome ? { type: 'guess', text: line } : this.#advice());
  }

  async #answer(prompt: string, snapshot: Snapshot, changed: Promise<void>): Promise<Meaning | undefined> {
    const { screen, room } = snapshot;
    const dialogue = this.#dialogue;
    const isSetting = offerOf(snapshot, 'set-word') !== undefined;
    // The host's screen may be the one that everybody is looking at.
    const isSecret = isSetting && !room?.you;
    const text = await (isSecret ? dialogue.askSecret(prompt) : dialogue.askUntil(prompt, changed));
    if (text === null) return undefined;
    const command = this.#commandAtPrompt(text, snapshot);
    if (command) return command;
    if (screen.type === 'name') return { type: 'join', name: text };
    if (screen.type === 'key') return { type: 'join', name: screen.name, key: text };
    if (isSetting) return text === '' ? undefined : this.#withClue(text, changed);
    return screen.type === 'spelling' && screen.isTest
      ? this.#testAnswer(text, changed)
      : { type: 'guess', text };
  }

  /** The games of the transcripts have no commands, since every line there is a guess. */
  #commandAtPrompt(text: string, snapshot: Snapshot): Meaning | undefined {
    const { type } = snapshot.screen;
    const { hints, isHosted } = this.#options;
    if (type === 'name' || type === 'key') return text.startsWith('/') ? this.#commandIn(text) : undefined;
    if (text === '?' && (hints || type === 'spelling') && offerOf(snapshot, 'hint')) return { type: 'hint' };
    const hasCommands = isHosted || this.#dialogue.style.isSpoken || type === 'spelling';
    return hasCommands ? this.#commandIn(text) : undefined;
  }

  /** An empty line leaves an answer as it is, and asks before it skips a word that has none. */
  async #testAnswer(line: string, changed: Promise<void>): Promise<Meaning | undefined> {
    const { screen, room } = this.#link.snapshot();
    const answer = screen.type === 'spelling' ? screen.sheet?.answers[screen.wordNumber - 1] : undefined;
    const asksFirst = line === '' && !answer?.isEntered && !answer?.text.trim();
    const text = asksFirst
      ? await this.#dialogue.askUntil(this.#dialogue.messages.plain.spelling.skipPrompt, changed)
      : line;
    if (text === null) return undefined;
    if (text === '') return { type: 'give-up' };
    return this.#commandIn(text) ?? (room ? this.#answerLine.answer(text) : { type: 'guess', text });
  }

  async #withClue(word: string, changed: Promise<void>): Promise<Intent | undefined> {
    const clue = await this.#dialogue.askUntil(this.#dialogue.messages.plain.race.cluePrompt, changed);
    if (clue !== null) return { type: 'set-word', word, clue };
    // News came meanwhile. The word is kept for as long as it is still wanted.
    await this.#print();
    if (!offerOf(this.#link.snapshot(), 'set-word')) return undefined;
    return this.#withClue(word, this.#change());
  }

  #commandIn(entry: string): Meaning | undefined {
    return commandIn(entry, this.#link.snapshot(), this.#dialogue.style);
  }

  #advice(): string[] {
    return [adviceFor(this.#link.snapshot(), this.#dialogue.messages)];
  }
}

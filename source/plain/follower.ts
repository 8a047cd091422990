import { type Intent, isFinished, type Link, offerOf, type Snapshot } from '../match/snapshot.ts';
import { removalWarning } from '../messages/hosting.ts';
import { problemText } from '../messages/problem.ts';
import { REVIEW, reviewLines, type Telling } from './board-lines.ts';
import { commandIn, type Meaning } from './commands.ts';
import type { Dialogue } from './dialogue.ts';
import { adviceFor, linesBetween, promptFor } from './narration.ts';
import { studyWord } from './study.ts';
import { PRINTED, SPOKEN } from './voices.ts';

type Options = {
  /** Others play from screens of their own, so it listens out of turn too. */
  readonly isHosted?: boolean;
  /** The entry `?` is a hint. */
  readonly hints?: boolean;
  readonly review?: boolean;
  readonly showsRounds?: boolean;
  readonly onInputEnded?: () => void;
};

const SKIP_PROMPT = 'Press ENTER again to skip this word, or enter the word: ';
const CLUE_PROMPT = 'Enter a clue, or just ENTER for none: ';

/** One screen's part in a game or a room, line by line: it prints what changes, and sends what is typed. */
export class Follower {
  readonly #dialogue: Dialogue;
  readonly #link: Link;
  readonly #options: Options;
  readonly #telling: Telling;
  /** The game may be ahead of what has been printed, and a review takes time. */
  readonly #unprinted: (string[] | Promise<string[]>)[] = [];
  #last: Snapshot | undefined;
  #isListening = true;
  #wake = (): void => {};

  constructor(dialogue: Dialogue, link: Link, options: Options) {
    const { isHosted = false, showsRounds } = options;
    this.#dialogue = dialogue;
    this.#link = link;
    this.#options = options;
    this.#telling = { voice: dialogue.streams.isSpoken ? SPOKEN : PRINTED, isHosted, showsRounds };
  }

  /** Returns when there is no more to follow, or with the host's wish for a `new` game. */
  async follow(): Promise<'new' | undefined> {
    const unsubscribe = this.#link.subscribe(() => this.#note());
    const isBack = this.#last !== undefined;
    this.#note();
    if (isBack && this.#unprinted.length === 0) this.#unprinted.push([adviceFor(this.#link.snapshot())]);
    try {
      for (;;) {
        while (this.#unprinted.length > 0) await this.#print();
        const snapshot = this.#link.snapshot();
        const meaning = this.#isDone(snapshot) ? 'quit' : await this.#next(snapshot);
        if (meaning === 'quit' || meaning === 'new') return meaning === 'new' ? meaning : undefined;
        if (Array.isArray(meaning)) this.#dialogue.print(...meaning);
        else if (meaning?.type === 'remove') await this.#remove(meaning.name);
        else if (meaning) this.#send(meaning);
      }
    } finally {
      unsubscribe();
    }
  }

  #send(intent: Intent): void {
    // The same problem twice running is said twice.
    this.#last &&= { ...this.#last, problem: undefined };
    this.#link.send(intent);
  }

  /** A finished game is on the guest's record already, so the host is asked first. */
  async #remove(name: string): Promise<void> {
    const { screen, room } = this.#link.snapshot();
    const question = room && isFinished(screen) && `${removalWarning(name, room.game)} Type yes to do it: `;
    const isSure = !question || (await this.#dialogue.ask(question)).toLowerCase() === 'yes';
    if (isSure) this.#send({ type: 'remove', name });
    else this.#dialogue.print(`${name} stays.`);
  }

  async #print(): Promise<void> {
    while (this.#unprinted.length > 0) {
      const lines = this.#unprinted.shift() ?? [];
      this.#dialogue.print(...(Array.isArray(lines) ? lines : await lines));
    }
  }

  /** Resolves at the next news. */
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
    const count = this.#unprinted.length;
    if (problem && problem !== before?.problem)
      this.#unprinted.push([problemText(problem, this.#dialogue.messages)]);
    for (const line of linesBetween(before, after, this.#telling)) {
      if (line !== REVIEW) this.#unprinted.push([line]);
      else if (this.#options.review && screen.type === 'board')
        this.#unprinted.push(
          this.#link.review().then((review) => (review ? reviewLines(screen.view, review) : [])),
        );
    }
    const hasNews = this.#unprinted.length > count || screen.type !== before?.screen.type;
    if (hasNews || (before && promptFor(before) !== promptFor(after))) this.#wake();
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
    if (screen.type === 'spelling' && screen.study !== undefined) {
      const mayBeInSight = this.#options.isHosted || screen.marks.includes('wrong');
      const typed = await studyWord(this.#dialogue, screen.study, this.#telling.voice, mayBeInSight, changed);
      if (typed === null) return undefined;
      return typed.startsWith('/') ? this.#commandIn(typed, snapshot) : { type: 'next' };
    }
    const isOwnPace = screen.type === 'spelling' || !this.#options.isHosted;
    if (isOwnPace && offerOf(snapshot, 'next')) return { type: 'next' };

    const prompt = promptFor(snapshot);
    if (prompt !== undefined) return this.#answer(prompt, snapshot, changed);
    const line =
      this.#options.isHosted && this.#isListening
        ? await this.#dialogue.read(changed)
        : await changed.then(() => null);
    if (line === undefined) {
      this.#isListening = false;
      this.#options.onInputEnded?.();
    }
    if (typeof line !== 'string') return undefined;
    const latest = this.#link.snapshot();
    if (line.trim() === '') return screen.type === 'board' ? { type: 'next' } : [adviceFor(latest)];
    if (promptFor(latest) !== undefined)
      return this.#commandIn(line.trim(), latest) ?? { type: 'guess', text: line };
    return this.#commandIn(line.trim(), latest) ?? [adviceFor(latest)];
  }

  async #answer(prompt: string, snapshot: Snapshot, changed: Promise<void>): Promise<Meaning | undefined> {
    const { screen, room } = snapshot;
    const dialogue = this.#dialogue;
    const isSetting = offerOf(snapshot, 'set-word') !== undefined;
    // The host's screen may be the one that everybody is looking at.
    const text =
      isSetting && !room?.you ? await dialogue.askSecret(prompt) : await dialogue.askUntil(prompt, changed);
    if (text === null) return undefined;
    const isAtTheDoor = screen.type === 'name' || screen.type === 'key';
    if (isAtTheDoor && text.startsWith('/')) return this.#commandIn(text, snapshot);
    if (screen.type === 'name') return { type: 'join', name: text };
    if (screen.type === 'key') return { type: 'join', name: screen.name, key: text };
    if (text === '?' && (this.#options.hints || screen.type === 'spelling') && offerOf(snapshot, 'hint'))
      return { type: 'hint' };
    const hasCommands =
      this.#options.isHosted || this.#telling.voice === SPOKEN || screen.type === 'spelling';
    const command = hasCommands ? this.#commandIn(text, snapshot) : undefined;
    if (command) return command;
    if (isSetting) return text === '' ? undefined : this.#withClue(text, changed);
    if (text !== '' || screen.type !== 'spelling' || !screen.isTest) return { type: 'guess', text };
    const again = await dialogue.askUntil(SKIP_PROMPT, changed);
    if (again === null) return undefined;
    return again === ''
      ? { type: 'give-up' }
      : (this.#commandIn(again, snapshot) ?? { type: 'guess', text: again });
  }

  async #withClue(word: string, changed: Promise<void>): Promise<Intent | undefined> {
    const clue = await this.#dialogue.askUntil(CLUE_PROMPT, changed);
    if (clue !== null) return { type: 'set-word', word, clue };
    // News came meanwhile. The word is kept for as long as it is still wanted.
    await this.#print();
    if (!offerOf(this.#link.snapshot(), 'set-word')) return undefined;
    return this.#withClue(word, this.#change());
  }

  #commandIn(entry: string, snapshot: Snapshot): Meaning | undefined {
    try {
      return commandIn(entry, snapshot, this.#telling.voice);
    } catch (error) {
      return this.#dialogue.explain(error) ?? [];
    }
  }
}

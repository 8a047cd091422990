import type { Intent, Link, Sheet } from '../match/snapshot.ts';
import type { LineEditor } from './dialogue.ts';

/** This is a line that has been begun and not yet entered. */
type Begun = {
  readonly word: number;
  /** The word had this answer before the line was begun. */
  readonly earlier: Pick<Sheet['answers'][number], 'text' | 'isEntered'>;
  /** This much had been typed when the class moved on. */
  inTime: string;
};

/** In a class's test, a pen keeps a pupil's line as their draft, so that it counts unentered and stays with its word. */
export class AnswerLine {
  readonly #link: Link;
  readonly #editor: LineEditor | undefined;
  #begun: Begun | undefined;

  /** With no editor, as under `ssh -T`, nothing is known of a line until it is entered. */
  constructor(link: Link, editor: LineEditor | undefined) {
    this.#link = link;
    this.#editor = editor;
  }

  /** Gives the way to stop. */
  watch(): () => void {
    // One read may hold an Enter and the start of the next line, and the entered line must be dealt with first.
    const stopEditing = this.#editor?.onEdit(() => setImmediate(() => this.#keepDraft()));
    const stopListening = this.#link.subscribe(() => this.#clearOnceCollected());
    return () => {
      stopEditing?.();
      stopListening();
    };
  }

  /** Makes an entered line the answer to the word on which it was begun. */
  answer(text: string): Intent | undefined {
    const { screen } = this.#link.snapshot();
    if (screen.type !== 'spelling') return undefined;
    const { word = screen.wordNumber, inTime = text } = this.#begun ?? {};
    this.#begun = undefined;
    const start = inTime.trimStart();
    const addedLate = text.startsWith(start) ? text.slice(start.length) : undefined;
    return { type: 'write', word, text, isEntered: true, addedLate };
  }

  #keepDraft(): void {
    const { screen } = this.#link.snapshot();
    if (screen.type !== 'spelling' || !screen.sheet) return;
    const { wordNumber, sheet } = screen;
    const line = this.#editor?.line() ?? '';
    if (/^\s*([/?]|$)/.test(line)) {
      this.#putBack(sheet);
      return;
    }
    const earlier = sheet.answers[wordNumber - 1] ?? { text: '', isEntered: false };
    this.#begun ??= { word: wordNumber, earlier, inTime: line };
    const begun = this.#begun;
    if (begun.word === sheet.wordInPlay) begun.inTime = line;
    // A stray key must not rub an answer out. The space changes the box, which holds the pupil on this word.
    const isStray = line.length < begun.earlier.text.trim().length / 2;
    const text = isStray ? `${begun.earlier.text} ` : line;
    this.#link.send({ type: 'write', word: begun.word, text, isEntered: false });
  }

  /** A line that is erased, or becomes a command, leaves the answer as it was. */
  #putBack({ wordInPlay }: Sheet): void {
    if (!this.#begun) return;
    const { word, earlier } = this.#begun;
    this.#begun = undefined;
    // Entering an earlier word's answer again would take the pupil off that word.
    const isEntered = earlier.isEntered && word === wordInPlay;
    this.#link.send({ type: 'write', word, text: earlier.text, isEntered });
    if (!isEntered) this.#link.send({ type: 'turn', word });
  }

  /** What was left on the line has been marked, and must not begin the next command or game. */
  #clearOnceCollected(): void {
    const { screen } = this.#link.snapshot();
    if (!this.#begun || (screen.type === 'spelling' && screen.sheet)) return;
    this.#begun = undefined;
    this.#editor?.clear();
  }
}

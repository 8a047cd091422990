import type { Intent, Link } from '../match/snapshot.ts';
import { warningsBefore } from '../messages/corrections.ts';
import { askForCorrection, sendCorrection, testAt } from './correcting.ts';
import { type Dialogue, InputEnded } from './dialogue.ts';
import { sentences } from './style.ts';
import { typedWord } from './typed-words.ts';

/** This asks the host of a test before any step that could cost a pupil a mark. */
export class Teacher {
  readonly #dialogue: Dialogue;
  readonly #link: Link;
  /** This names the command and the word of the last warning. */
  #warned: string | undefined;

  constructor(dialogue: Dialogue, link: Link) {
    this.#dialogue = dialogue;
    this.#link = link;
  }

  /** A command that needs a warning only gives it the first time, and goes ahead the second. */
  allows({ type }: Intent): boolean {
    const test = testAt(this.#link);
    const warned = this.#warned;
    if (type === 'next' || type === 'end' || type === 'back') this.#warned = undefined;
    if (!test || (type !== 'next' && type !== 'end')) return true;
    const { messages } = this.#dialogue;
    const warnings = warningsBefore(type, test, messages);
    const step = `${type} ${test.wordNumber}`;
    if (warnings.length === 0 || warned === step) return true;
    this.#warned = step;
    const { nextAnyway, collectAnyway, endAnyway } = messages.plain.classTest;
    const afterNext = test.wordNumber < test.wordCount ? nextAnyway : collectAnyway;
    this.#dialogue.print(sentences(...warnings, type === 'end' ? endAnyway : afterNext));
    return false;
  }

  /** Offers to collect any papers that are still out. It gives false if the host would rather stay. */
  async mayLeave(): Promise<boolean> {
    const test = testAt(this.#link);
    if (!test || !hasPapersOut(this.#link)) return true;
    const { messages } = this.#dialogue;
    const { notCollected, leavePrompt } = messages.plain.classTest;
    this.#dialogue.print(sentences(notCollected, ...warningsBefore('end', test, messages)));
    try {
      const answer = typedWord((await this.#dialogue.ask(leavePrompt)).replace(/^\//, ''), messages);
      if (answer === 'yes') this.#link.send({ type: 'end' });
      return answer === 'yes' || answer === 'no' || answer === 'quit';
    } catch (error) {
      // A script that ends with /quit leaves the test unfinished, as it asked.
      if (error instanceof InputEnded) return true;
      throw error;
    }
  }

  async correct(): Promise<void> {
    const marks = testAt(this.#link)?.marks;
    const change = marks && (await askForCorrection(this.#dialogue, marks));
    if (change) sendCorrection(this.#dialogue, this.#link, change);
    else this.#dialogue.print(this.#dialogue.messages.plain.classTest.unchanged);
  }
}

/** A test that has answers is in no report until its papers are collected. */
export function hasPapersOut(link: Link): boolean {
  const test = testAt(link);
  return !!test && !test.isOver && test.pupils.some(({ isBlank }) => !isBlank);
}

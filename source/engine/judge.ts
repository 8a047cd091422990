import { alphabetFor, lettersOf } from './letters.ts';
import { isSpelling, type Verdict } from './rules.ts';
import type { Setup } from './setup.ts';
import { isWellSpelt } from './spelling.ts';
import { graphemesOf, printable } from './text.ts';

export type Judgement = {
  readonly verdict: Verdict;
  /** The letter guessed, or else the entry in capitals. */
  readonly text: string;
  /** How many hidden letters it uncovers. */
  readonly found: number;
};

type Question = {
  readonly word: string;
  readonly secret: readonly string[];
  readonly guessed: readonly string[];
};

type Rules = Pick<Setup, 'mode' | 'rules' | 'language' | 'oldLetters'>;

/** Says what a trimmed, non-empty entry is. What that costs or earns is for the rule tables. */
export function judge(entry: string, { word, secret, guessed }: Question, setup: Rules): Judgement {
  const alphabet = alphabetFor(setup.language);
  const text = alphabet.capitals(printable(entry));
  const letters = lettersOf(text, alphabet);
  const hidden = secret.filter((letter) => !guessed.includes(letter));

  // Counted as typed, since ß is one character that becomes two.
  if (graphemesOf(entry).length === 1) {
    const [letter] = letters;
    if (letter === undefined) return { verdict: 'not-a-letter', text, found: 0 };
    if (guessed.includes(letter)) return { verdict: 'repeat', text: letter, found: 0 };
    const found = hidden.filter((other) => other === letter).length;
    return { verdict: found > 0 ? 'hit' : 'miss', text: letter, found };
  }

  if (isSpelling(setup) && letters.length >= 2) {
    return isWellSpelt(text, word, setup.language)
      ? { verdict: 'solved', text, found: hidden.length }
      : { verdict: 'wrong-word', text, found: 0 };
  }
  if (!setup.rules.solve || letters.length < 2 || letters.length !== secret.length) {
    return { verdict: 'too-long', text, found: 0 };
  }
  return letters.every((letter, index) => letter === secret[index])
    ? { verdict: 'solved', text, found: hidden.length }
    : { verdict: 'wrong-word', text, found: 0 };
}

/** Whether the entry joins the round's guessed letters. */
export function isNewLetter({ verdict }: Judgement): boolean {
  return verdict === 'hit' || verdict === 'miss';
}

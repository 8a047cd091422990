import { alphabetOf, lettersOf, spellingOf } from './letters.ts';
import { isSpelling, type Verdict } from './rules.ts';
import { isHangulVowel, isInScript } from './script.ts';
import type { Setup } from './setup.ts';
import { isWellSpelt } from './spelling.ts';
import { printable } from './text.ts';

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
export function judge(entry: string, question: Question, setup: Rules): Judgement {
  const { word, secret, guessed } = question;
  const alphabet = alphabetOf(setup);
  const text = alphabet.capitals(printable(entry));
  const letters = lettersOf(text, alphabet);
  const attempt = (isRight: boolean): Judgement =>
    isRight
      ? { verdict: 'solved', text, found: secret.filter((letter) => !guessed.includes(letter)).length }
      : { verdict: 'wrong-word', text, found: 0 };
  // Counted as typed, since ß is one character that becomes two.
  const isOneTile = alphabet.split(entry).length === 1;

  if (isSpelling(setup) && letters.length > 0) {
    if (isWellSpelt(text, word, setup.language)) return attempt(true);
    // For a word of one tile, a whole syllable is an attempt: 말 must not be taken for 물.
    const isSyllable = secret.length === 1 && spellingOf(text, alphabet).length > 1;
    if (isOneTile ? isSyllable : letters.length > 1) return attempt(false);
  }
  if (isOneTile) {
    const [letter] = letters;
    return letter ? judgeLetter(letter, question, setup) : { verdict: 'not-a-letter', text, found: 0 };
  }
  if (!setup.rules.solve || letters.length < 2 || letters.length !== secret.length) {
    return { verdict: 'too-long', text, found: 0 };
  }
  return attempt(spellingOf(text, alphabet) === spellingOf(word, alphabet));
}

/** Whether the entry joins the round's guessed letters. */
export function isNewLetter({ verdict }: Judgement): boolean {
  return verdict === 'hit' || verdict === 'miss';
}

function judgeLetter(text: string, { secret, guessed }: Question, { oldLetters }: Rules): Judgement {
  if (guessed.includes(text)) return { verdict: 'repeat', text, found: 0 };
  const found = secret.filter((letter) => letter === text).length;
  if (found > 0) return { verdict: 'hit', text, found };
  const isLoneVowel =
    !oldLetters && isHangulVowel(text) && secret.some((letter) => isInScript(letter, 'Hangul'));
  return { verdict: isLoneVowel ? 'lone-vowel' : 'miss', text, found };
}

import { type Alphabet, alphabetOf, lettersOf, spellingOf } from './letters.ts';
import { markAnswer } from './marking.ts';
import type { Verdict } from './rules.ts';
import { isHangulVowel, isInScript } from './script.ts';
import type { Card, Setup } from './setup.ts';
import { printable } from './text.ts';

export type Judgement = {
  readonly verdict: Verdict;
  /** This is the letter that was guessed, or else the entry in capitals. */
  readonly text: string;
  /** It uncovers this many hidden letters. */
  readonly found: number;
};

type Question = {
  readonly entry: Card;
  readonly secret: readonly string[];
  readonly guessed: readonly string[];
  readonly hints?: number;
};

const VERDICT_OF_MARK = { right: 'solved', nearly: 'nearly', again: 'synonym', wrong: 'wrong-word' } as const;

/** It counts code units. No script piles more marks than this on one letter. */
const LONGEST_TILE = 16;
/** This matches a Chinese character or a Hangul syllable. */
const WORD_SIGN = /^[\u3400-\u9FFF\uAC00-\uD7A3\uF900-\uFAFF\u{20000}-\u{3FFFF}]$/u;

/** Says what a trimmed, non-empty entry is. What that costs or earns is for the rule tables. */
export function judge(
  typed: string,
  question: Question,
  setup: Omit<Setup, 'entries' | 'players'>,
): Judgement {
  const { entry, secret, guessed } = question;
  const alphabet = alphabetOf(setup);
  const text = alphabet.capitals(printable(typed));
  const letters = lettersOf(text, alphabet);
  const judged = (verdict: Verdict, found = 0): Judgement => ({ verdict, text, found });
  // Counted as typed, since ß is one character that becomes two.
  const isOneTile = typed.length <= LONGEST_TILE && alphabet.split(typed).length === 1;

  if (setup.mode === 'spell') {
    const { mark } = markAnswer(printable(typed), entry, setup.language);
    const isAttempt = !isOneTile || isWordInOneTile(text, question, alphabet);
    if (mark !== 'wrong' || isAttempt) return judged(VERDICT_OF_MARK[mark]);
  }
  if (isOneTile) return letters[0] ? judgeLetter(letters[0], question) : judged('not-a-letter');
  if (!setup.rules.solve || letters.length < 2) return judged('too-long');
  if (letters.length !== secret.length) return judged('wrong-length');
  if (spellingOf(text, alphabet) !== spellingOf(entry.word, alphabet)) return judged('wrong-word');
  return judged('solved', secret.filter((letter) => !guessed.includes(letter)).length);
}

/** Until tiles are on show, a character that could be a whole word is an attempt. 말 for 물 always is. */
function isWordInOneTile(
  text: string,
  { secret, guessed, hints = 0 }: Question,
  alphabet: Alphabet,
): boolean {
  const hasTiles = hints + guessed.length > 0;
  // Nobody begins to guess letters with `ä` where A stands for it, so that is an answer.
  const isAccented =
    text.length === 1 && /^[A-Z]$/.test(alphabet.letterOf(text) ?? '') && !/[A-Z]/.test(text);
  if (!hasTiles) return secret.length === 1 || WORD_SIGN.test(text) || isAccented;
  return secret.length === 1 && spellingOf(text, alphabet).length > 1;
}

/** Says whether the entry joins the round's guessed letters. */
export function isNewLetter({ verdict }: Judgement): boolean {
  return verdict === 'hit' || verdict === 'miss';
}

export function isLetter(judgement: Judgement): boolean {
  return isNewLetter(judgement) || judgement.verdict === 'repeat';
}

function judgeLetter(text: string, { secret, guessed }: Question): Judgement {
  if (guessed.includes(text)) return { verdict: 'repeat', text, found: 0 };
  const found = secret.filter((letter) => letter === text).length;
  if (found > 0) return { verdict: 'hit', text, found };
  const isLoneVowel = isHangulVowel(text) && secret.some((letter) => isInScript(letter, 'Hangul'));
  return { verdict: isLoneVowel ? 'lone-vowel' : 'miss', text, found };
}

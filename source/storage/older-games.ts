// Versions 1 and 2 stored what was typed, but not how it was judged. This file judges as their releases did,
// so that no stored score, try or miss moves. Whatever is played from then on is judged by today's engine.
import * as v from 'valibot';
import { answersOf } from '../engine/answers.ts';
import { type Game, play, type Ruling } from '../engine/game.ts';
import { isLetter, isNewLetter } from '../engine/judge.ts';
import {
  type Alphabet,
  alphabetFor,
  collatedAlphabet,
  knownLanguage,
  lettersOf,
  spellingOf,
} from '../engine/letters.ts';
import { effectOf, guessLimit, type Verdict } from '../engine/rules.ts';
import { isHangulVowel, isInScript } from '../engine/script.ts';
import type { Entry, Setup } from '../engine/setup.ts';
import { printable } from '../engine/text.ts';
import { accentsOf } from '../engine/tiles.ts';

/** A replay gives how a guess was judged, and the game that it led to. */
export type Replay = (game: Game, text: string) => { ruling: Ruling; game: Game };

const Column = v.optional(v.array(v.nullable(v.string())), []);
const Header = v.looseObject({
  version: v.picklist([1, 2]),
  mode: v.picklist(['duel', 'solo']),
  rules: v.record(v.string(), v.boolean()),
  language: v.optional(v.string()),
  words: v.array(v.string()),
  clues: Column,
  written: Column,
});

/** Gives an older header in today's shape, and the way to replay its guesses. Any other header gives nothing. */
export function upgraded(stored: unknown): { header: object; replay: Replay } | undefined {
  if (!v.is(v.object({ words: v.unknown() }), stored)) return undefined;
  const { success, output } = v.safeParse(Header, stored);
  if (!success) return undefined;
  const { version, words, clues, written, ...header } = output;
  const language = header.language && knownLanguage(header.language);
  const isSpelt = header.mode === 'solo' && header.rules.spell;
  const entries = words.map((word, index): Entry => {
    const entry = {
      // Version 1 stored Georgian in capitals.
      word: version === 1 ? alphabetFor(language).capitals(word) : word,
      written: written[index] ?? undefined,
      clue: clues[index] ?? undefined,
    };
    return isSpelt ? withAnswers(entry) : entry;
  });
  const alphabet = version === 1 ? collatedAlphabet(language) : alphabetFor(language);
  return {
    header: { ...header, ...(isSpelt && { mode: 'spell' }), entries },
    replay(before, text) {
      const ruling = olderRuling(before, text.trim(), alphabet, version);
      const game = play(before, { type: 'guess', text, ruling });
      return {
        ruling,
        game: version === 1 && !game.round.outcome ? withTodaysLetters(game, alphabet) : game,
      };
    },
  };
}

/** An entry such as `sofa/couch` was one answer. What was learnt of it counts for the card that it is now. */
function withAnswers(entry: Entry): Entry {
  if (!entry.written || (!entry.clue && /[,;]/.test(entry.written))) return entry;
  const [written, ...also] = answersOf(entry.written);
  return { ...entry, written, also: also.length > 0 ? also : undefined };
}

/**
 * Version 1 told apart what is one letter today, such as מ and ם, or 말 and 물. For a word to go on under
 * today's letters, a miss must uncover nothing, and something must be left to guess.
 */
function withTodaysLetters(game: Game, older: Alphabet): Game {
  const { round } = game;
  const today = alphabetFor(game.setup.language);
  const letters = round.moves.filter(isNewLetter).flatMap(({ verdict, typed }) => {
    const [letter = ''] = lettersOf(older.capitals(typed), older);
    return lettersOf(letter, today).filter((key) => verdict === 'hit' || !round.secret.includes(key));
  });
  const isWhole = round.secret.every((letter) => letters.includes(letter));
  const left = isWhole && letters.findLast((letter) => round.secret.includes(letter));
  return { ...game, round: { ...round, guessed: [...new Set(letters)].filter((letter) => letter !== left) } };
}

/** This is a guess and the word that it was at, as an older release read them. Both are in capitals. */
type Reading = {
  readonly text: string;
  readonly letters: readonly string[];
  readonly isOneTile: boolean;
  readonly word: string;
  readonly secret: readonly string[];
  readonly guessed: readonly string[];
};

function olderRuling({ setup, round }: Game, typed: string, alphabet: Alphabet, version: number): Ruling {
  const { rules, language } = setup;
  const lettersIn = (text: string): string[] => lettersOf(alphabet.capitals(text), alphabet);
  const word = alphabet.capitals(round.entry.word);
  const secret = lettersIn(word);
  const guessed = round.moves.filter(isNewLetter).flatMap((move) => lettersIn(move.typed).slice(0, 1));
  const hidden = secret.filter((letter) => !guessed.includes(letter));
  const text = alphabet.capitals(printable(typed));
  const letters = lettersIn(text);
  const [letter = ''] = letters;
  const reading = { text, letters, isOneTile: alphabet.split(typed).length === 1, word, secret, guessed };

  const verdict =
    spellingVerdict(reading, setup, alphabet) ??
    (reading.isOneTile ? letterVerdict(reading, version) : wordVerdict(reading, setup, alphabet));
  const found = hidden.filter((one) => verdict === 'solved' || (verdict === 'hit' && one === letter)).length;
  // Spelling was Guess Master, with its limit on guesses.
  const mode = setup.mode === 'duel' ? 'duel' : 'solo';
  const used = [...round.moves, { verdict }].filter((move) => effectOf(move.verdict, mode, rules).usesGuess);
  const isOut = used.length >= guessLimit(mode, secret.length);
  const isWhole = found === hidden.length;
  return {
    verdict,
    text: isLetter({ verdict, text, found }) ? (lettersOf(letter, alphabetFor(language))[0] ?? letter) : text,
    found,
    outcome:
      effectOf(verdict, setup.mode, rules).endsWord ??
      (isWhole ? 'found' : isOut ? 'out-of-guesses' : undefined),
  };
}

/** Gives nothing unless the guess was an attempt to spell the word. */
function spellingVerdict(
  reading: Reading,
  { mode, language }: Setup,
  alphabet: Alphabet,
): Verdict | undefined {
  const { text, letters, isOneTile, word, secret } = reading;
  if (mode !== 'spell' || letters.length === 0) return undefined;
  if (hasSameLetters(text, word, language)) return 'solved';
  const isSyllable = secret.length === 1 && spellingOf(text, alphabet).length > 1;
  const isAttempt = isOneTile ? isSyllable : letters.length > 1;
  return isAttempt ? 'wrong-word' : undefined;
}

function wordVerdict(
  { text, letters, word, secret }: Reading,
  { rules }: Setup,
  alphabet: Alphabet,
): Verdict {
  if (!rules.solve || letters.length < 2 || letters.length !== secret.length) return 'too-long';
  return spellingOf(text, alphabet) === spellingOf(word, alphabet) ? 'solved' : 'wrong-word';
}

function letterVerdict({ letters: [letter], secret, guessed }: Reading, version: number): Verdict {
  if (!letter) return 'not-a-letter';
  if (guessed.includes(letter)) return 'repeat';
  if (secret.includes(letter)) return 'hit';
  const isLoneVowel = version > 1 && isHangulVowel(letter) && secret.some((one) => isInScript(one, 'Hangul'));
  return isLoneVowel ? 'lone-vowel' : 'miss';
}

/** Version 2 marked letters alone, and let accents be left out. Both texts are in capitals. */
function hasSameLetters(attempt: string, word: string, language: string | undefined): boolean {
  const own = alphabetFor(language);
  const [typed = [], right = []] = [attempt, word].map((text) => own.split(text).filter(own.letterOf));
  const isAlike = (one: string, other = ''): boolean => {
    const { spellingOf: baseOf } = isInScript(other, 'Cyrillic') ? own : alphabetFor();
    const base = baseOf(one);
    if (one === other || (one === 'İ' && other === 'I')) return true;
    if (base === undefined || base !== baseOf(other)) return false;
    return marksOf(one, base).every((mark) => marksOf(other, base).includes(mark));
  };
  return typed.length === right.length && typed.every((tile, place) => isAlike(tile, right[place]));
}

/** A stroke, as in Ł, is no character of its own, so the whole letter stands for it. */
function marksOf(tile: string, base: string): string[] {
  const first = tile.normalize('NFKD').charAt(0);
  return /^[A-Z]$/.test(base) && first !== base ? [first, ...accentsOf(tile)] : accentsOf(tile);
}

import { isTranslation } from '../engine/clue.ts';
import { baseLanguage } from '../engine/letters.ts';
import type { Card } from '../engine/setup.ts';
import type { Voice } from './voice.ts';

export type CardVoice = {
  /** Puts a card as a question, if `canSay` holds for it. */
  say(card: Card): void;
  canSay(card: Card): boolean;
  /** Says the word of a card whose question could not hold it. */
  sayAnswer(card: Card): void;
  stop(): void;
};

/** This is what is known of a list's two sides. */
export type Sides = {
  readonly language?: string;
  readonly clueLanguage?: string;
  /** Nothing names the clues' language, and there is reason to think that it is not the words'. */
  readonly mayDiffer?: boolean;
};

const UNKNOWN = 'und';
const LONGEST_MEANING = 3;

/** Marks a card whose clue is not known to be in its word's language. */
export function withSides(card: Card, { language = 'en', clueLanguage, mayDiffer }: Sides): Card {
  const { clue, written = card.word } = card;
  if (!clue) return card;
  if (clueLanguage)
    return baseLanguage(clueLanguage) === baseLanguage(language)
      ? card
      : { ...card, clueLanguage, isTranslation: true };
  const isMeaning = isTranslation(clue, language) || clue.split(/[,;/]/).every(isFewWords);
  // A sentence that holds the word, or a blank for it, is in the word's own language.
  const isExample = !isMeaning && clue.toLowerCase().includes(written.toLowerCase());
  if (!mayDiffer || isExample || clue.includes('__')) return card;
  return { ...card, clueLanguage: UNKNOWN, ...(isMeaning && { isTranslation: true }) };
}

/**
 * Speaks each side of a card in its own language, or not at all. `language` is that of the cards which name none.
 * It rejects with a `Problem` if that has no voice, unless the voice `isOptional`.
 */
export async function cardVoiceFor(
  language: string | undefined,
  others: readonly (string | undefined)[],
  isOptional = false,
): Promise<CardVoice> {
  const { findVoice } = await import('./voice.ts');
  const voices = new Map<string | undefined, Voice | undefined>();
  if (!isOptional) voices.set(language, await findVoice(language));
  for (const tag of [language, ...others])
    if (tag !== UNKNOWN && !voices.has(tag)) voices.set(tag, await findVoice(tag).catch(() => undefined));

  const wordVoice = (card: Card): Voice | undefined =>
    card.isSpoken === false ? undefined : voices.get(card.language ?? language);
  const questionVoice = (card: Card): Voice | undefined =>
    card.isTranslation && card.isSpoken !== false ? voices.get(card.clueLanguage) : wordVoice(card);
  function stop(): void {
    for (const voice of voices.values()) voice?.stop();
  }
  return {
    stop,
    canSay: (card) => questionVoice(card) !== undefined,
    say(card) {
      const { clue = '' } = card;
      stop();
      if (card.isTranslation) questionVoice(card)?.say({ word: clue.toUpperCase(), written: clue });
      else wordVoice(card)?.say(card.clueLanguage ? { ...card, clue: undefined } : card);
    },
    sayAnswer(card) {
      if (!card.isTranslation) return;
      stop();
      wordVoice(card)?.say({ ...card, clue: undefined });
    },
  };
}

function isFewWords(text: string): boolean {
  return text.trim().split(' ').length <= LONGEST_MEANING;
}

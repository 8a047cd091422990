import { baseLanguage } from '../engine/letters.ts';
import type { Card, Setup } from '../engine/setup.ts';
import { type CardVoice, cardVoiceFor, withSides } from '../voice/cards.ts';
import { spokenLanguageOf } from '../voice/language.ts';
import type { List } from './list.ts';
import type { Machine } from './machine.ts';

export function hasVoice(language: string | undefined): Promise<boolean> {
  return cardVoiceFor(language, []).then(Boolean, () => false);
}

/** Rejects with a `Problem` that says what to install, if the words have no voice. */
export function listVoice(list: List): Promise<CardVoice> {
  return cardVoiceFor(spokenLanguageOf(list), list.clueLanguage ? [list.clueLanguage] : []);
}

/** Does the same for a game. Where its cards have languages of their own, each has whatever voice there is. */
export function gameVoice(setup: Pick<Setup, 'entries' | 'language'>): Promise<CardVoice> {
  const spoken = setup.entries.filter(({ isSpoken }) => isSpoken !== false);
  const others = spoken.flatMap(({ language, clueLanguage }) => [language ?? [], clueLanguage ?? []].flat());
  return cardVoiceFor(
    spokenLanguageOf(setup),
    others,
    spoken.some(({ isSpoken }) => isSpoken),
  );
}

/** Adds to each card what a voice must know of its clue. A list in a foreign language is likely to hold meanings. */
export function spokenCards({ locale }: Machine, cards: readonly Card[], list: List): Card[] {
  const { clueLanguage, source } = list;
  const language = spokenLanguageOf(list);
  const isForeign = language !== undefined && baseLanguage(language) !== baseLanguage(locale());
  const mayDiffer = isForeign || !!(source.isReversed && source.choice?.wordColumn);
  return cards.map((card) => withSides(card, { language, clueLanguage, mayDiffer }));
}

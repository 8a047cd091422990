import { baseLanguage } from '../engine/letters.ts';
import { builtInLanguageFor, dailyLanguageFor } from '../storage/built-in.ts';
import { rememberedChoices } from '../storage/settings.ts';
import type { Machine } from './machine.ts';

/** With no choice made, the words are in the screens' language, as this computer's region spells it. */
export function usualLanguageOf({ root, messages, locale }: Machine): string {
  const region = locale();
  return builtInLanguageFor(root, baseLanguage(region) === messages.tag ? region : messages.tag) ?? 'en';
}

/** The daily word has a choice of its own, so that one lesson in French does not hide an English streak. */
export function dailyLanguageOf(machine: Machine): string {
  const { root, folder, messages, wordsLanguage } = machine;
  const chosen = wordsLanguage ?? rememberedChoices(folder, 'daily').language ?? messages.tag;
  // Every menu asks this, and an English one need not read the other languages' folders.
  return chosen === 'en' ? chosen : dailyLanguageFor(root, builtInLanguageFor(root, chosen) ?? 'en');
}

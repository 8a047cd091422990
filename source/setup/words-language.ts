import { baseLanguage } from '../engine/letters.ts';
import { builtInLanguageFor, dailyLanguageFor } from '../storage/built-in.ts';
import { rememberedChoices } from '../storage/settings.ts';
import type { Machine } from './machine.ts';
import { type Request, useOf } from './request.ts';

const GAMES = ['duel', 'solo', 'daily', 'host duel', 'host race'];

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

/**
 * A game that is started by a command has the words that the menu would first offer. A seed, a code and a saved
 * room stand for certain words, so those stay as they are.
 */
export function withScreensWords(machine: Machine, request: Request): Request {
  const { command, language, seed, code, resume } = request;
  const areWordsChosen = !!language || seed !== undefined || !!code || !!resume;
  if (machine.messages.tag === 'en' || areWordsChosen || !GAMES.includes(useOf(request) ?? ''))
    return request;
  return { ...request, language: command === 'daily' ? dailyLanguageOf(machine) : usualLanguageOf(machine) };
}

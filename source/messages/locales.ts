import type { Messages } from './catalog.ts';
import { en } from './en/index.ts';

/** `name` is the language's own name for itself, so that anyone can find theirs. */
type Locale = { readonly tag: string; readonly name: string; load(): Promise<Messages> };

/** The languages of the screens. The build puts each imported catalog in a file of its own. */
export const LOCALES: readonly Locale[] = [
  { tag: 'en', name: 'English', load: async () => en },
  { tag: 'es', name: 'Español', load: async () => (await import('./es/index.ts')).es },
  { tag: 'fr', name: 'Français', load: async () => (await import('./fr/index.ts')).fr },
  { tag: 'de', name: 'Deutsch', load: async () => (await import('./de/index.ts')).de },
];

/** Takes a tag with any region, as a browser writes it (`de-AT`) or as a shell does (`de_AT.UTF-8`). */
export function localeFor(tag = ''): Locale | undefined {
  const [language] = tag.toLowerCase().split(/[-_.@]/);
  return LOCALES.find((locale) => locale.tag === language);
}

/** Gives the tag that a shell's variables ask messages to be in, in the order that POSIX lays down. */
export function tagIn({ LC_ALL, LC_MESSAGES, LANG }: Partial<Record<string, string>>): string | undefined {
  return LC_ALL || LC_MESSAGES || LANG || undefined;
}

/** A language that the screens lack gives `otherwise`. */
export async function messagesFor(tag: string | undefined, otherwise: Messages = en): Promise<Messages> {
  return localeFor(tag)?.load() ?? otherwise;
}

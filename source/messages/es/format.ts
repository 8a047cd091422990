import type { Messages } from '../catalog.ts';

const MONTHS =
  'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre'.split(' ');

/** Spanish groups digits only from five up, with a space that does not break. */
export function number(count: number): string {
  return Math.abs(count) < 10_000 ? String(count) : String(count).replace(/\B(?=(\d{3})+$)/g, '\u00a0');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${number(count)} ${Math.abs(count) === 1 ? one : many}`;
}

/** Gives a count after a verb that agrees with it, as in "Quedan 3". */
export function withVerb(verb: string, count: number, one?: string): string {
  return `${verb}${count === 1 ? '' : 'n'} ${one ? plural(count, one) : number(count)}`;
}

/** Only a certainty rounds to 0% or 100%. */
export function percent(share: number): string {
  const rounded = Math.round(share * 100);
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}\u00a0%`;
}

/** "Y" becomes "e" before the sound of i, and "o" becomes "u" before the sound of o. */
export function list(items: readonly string[], last: 'y' | 'o' = 'y'): string {
  const final = items.at(-1) ?? '';
  const [sound, otherForm] = last === 'y' ? [/^(?:h?[ií](?![aeoáéó])|i)/i, 'e'] : [/^h?[oó]/i, 'u'];
  return [items.slice(0, -1).join(', '), final]
    .filter(Boolean)
    .join(` ${sound.test(final) ? otherForm : last} `);
}

/** Past three names, it counts the rest. */
export function shortList(names: readonly string[]): string {
  return list(names.length > 3 ? [...names.slice(0, 2), `${number(names.length - 2)} más`] : names);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** January is month 1. */
export function monthName(month: number): string {
  return MONTHS[month - 1] ?? '';
}

/** Writes 2027-03-05 as "5 mar 2027". A date that someone is to type is not passed through here. */
export function day(date: string): string {
  return date.replace(
    /^(\d{4})-(\d\d)-(\d\d)/,
    (_, year, month, dayOfMonth) => `${Number(dayOfMonth)} ${monthName(Number(month)).slice(0, 3)} ${year}`,
  );
}

/** The menu names these, and loading the system's names would slow its start. */
const BUILT_IN_LANGUAGES: Partial<Record<string, string>> = {
  de: 'alemán',
  en: 'inglés',
  'en-GB': 'inglés británico',
  es: 'español',
  fr: 'francés',
};

let languageNames: Intl.DisplayNames | undefined;

export function languageName(tag: string): string {
  const builtIn = BUILT_IN_LANGUAGES[tag];
  if (builtIn) return builtIn;
  languageNames ??= new Intl.DisplayNames('es', { type: 'language', languageDisplay: 'standard' });
  return languageNames.of(tag) ?? tag;
}

export const format = { number, percent } satisfies Messages['format'];

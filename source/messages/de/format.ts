import type { Messages } from '../catalog.ts';

export function number(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, '.');
}

export function plural(count: number, one: string, many: string): string {
  return `${number(count)} ${Math.abs(count) === 1 ? one : many}`;
}

export const words = (count: number): string => plural(count, 'Wort', 'Wörter');
/** This is the dative, which follows "von", "mit" and "bei". */
export const ofWords = (count: number): string => plural(count, 'Wort', 'Wörtern');
export const points = (count: number): string => plural(count, 'Punkt', 'Punkte');
export const people = (count: number): string => plural(count, 'Person', 'Personen');

/** Only a certainty rounds to 0 % or 100 %. The space before the sign does not break. */
export function percent(share: number): string {
  const rounded = Math.round(share * 100);
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}\u00a0%`;
}

/** Writes 2026-06-15 as 15.06.2026. A date that is to be typed does not go through it. */
export function day(date: string): string {
  return date.replace(/(\d{4})-(\d\d)-(\d\d)/, '$3.$2.$1');
}

export function list(items: readonly string[], last: 'und' | 'oder' = 'und'): string {
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(` ${last} `);
}

/** Past three names, it counts the rest. It cannot stand in the dative. */
export function shortList(names: readonly string[]): string {
  return list(names.length > 3 ? [...names.slice(0, 2), `${number(names.length - 2)} andere`] : names);
}

/** The built-in languages are named here, since their names would be long and slow to load. */
const BUILT_IN: Partial<Record<string, string>> = {
  de: 'Deutsch',
  en: 'Englisch',
  'en-GB': 'Englisch (UK)',
  es: 'Spanisch',
  fr: 'Französisch',
};

let languageNames: Intl.DisplayNames | undefined;

export function languageName(tag: string): string {
  if (BUILT_IN[tag]) return BUILT_IN[tag];
  languageNames ??= new Intl.DisplayNames('de', { type: 'language', languageDisplay: 'standard' });
  return languageNames.of(tag) ?? tag;
}

export const format = { number, percent } satisfies Messages['format'];

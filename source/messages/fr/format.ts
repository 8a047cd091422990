const NO_BREAK_SPACE = '\u00A0';
const ISO_DATE = /(\d{4})-(\d\d)-(\d\d)/;

export const MONTHS =
  'janvier février mars avril mai juin juillet août septembre octobre novembre décembre'.split(' ');

/** Thousands are separated by hand, since loading a number format would slow the start. */
export function number(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, NO_BREAK_SPACE);
}

export function decimal(figure: number): string {
  return figure.toFixed(1).replace('.', ',');
}

/** In French, 0 is singular as 1 is. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${number(count)} ${Math.abs(count) < 2 ? one : many}`;
}

/** Only a certainty rounds to 0% or 100%. */
export function percent(share: number): string {
  const rounded = Math.round(share * 100);
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, rounded)) : rounded} %`;
}

export function list(items: readonly string[], last: 'et' | 'ou' = 'et'): string {
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(` ${last} `);
}

/** Past three names, it counts the rest. */
export function shortList(names: readonly string[]): string {
  return list(names.length > 3 ? [...names.slice(0, 2), plural(names.length - 2, 'autre')] : names);
}

/** Writes `2026-06-01` as `1er juin 2026`. */
export function date(iso: string): string {
  return iso.replace(
    ISO_DATE,
    (_, year: string, month: string, day: string) =>
      `${day === '01' ? '1er' : Number(day)} ${MONTHS[Number(month) - 1]} ${year}`,
  );
}

/** Writes `2026-06-01` as `01/06/2026`, for a table or a narrow line. */
export function shortDate(iso: string): string {
  return iso.replace(ISO_DATE, '$3/$2/$1');
}

/** Gives "de Léa", "d’Inès", "d’Yves" and "de Yanis". A name with an H keeps "de", which is never wrong. */
export function de(name: string): string {
  if (name === 'Ordinateur') return `de l’${name}`;
  return /^([aeiouæœ]|y[^aeiou])/i.test(name.normalize('NFD')) ? `d’${name}` : `de ${name}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The menu names these, and loading the system's names would slow its start. */
const BUILT_IN_LANGUAGES: Partial<Record<string, string>> = {
  de: 'allemand',
  en: 'anglais',
  'en-GB': 'anglais britannique',
  es: 'espagnol',
  fr: 'français',
};

let languageNames: Intl.DisplayNames | undefined;

/** The name is in small letters, as it stands inside a sentence. */
export function languageName(tag: string): string {
  const builtIn = BUILT_IN_LANGUAGES[tag];
  if (builtIn) return builtIn;
  languageNames ??= new Intl.DisplayNames('fr', { type: 'language', languageDisplay: 'standard' });
  return languageNames.of(tag) ?? tag;
}

export const format = { number, percent };

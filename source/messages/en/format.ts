/** Thousands are separated by hand, since loading a number format would slow the start. */
export function number(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${number(count)} ${count === 1 ? one : many}`;
}

/** Only a certainty rounds to 0% or 100%. */
export function percent(share: number): string {
  const rounded = Math.round(share * 100);
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

export function list(items: readonly string[], last: 'and' | 'or' = 'and'): string {
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(` ${last} `);
}

/** Past three names, it counts the rest. */
export function shortList(names: readonly string[]): string {
  return list(names.length > 3 ? [...names.slice(0, 2), plural(names.length - 2, 'other')] : names);
}

let languageNames: Intl.DisplayNames | undefined;

export function languageName(tag: string): string {
  languageNames ??= new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });
  return languageNames.of(tag) ?? tag;
}

/** Front ends use these for a figure that stands alone. */
export const format = { number, percent };

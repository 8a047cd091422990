import { knownLanguage } from '../../engine/letters.ts';
import type { Messages } from '../../messages/catalog.ts';
import { languageFrom } from '../values.ts';
import { choiceRow, type Row, textRow, type Values } from './form.ts';

/** Any other language is typed as its tag. */
const OFFERED =
  `af ar bg bn ca cs cy da de el en en-GB es et eu fa fi fr ga he hi hr hu id is it ja ko la lt lv nb nl pl pt pt-BR
  ro ru sk sl sr sv sw ta th tr uk ur vi zh`.split(/\s+/);
const OTHER = 'other';

/** A language that has no list to go with it is typed as its tag. */
export function languageRow({ forms }: Messages): Row {
  return { ...textRow('language', forms.language), isRare: true };
}

/** The rows that choose a list's language by its name. `usual` is the one that it has while none is chosen. */
export function languageRows(
  name: string,
  values: Values,
  usual: string | undefined,
  { forms }: Messages,
): Row[] {
  const text = forms.listLanguage;
  const current = values[name] === OTHER ? undefined : languageIn(name, values);
  const tags = current && !OFFERED.includes(current) ? [...OFFERED, current] : OFFERED;
  const named = tags.map((tag): [string, string] => [tag, text.nameOf(tag)]);
  named.sort(([, one], [, other]) => one.localeCompare(other));
  const row = choiceRow(name, text, [
    ['', usual ? text.suggested(text.nameOf(usual)) : text.any],
    ...named,
    [OTHER, text.other],
  ]);
  return values[name] === OTHER ? [row, { ...textRow(tagRowName(name), text.tag), required: true }] : [row];
}

export function languageIn(name: string, values: Values): string | undefined {
  if (values[name] !== OTHER) return values[name] ? knownLanguage(values[name]) : undefined;
  const tag = values[tagRowName(name)]?.trim();
  return tag ? languageFrom(tag) : undefined;
}

export function tagRowName(name: string): string {
  return `typed ${name}`;
}

export function isLanguageRow(name: string): boolean {
  return /^(?:typed )?(?:language|swappedLanguage):/.test(name);
}

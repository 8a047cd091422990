import type { Entry } from '../engine/setup.ts';
import type { ListSource } from '../progress/origin.ts';
import { builtInLanguageFor, builtInList, STARTER } from '../storage/built-in.ts';

/**
 * A lost word is kept without its list, and perhaps by an older release. If it is a built-in one, the function
 * that this gives finds its entry of today, with every answer.
 */
export function builtInFinder(root: URL, language = 'en'): (entry: Entry, source: ListSource) => Entry {
  let entries: Entry[] | undefined;
  return (entry, { file }) => {
    if (file || entry.isBuiltIn) return entry;
    entries ??= everyEntryIn(root, language);
    return entries.find(({ word, clue }) => word === entry.word && clue === entry.clue) ?? entry;
  };
}

function everyEntryIn(root: URL, language: string): Entry[] {
  const tag = builtInLanguageFor(root, language);
  if (!tag) return [];
  const clueColumns = tag.startsWith('en') ? [undefined] : [undefined, 'english'];
  return ['all', STARTER].flatMap((pack) =>
    clueColumns.flatMap((column) => builtInList(root, pack, tag, column)),
  );
}

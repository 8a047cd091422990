import { knownLanguage } from '../../engine/letters.ts';
import type { Blocks } from '../blocks.ts';
import { lineFinder } from '../clean.ts';
import { limit } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { readXml } from './xml.ts';

const MOST_LANGUAGES = 20;
const GRAMMAR =
  'wordtypes conjugation declension comparison article personalpronouns tenses tense type usage';
const IGNORED = `${GRAMMAR} leitnerboxes synonymentries antonymentries falsefriendentries`.split(' ');

/** `key` finds the lesson: the entry's own id in version 2, and the lesson's number in version 1. */
type KvtmlEntry = { readonly key?: string; readonly line: number; readonly texts: string[]; hint?: string };

/** Reads KDE's vocabulary files in version 2, and in the version 1 that some of its packs still use. */
export function parseKvtml(text: string, blocks: Blocks): void {
  // KDE's programs declare none, and the words that used one would be wrong.
  if (text.includes('<!ENTITY')) refuse({ code: 'kvtmlHasEntities' });
  const lineAt = lineFinder(text);
  const cards: KvtmlEntry[] = [];
  const columns: { name?: string; locale?: string }[] = [{}];
  const lessons = new Map<string | undefined, readonly string[]>();
  let lesson: readonly string[] = [];
  const outerLessons: (readonly string[])[] = [];
  let column = 0;
  let number: string | undefined;

  readXml(text, {
    ignored: IGNORED,
    damaged: (offset) => refuse({ code: 'kvtmlDamaged', line: lineAt(offset) }),
    open: {
      'e entry'({ id, m }, parent, name, offset) {
        if (name === 'entry' && parent !== 'entries') return lessons.set(id, lesson);
        column = -1;
        return limit('entries', cards.push({ key: id ?? m, line: lineAt(offset), texts: [] }));
      },
      identifiers: () => (column = -1),
      'identifier translation o t'({ id = '', l }) {
        column = Math.min(/^\d+$/.test(id) ? Number(id) : column + 1, MOST_LANGUAGES);
        columns[column] = { locale: l, ...columns[column] };
      },
      'container lesson': () => outerLessons.push(lesson),
      desc: ({ no }) => (number = no),
    },
    close: {
      'name locale'(content, parent, name) {
        if (parent === 'identifier') columns[column] = { ...columns[column], [name]: content.trim() };
        else if (parent === 'container' || parent === 'lesson') lesson = [...lesson, content];
      },
      'o t text'(content, parent, name) {
        const card = cards.at(-1);
        if (card && (name !== 'text' || parent === 'translation')) card.texts[column] = content;
      },
      comment(content, parent) {
        const card = cards.at(-1);
        if (card && parent === 'translation' && column === 0) card.hint = content.trim();
      },
      'container lesson': () => (lesson = outerLessons.pop() ?? []),
      entryid: (content) => lessons.set(content.trim(), lesson),
      desc: (content) => lessons.set(number, [...lesson, content]),
    },
  });

  // Ids need not begin at 0, so columns that no entry has are closed up.
  const used = columns.flatMap((_, place) => (cards.some(({ texts }) => texts[place]) ? place : []));
  const places = used.length > 0 ? used : [0];
  // KDE writes a variant as in `sr@latin`.
  const languages = places.map((place) => knownLanguage(columns[place]?.locale?.split('@', 1)[0] ?? ''));
  if (columns[0]?.locale && !languages[0]) blocks.notes.add('language');
  const names = places.map((place) => columns[place]?.name || (columns[place]?.locale ?? ''));
  const addRow = blocks.addTable({ source: 'cards', header: [...names, 'Hint'], languages });
  for (const { key, line, texts, hint } of cards) {
    const cells = places.map((place) => texts[place] ?? '');
    if (!cells.some(Boolean)) blocks.notes.add('noLetter', line);
    else addRow({ cells: [...cells, hint || (cells[1] ?? '')], line, path: key ? lessons.get(key) : [] });
  }
}

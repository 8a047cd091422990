import { type XMLMetaData, XMLParser, XMLValidator } from 'fast-xml-parser';
import { knownLanguage } from '../../engine/letters.ts';
import { withoutEntities } from '../markup.ts';
import type { Reading } from '../reading.ts';
import { isRecord, lineFinder } from './parsed.ts';

const CURE = 'Save it again from Parley or KHangMan, or put its words in a plain text file.';

/** KDE's vocabulary files: version 2, and the version 1 that some of its packs still use. */
export function readKvtml(text: string, reading: Reading): void {
  const [root] = children(parse(text, reading), 'kvtml');
  const locale = textOf(children(root, 'identifiers', 'identifier', 'locale')[0]);
  // KDE writes a variant as in `sr@latin`.
  const language = knownLanguage(locale.split('@', 1)[0] ?? '');
  if (locale && !language && !reading.language) reading.notes.add("Did not know the file's language");
  reading.suggestLanguage(language);

  const lineAt = lineFinder(text);
  for (const entry of children(root, 'entries', 'entry')) {
    const [first, second] = children(entry, 'translation');
    const clue = childText(first, 'comment') || childText(second, 'text');
    reading.add(lineAt(startOf(entry)), childText(first, 'text'), clue);
  }
  for (const entry of children(root, 'e')) {
    reading.add(lineAt(startOf(entry)), childText(entry, 'o'), childText(entry, 't'));
  }
}

function parse(text: string, reading: Reading): unknown {
  // A few entities can expand into gigabytes, and KDE's programs write none.
  if (text.includes('<!ENTITY')) reading.refuse(`is a KVTML file with entities of its own. ${CURE}`);
  const verdict = XMLValidator.validate(text.trimStart());
  if (verdict !== true)
    reading.refuse(`is a KVTML file that is damaged near line ${verdict.err.line}. ${CURE}`);
  try {
    return new XMLParser({
      parseTagValue: false,
      processEntities: false,
      captureMetaData: true,
      jPath: false,
    }).parse(text);
  } catch {
    reading.refuse(`is a damaged KVTML file. ${CURE}`);
  }
}

/** The elements at a path of tags, following the first match of each tag but the last. */
function children(node: unknown, tag: string, ...deeper: string[]): unknown[] {
  const found = isRecord(node) ? (node[tag] ?? []) : [];
  const elements: unknown[] = Array.isArray(found) ? found : [found];
  const [next, ...rest] = deeper;
  return next === undefined ? elements : children(elements[0], next, ...rest);
}

function childText(node: unknown, tag: string): string {
  return textOf(children(node, tag)[0]);
}

function textOf(node: unknown): string {
  const text = isRecord(node) ? node['#text'] : node;
  return typeof text === 'string' ? withoutEntities(text) : '';
}

function startOf(node: unknown): number | undefined {
  if (!isRecord(node)) return undefined;
  return (node[XMLParser.getMetaDataSymbol() as symbol] as XMLMetaData | undefined)?.startIndex;
}

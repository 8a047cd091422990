import { parseAllDocuments } from 'yaml';
import { lineFinder } from '../clean.ts';
import type { Contents } from '../contents.ts';
import { readValue } from './values.ts';

/** The parser takes several hundred bytes of memory for each character of a dense file. */
const MOST_CHARACTERS = 750_000;
/** Brackets or dashes that open more levels than are allowed, which the parser would follow to the end. */
const TOO_DEEP = /(?:[[{]\s*(?:\w+: )?){101}|^ *(?:- ){101}/m;

/** Says whether the text was YAML, rather than a plain list under YAML's extension. */
export function readYaml(text: string, contents: Contents): boolean {
  if (TOO_DEEP.test(text)) contents.refuseNesting();
  if (text.length > MOST_CHARACTERS)
    contents.refuse('is YAML of more than 750 kB. Save it as JSON or CSV, or use a shorter list.');
  // Under any other schema the words "true" and "null" would be lost.
  const documents = parseAllDocuments(text, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'silent',
  });
  const values = documents.map((document) => {
    const [error] = document.errors;
    if (error?.code === 'RESOURCE_EXHAUSTION') contents.refuseNesting();
    if (error) {
      const line = lineFinder(text)(error.pos[0]);
      contents.refuse(
        `is not valid YAML near line ${line}: check its indentation, and quote any text with a colon.`,
      );
    }
    try {
      return document.toJS() as unknown;
    } catch {
      return contents.refuse('is YAML with an alias that is unknown or used too often. Write its words out.');
    }
  });
  const lists = values.filter((value) => typeof value === 'object' && value !== null);
  // Of several documents, one that holds no list is a preface.
  if (lists.length > 0)
    readValue(
      lists.length === 1 ? lists[0] : lists.some(Array.isArray) ? lists.filter(Array.isArray).flat() : lists,
      contents,
    );
  return lists.length > 0;
}

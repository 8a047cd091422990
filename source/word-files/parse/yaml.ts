import { parseAllDocuments } from 'yaml';
import type { Blocks } from '../blocks.ts';
import { lineFinder } from '../clean.ts';
import { limit } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { parseValue } from './values.ts';

/** The parser would follow brackets or dashes to the end, however many levels they open. */
const TOO_DEEP = /(?:[[{]\s*(?:\w+: )?){101}|^ *(?:- ){101}/m;

/** Says whether the text was YAML, rather than a plain list under YAML's extension. */
export function parseYaml(text: string, blocks: Blocks): boolean {
  if (TOO_DEEP.test(text)) limit('levels', Infinity);
  // The parser takes several hundred bytes of memory for each character of a dense file.
  limit('yamlCharacters', text.length);
  // Under any other schema the words "true" and "null" would be lost.
  const documents = parseAllDocuments(text, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'silent',
  });
  const values = documents.map((document) => {
    const [error] = document.errors;
    if (error?.code === 'RESOURCE_EXHAUSTION') limit('levels', Infinity);
    if (error) refuse({ code: 'invalidYaml', line: lineFinder(text)(error.pos[0]) });
    try {
      return document.toJS({ mapAsMap: true }) as unknown;
    } catch {
      return refuse({ code: 'badYamlAlias' });
    }
  });
  const lists = values.filter((value) => typeof value === 'object' && value !== null);
  // Of several documents, one that holds no list is a preface.
  const several = lists.some(Array.isArray) ? lists.filter(Array.isArray).flat() : lists;
  if (lists.length > 0) parseValue(lists.length === 1 ? lists[0] : several, blocks);
  return lists.length > 0;
}

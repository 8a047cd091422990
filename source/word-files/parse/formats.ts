import { Blocks } from '../blocks.ts';
import { cleanText, linesOf } from '../clean.ts';
import { refuse } from '../refusal.ts';
import { decode, type Encoded } from './decode.ts';
import { mayBeMarkup, removeMarkup } from './markup.ts';
import { parseText } from './text.ts';
import { refuseBinary, refuseDocument } from './unsupported.ts';

export type ParseOptions = Omit<Encoded, 'extension'> & { readonly name: string };

const HEAD_LENGTH = 4096;
const MARKUP_OR_DOCUMENT = /^\s*(?:<[?!a-z]|\{\\rtf|%PDF-|%!PS)/i;
const JSON_START = /^\s*(?:```\w*\s*)?(?:\[\s*["{[\]]|\{\s*["}])/;
const CODE_EXTENSION = /^(?:pyw?|[cm]?[jt]sx?)$/;
const CODE_START =
  /^\s*(?:```\w*\s*)?(?:(?:export )?(?:const |let |var )?[\w.]+(?::[^=\n]+)? ?= ?[[({]\s*(?:['"`{[(]|#|\/\/)|\[\s*')/;
const COUNT_THEN_FLAGS = /^\d+[ \t]*\n[^/]*[a-z]\/[A-Z\d]/;
const NOT_BARE = /[^\r\n\dA-Za-zÀ-ÖØ-öø-ɏΆΈ-ΊΌΎ-ΡΣ-ώЀ-ҁҊ-ԯ'’-]/;
/** Forty characters stay within an entry's length even if each has a capital of two, as ß does. */
const ODD_START_OR_LONG_LINE = /[\r\n](?:[\d'’-]|.{41})/;
const LONG_LIST = 100_000;

/** A format is known by its content, and only then by its extension. */
export async function parse(bytes: Uint8Array, options: ParseOptions): Promise<Blocks> {
  const blocks = new Blocks();
  const extension = /\.(\w+)$/.exec(options.name)?.[1]?.toLowerCase() ?? '';
  if (bytes.length === 0) refuse({ code: 'fileEmpty' });
  if (String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04') {
    await (await import('./archive.ts')).parseArchive(bytes, extension, blocks);
  } else if (/^(?:apkg|colpkg)$/.test(extension)) {
    refuseBinary(extension);
  } else {
    const text = await decode(bytes, { ...options, extension }, blocks);
    if (isLongBareList(text) && !/^[ct]sv$/.test(extension)) blocks.addBareWords(text);
    else await parseFormat(cleanText(text), extension, blocks);
    if (blocks.isClean && !mayBeMarkup(text)) return blocks;
  }
  await removeMarkup(blocks);
  return blocks;
}

/** The largest kind of file, such as a system's dictionary, has no entry that could have a flaw. */
function isLongBareList(text: string): boolean {
  return text.length > LONG_LIST && !NOT_BARE.test(text) && !ODD_START_OR_LONG_LINE.test(`\n${text}`);
}

async function parseFormat(text: string, extension: string, blocks: Blocks): Promise<void> {
  const head = text.slice(0, HEAD_LENGTH);
  if (MARKUP_OR_DOCUMENT.test(head)) {
    if (head.includes('<kvtml')) return (await import('./kvtml.ts')).parseKvtml(text, blocks);
    refuseDocument(head, extension);
  }
  if (await parseProgramOrYaml(text, extension, blocks)) return;
  if (JSON_START.test(head) || (extension === 'json' && /^ *[[{]/m.test(head)))
    return (await import('./json.ts')).parseJson(text, blocks);
  if (extension === 'dic' ? /^\s*\d+\s|\S\/\S/.test(head) : COUNT_THEN_FLAGS.test(head))
    return (await import('./hunspell.ts')).parseHunspell(linesOf(text), blocks);
  if (extension !== 'md') return parseText(text, extension, blocks);
  const shown = text.replace(/<!--.*?(?:-->|$)/gs, (hidden) => hidden.replace(/.+/g, ''));
  return parseText(shown, extension, blocks);
}

/** Says whether it read the text, which may be a plain list in spite of its extension or its first line. */
async function parseProgramOrYaml(text: string, extension: string, blocks: Blocks): Promise<boolean> {
  // Bare items need no YAML parser, and so are not held to its limit.
  const isYaml = /^ya?ml$/.test(extension) && /^(?!- [A-Za-z]+$|---$|$)/m.test(text);
  if (isYaml && (await import('./yaml.ts')).parseYaml(text, blocks)) return true;
  const isProgram = CODE_EXTENSION.test(extension);
  if (!isProgram && (extension === 'json' || !CODE_START.test(text.slice(0, HEAD_LENGTH)))) return false;
  const hasList = (await import('./code.ts')).parseCode(text, extension, blocks);
  return hasList || (isProgram && refuse({ code: 'programHasNoList' }));
}

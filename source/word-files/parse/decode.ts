import { isAscii, isUtf8 } from 'node:buffer';
import { printable } from '../../engine/text.ts';
import type { Blocks } from '../blocks.ts';
import { COMMON_ENCODINGS } from '../encodings.ts';
import { refuseChoice } from '../refusal.ts';
import { refuseBinary } from './unsupported.ts';

export type Encoded = {
  readonly extension: string;
  /** The player's choice overrules what the file says. */
  readonly encoding?: string;
  /** This is the `.aff` file beside a Hunspell dictionary. */
  readonly affixes?: Uint8Array;
  readonly language?: string;
};

/** The detector has its own names for a few encodings. */
const OWN_NAMES: Record<string, string> = { cp932: 'shift_jis', macroman: 'macintosh', 'utf-8-sig': 'utf-8' };
const UNICODE = ['utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be'];
const OTHER_SCRIPTS = [...COMMON_ENCODINGS.filter((name) => !/125[0247]|mac/.test(name)), 'cp932', 'cp949'];
const XML_ENCODING = /^<\?xml[^>]*encoding=["']((?!utf)[\w-]+)/i;
const AFFIX_ENCODING = /^(?:\xEF\xBB\xBF)?SET[ \t]+(?:microsoft-)?(TIS620|\S+)/m;

export async function decode(bytes: Uint8Array, options: Encoded, blocks: Blocks): Promise<string> {
  const { encoding: given, affixes } = options;
  // Nearly every file is UTF-8, and need not wait for the libraries. UTF-16 can pass for ASCII with NULs.
  if (given === undefined && (isAscii(bytes) ? !bytes.includes(0) : isUtf8(bytes)))
    return new TextDecoder().decode(bytes);
  const { default: iconv } = await import('iconv-lite');
  if (given !== undefined && !iconv.encodingExists(given))
    refuseChoice({ code: 'unknownEncoding', encoding: printable(given) });
  const head = Buffer.from(affixes ?? bytes.subarray(0, 200)).toString('latin1');
  const [, declared = ''] = (affixes ? AFFIX_ENCODING : XML_ENCODING).exec(head) ?? [];
  const encoding = given ?? (iconv.encodingExists(declared) ? declared : await guess(bytes, options, blocks));
  if (encoding !== declared && !/^u[tc]/i.test(encoding)) blocks.encoding = encoding;
  return iconv.decode(bytes, encoding);
}

async function guess(
  bytes: Uint8Array,
  { extension, language }: Encoded,
  { notes }: Blocks,
): Promise<string> {
  const { chardet } = await import('jschardet');
  const head = Buffer.from(bytes.subarray(0, 100_000)).toString('latin1');
  // A word in Cyrillic, Greek, Hebrew or Arabic has no byte of ASCII, so lone accents rule their pages out.
  const hasRun = /[\x80-\xFF]{3}/.test(head);
  // A Chinese, Japanese or Korean word has at least every second byte outside ASCII.
  const hasPair = /[\x80-\xFF].?[\x80-\xFF]/.test(head);
  const others = OTHER_SCRIPTS.filter((name) => (/^windows|koi8/.test(name) ? hasRun : hasPair));
  const latin = latinCodePage(head, language);
  const options = { includeEncodings: [...UNICODE, latin, ...others], noMatchEncoding: latin };
  const { encoding, confidence, mimeType } = chardet.detect(bytes, options);
  if (isUtf8(bytes) && !/^utf/i.test(encoding ?? '')) return 'utf-8';
  if (!encoding) refuseBinary(extension, mimeType ?? '');
  const name = OWN_NAMES[encoding.toLowerCase()] ?? encoding.toLowerCase();
  const isMarked = confidence === 1 && name.startsWith('utf');
  if (!isMarked) notes.doubt({ code: 'encoding', encoding: name });
  return name;
}

/** A short list cannot tell one Latin code page from another, so its language or the computer's decides. */
function latinCodePage(head: string, tag = Intl.DateTimeFormat().resolvedOptions().locale): string {
  if (/^(?:bs|cs|hr|hu|pl|ro|sk|sl|sq|sr)\b/i.test(tag)) return 'windows-1250';
  if (/^(?:az|tr)\b/i.test(tag)) return 'windows-1254';
  if (/^(?:et|lt|lv)\b/i.test(tag)) return 'windows-1257';
  // A Mac keeps its accents where Windows has rare signs, and its old formats end a line with a return alone.
  const mac = head.split(
    /[\x81\x83\x86-\x89\x8D\x8F\x90\x98\x99\x9D\x9F]|\w[\x8A\x8E\x9A\x9E]|\x8E[^aeiou]|\r(?!\n)/,
  );
  return mac.length > head.split(/[\xDF-\xFF]/).length ? 'macintosh' : 'windows-1252';
}

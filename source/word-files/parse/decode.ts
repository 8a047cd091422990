import { isAscii, isUtf8 } from 'node:buffer';
import { printable } from '../../engine/text.ts';
import type { Blocks } from '../blocks.ts';
import { COMMON_ENCODINGS } from '../encodings.ts';
import { refuseChoice } from '../refusal.ts';
import { refuseBinary } from './unsupported.ts';

export type Encoded = {
  /** The player's choice overrules what the file says. */
  readonly encoding?: string;
  /** This is the `.aff` file beside a Hunspell dictionary. */
  readonly affixes?: Uint8Array;
};

/** The detector has its own names for a few encodings. */
const OWN_NAMES: Record<string, string> = { cp932: 'shift_jis', macroman: 'macintosh', 'utf-8-sig': 'utf-8' };
const UNICODE = ['utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be'];
const CANDIDATES = [...UNICODE, ...COMMON_ENCODINGS, 'cp932', 'cp949'];
const XML_ENCODING = /^<\?xml[^>]*encoding=["']((?!utf)[\w-]+)/i;
const AFFIX_ENCODING = /^(?:\xEF\xBB\xBF)?SET[ \t]+(?:microsoft-)?(TIS620|\S+)/m;

export async function decode(
  bytes: Uint8Array,
  extension: string,
  { encoding: given, affixes }: Encoded,
  blocks: Blocks,
): Promise<string> {
  // Nearly every file is UTF-8, and need not wait for the libraries. UTF-16 can pass for ASCII with NULs.
  if (given === undefined && (isAscii(bytes) ? !bytes.includes(0) : isUtf8(bytes)))
    return new TextDecoder().decode(bytes);
  const { default: iconv } = await import('iconv-lite');
  if (given !== undefined && !iconv.encodingExists(given))
    refuseChoice({ code: 'unknownEncoding', encoding: printable(given) });
  const head = Buffer.from(affixes ?? bytes.subarray(0, 200)).toString('latin1');
  const [, declared = ''] = (affixes ? AFFIX_ENCODING : XML_ENCODING).exec(head) ?? [];
  const encoding =
    given ?? (iconv.encodingExists(declared) ? declared : await guess(bytes, extension, blocks));
  if (encoding !== declared && !/^u[tc]/i.test(encoding)) blocks.encoding = encoding;
  return iconv.decode(bytes, encoding);
}

async function guess(bytes: Uint8Array, extension: string, { notes }: Blocks): Promise<string> {
  const { detect } = await import('jschardet');
  const { encoding, confidence, mimeType } = detect(bytes, { detectEncodings: CANDIDATES });
  if (isUtf8(bytes) && !/^utf/i.test(encoding ?? '')) return 'utf-8';
  if (!encoding) refuseBinary(extension, mimeType ?? '');
  const name = OWN_NAMES[encoding.toLowerCase()] ?? encoding.toLowerCase();
  const isMarked = confidence === 1 && name.startsWith('utf');
  if (!isMarked) notes.doubt({ code: 'encoding', encoding: name });
  return name;
}

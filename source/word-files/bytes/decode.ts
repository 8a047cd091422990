import type { Reading } from '../reading.ts';

/** How much of a file's start shows its encoding. */
const HEAD_BYTES = 4096;

/** UTF-8 is settled here; the code for everything else loads only when it is needed. */
export async function decode(bytes: Uint8Array, reading: Reading): Promise<string> {
  if (bytes.length === 0) reading.refuse('is empty. Put one word or phrase on each line.');
  const head = bytes.subarray(0, HEAD_BYTES);
  const utf8 = asUtf8(bytes);
  if (utf8 !== undefined && !head.some(isControl)) return utf8;

  const { refuseBinary, refuseBySignature } = await import('../formats/foreign.ts');
  refuseBySignature(bytes, reading);
  const { wideEncodingOf } = await import('./wide-encoding.ts');
  const wide = wideEncodingOf(head, head.some(isControl));
  if (!wide && looksBinary(head, utf8 !== undefined)) refuseBinary(reading);

  const { decodeLegacy, decodeWide } = await import('./other-encodings.ts');
  const text = wide ? decodeWide(bytes, wide, reading) : (utf8 ?? decodeLegacy(bytes, reading));
  // Programs such as `find -print0` end their lines with NUL; otherwise it is only padding.
  return /[\r\n]/.test(text.trimEnd()) ? text : text.replaceAll('\0', '\n');
}

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Tabs, line breaks and the escape that starts a colour code all belong in text. */
function isControl(byte: number): boolean {
  return byte < 0x09 || (byte > 0x0d && byte < 0x20 && byte !== 0x1b);
}

/** A tenth of random bytes are control characters, while text has a stray one at most here and there. */
function looksBinary(head: Uint8Array, isUtf8: boolean): boolean {
  const controls = head.filter((byte) => isControl(byte) && (byte !== 0 || !isUtf8)).length;
  return controls > 2 && controls > head.length * (isUtf8 ? 0.2 : 0.03);
}

export type WideEncoding = {
  readonly name: 'utf-16le' | 'utf-16be' | 'utf-32le' | 'utf-32be';
  readonly isGuess: boolean;
};

const BYTE_ORDER_MARKS: readonly (readonly [WideEncoding['name'], readonly number[]])[] = [
  ['utf-32le', [0xff, 0xfe, 0, 0]],
  ['utf-32be', [0, 0, 0xfe, 0xff]],
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
];
const LINE_FEED = 0x0a;

/** UTF-16 with no byte-order mark gives itself away by bytes that would otherwise be control characters. */
export function wideEncodingOf(head: Uint8Array, hasControls: boolean): WideEncoding | undefined {
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, index) => head[index] === byte));
  if (marked) return { name: marked[0], isGuess: false };
  if (!hasControls) return undefined;
  const little = likelihood(head, true);
  const big = likelihood(head, false);
  if (Math.max(little, big) <= 0.6) return undefined;
  return { name: little >= big ? 'utf-16le' : 'utf-16be', isGuess: true };
}

function likelihood(head: Uint8Array, littleEndian: boolean): number {
  const view = new DataView(head.buffer, head.byteOffset, head.length);
  const units = Array.from({ length: head.length >> 1 }, (_, index) =>
    view.getUint16(index * 2, littleEndian),
  );
  const lineFeeds = units.filter((unit) => unit === LINE_FEED).length;
  const alphabetic = units.filter(isAlphabetic).length / Math.max(units.length, 1);
  // Chinese, Japanese and Korean use every byte value, so only their line ends tell.
  const byLineEnds = isMostlyAsciiLetters(head) ? 0 : lineFeeds / Math.max(count(head, LINE_FEED), 1);
  // Read in the wrong order, a line feed is U+0A00, which is no character.
  return units.includes(LINE_FEED << 8) && lineFeeds === 0 ? 0 : Math.max(alphabetic, byLineEnds);
}

/** The alphabets all lie below U+2000, and U+0100 to U+1F00 in steps of 256 are swapped control characters. */
function isAlphabetic(unit: number): boolean {
  if (unit < 0x20) return unit === 0x09 || unit === LINE_FEED || unit === 0x0d;
  return unit < 0x2000 && unit % 0x100 !== 0;
}

function isMostlyAsciiLetters(head: Uint8Array): boolean {
  const visible = String.fromCharCode(...head.filter((byte) => byte > 0x20));
  return visible.replace(/[^a-z]/gi, '').length >= visible.length * 0.8;
}

function count(bytes: Uint8Array, wanted: number): number {
  return bytes.filter((byte) => byte === wanted).length;
}

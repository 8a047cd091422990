/** Anything but line ends and the characters of a Latin, Greek or Cyrillic word. */
const OTHER_CHARACTER = /[^\r\n\dA-Za-zÀ-ÖØ-öø-ɏΆΈ-ΊΌΎ-ΡΣ-ώЀ-ҁҊ-ԯ'’-]/;
/** Forty characters stay within an entry's length even if each has a capital of two, as ß does. */
const ODD_START_OR_LONG_LINE = /[\r\n](?:[\d'’-]|.{41})/;
const CARRIAGE_RETURN = 0x0d;

/** The commonest file, and the largest: it has no layout to work out and no entry that could have a flaw. */
export function isBareList(text: string): boolean {
  return !OTHER_CHARACTER.test(text) && !ODD_START_OR_LONG_LINE.test(`\n${text}`);
}

/** Unlike `split`, makes no array of a million lines that would only be thrown away. */
export function forEachBareWord(text: string, take: (word: string) => void): void {
  let start = 0;
  for (let end = 0; end <= text.length; end++) {
    if (end < text.length && text.charCodeAt(end) > CARRIAGE_RETURN) continue;
    if (end > start) take(text.slice(start, end));
    start = end + 1;
  }
}

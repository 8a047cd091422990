const CLOZE_MARK = /\{\{c[\d,]+::|\}\}/g;
const INNERMOST_CLOZE = /\{\{c[\d,]+::((?:(?!\{\{c\d|\}\}).)*)\}\}/gs;
/** A reading is for the text since the last space, as in `日本[にほん] 語[ご]`. Textbooks use wide brackets. */
const FURIGANA =
  /(?:^| |(?<=[\]）]))(?=[^ [（]*[\u3005\u3400-\u9FFF])([^ [\]（）]+)[[（]([\u3040-\u30FF]+|[^[\]]+(?=\]))[\]）]/g;
const LONGEST_CLOZE = 2000;

export type Cloze = { readonly answer: string; readonly hint?: string; readonly sentence: string };

export function hasClozes(text: string): boolean {
  return text.length < LONGEST_CLOZE && text.includes('{{c') && withoutClozes(text) !== text;
}

export function clozesIn(text: string): Cloze[] {
  const open: RegExpExecArray[] = [];
  const found: (Cloze & { readonly start: number })[] = [];
  for (const mark of text.matchAll(CLOZE_MARK)) {
    if (mark[0] !== '}}') open.push(mark);
    const opening = mark[0] === '}}' ? open.pop() : undefined;
    if (!opening) continue;
    const start = opening.index;
    const hidden = withoutClozes(text.slice(start + opening[0].length, mark.index));
    const [answer = '', hint] = hidden.split(/::(.*)/s);
    const gap = hint ? `___ (${hint})` : '___';
    const sentence = withoutClozes(text.slice(0, start) + gap + text.slice(mark.index + 2));
    found.push({ start, answer, hint, sentence });
  }
  return found.sort((one, other) => one.start - other.start);
}

export function withoutClozes(text: string): string {
  const opened = text.replace(INNERMOST_CLOZE, (_, inner: string) => inner.split('::', 1)[0] ?? '');
  return opened === text ? text : withoutClozes(opened);
}

export function withReading(text: string): [written: string, reading?: string] {
  const written = text.replace(FURIGANA, '$1');
  return written === text ? [text] : [written, text.replace(FURIGANA, '$2')];
}

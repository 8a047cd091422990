/** A flag, or one character with the marks, skin tones and joined pictures that follow it. */
const GRAPHEME =
  /\p{Regional_Indicator}{2}|.(?:\u200D\p{Extended_Pictographic}|\u200D|\p{Grapheme_Extend}|\p{Mc}|\p{Emoji_Modifier})*/gsu;

/**
 * Firefox has `Intl.Segmenter` only from version 125. The page needs it only for what lies between
 * a word's letters, such as a curly apostrophe or an emoji, and a pattern can split that.
 */
export class SimpleSegmenter {
  segment(text: string): { readonly segment: string }[] {
    return (text.match(GRAPHEME) ?? []).map((segment) => ({ segment }));
  }
}

export function addPolyfills(): void {
  if (!Intl.Segmenter) Object.assign(Intl, { Segmenter: SimpleSegmenter });
}

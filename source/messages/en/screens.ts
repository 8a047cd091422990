export const screens = {
  /** The window may be tiny, so the lines are short and the most useful come first. */
  tooSmall: (needed: string, now: string): string =>
    `Needs ${needed}\nNow ${now}\nEnlarge the\nwindow to go on.`,
  /** It follows an arrow, where there is more to scroll to. */
  more: 'more',
};

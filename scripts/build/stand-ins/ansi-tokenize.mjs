// Stands in for @alcalzone/ansi-tokenize, which Ink calls for every character of every frame.
// The package still does the work, but once for each different line and each run of one style.
import * as real from '@alcalzone/ansi-tokenize';

const MOST_LINES_KEPT = 1000;

function remembering() {
  const kept = new Map();
  return (key, work) => {
    if (kept.size > MOST_LINES_KEPT) kept.clear();
    if (!kept.has(key)) kept.set(key, work());
    return kept.get(key);
  };
}

const parsed = remembering();
const written = remembering();
const cells = remembering();

/** Ink passes the result straight to `styledCharsFromTokens`, so the line itself will do. */
export function tokenize(line) {
  return line;
}

export function styledCharsFromTokens(line) {
  // A large board has thousands of cells but few different ones, so equal cells share one object.
  const shared = (cell) => cells(keyOf(cell), () => cell);
  return parsed(line, () => real.styledCharsFromTokens(real.tokenize(line)).map(shared));
}

export function styledCharsToString(characters) {
  const runs = [];
  let run;
  for (let index = 0; index < characters.length; index++) {
    const { value, styles } = characters[index];
    if (run && isSameStyle(run.styles, styles)) {
      run.value += value;
    } else {
      run = { value, styles };
      runs.push(run);
    }
  }
  const key = runs.map(keyOf).join('\n');
  return written(key, () => real.styledCharsToString(runs));
}

function keyOf({ value, styles }) {
  return styles.map(({ code }) => code).join('') + value;
}

function isSameStyle(one, other) {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index].code !== other[index].code) return false;
  return true;
}

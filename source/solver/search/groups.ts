import type { Group, Word } from './table.ts';

export type ScoredLetter = { readonly letter: number; readonly score: number };

/** Splits the words that a letter tells apart, with one group for each set of tiles that it could reveal. */
export function split(group: Group, letter: number): Group[] {
  const parts: [Word, ...Word[]][] = [];
  const outcomes: (number | undefined)[] = [];
  for (const word of group) {
    const outcome = word.reveals[letter];
    const index = outcomes.indexOf(outcome);
    if (index >= 0) parts[index]?.push(word);
    else {
      outcomes.push(outcome);
      parts.push([word]);
    }
  }
  return parts;
}

export function isHit(part: Group, letter: number): boolean {
  return part[0].reveals[letter] !== 0;
}

/** Every word has the letter in the same places, so guessing it tells nothing. */
export function isSettled(group: Group, letter: number): boolean {
  const outcome = group[0].reveals[letter];
  for (const word of group) if (word.reveals[letter] !== outcome) return false;
  return true;
}

/** Lists the letters that tell words apart, ranked by how often they occur in `tiles` or in `letters`. */
export function commonestOptions(group: Group, counted: 'tiles' | 'letters'): ScoredLetter[] {
  const counts = group[0].reveals.map(() => 0);
  for (const word of group) {
    for (const letter of counted === 'tiles' ? word.tiles : word.letters) {
      counts[letter] = (counts[letter] ?? 0) + 1;
    }
  }
  const options: ScoredLetter[] = [];
  for (let letter = 0; letter < counts.length; letter++) {
    const score = counts[letter] ?? 0;
    if (score > 0 && (score < group.length || !isSettled(group, letter))) insert(options, { letter, score });
  }
  return options;
}

/** Lists the same letters, ranked by how few words they can be expected to leave. */
export function sharpestOptions(group: Group): ScoredLetter[] {
  const options: ScoredLetter[] = [];
  for (const { letter } of commonestOptions(group, 'letters')) {
    insert(options, { letter, score: split(group, letter).reduce((sum, part) => sum - part.length ** 2, 0) });
  }
  return options;
}

/** Names a group together with a small whole number, such as the guesses left. */
export function keyOf(group: Group, state: number): number {
  let key = state;
  for (const word of group) key += word.label;
  return key;
}

/** On lists this short, this is several times faster than `sort`. */
function insert(options: ScoredLetter[], option: ScoredLetter): void {
  let index = options.length;
  for (; index > 0; index--) {
    const above = options[index - 1] as ScoredLetter;
    if (above.score >= option.score) break;
    options[index] = above;
  }
  options[index] = option;
}

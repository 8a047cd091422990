import type { Paint } from '../theme.ts';

/** What one tile shows. A new one has an arrow under it if there is space. */
export type Face = {
  readonly text?: string;
  readonly fill?: Paint;
  readonly color?: string;
  readonly isNew?: boolean;
};

export function wordsOf(faces: readonly Face[]): Face[][] {
  const words: Face[][] = [[]];
  for (const face of faces) {
    if (face.text === ' ') words.push([]);
    else words.at(-1)?.push(face);
  }
  return words;
}

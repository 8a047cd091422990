import type { Reading } from '../reading.ts';
import { sampleOf } from './sample.ts';

const PAIR = /^([^\t,]+?)(?:[\t,]| - )(.*\S.*)$/;
const LONGEST_CARD = 1000;

/** Quizlet can export all cards on one line, as in `perro,dog;gato,cat`. Says whether the file was such a line. */
export function readRunTogether(lines: readonly string[], reading: Reading): boolean {
  const [only, other] = sampleOf(lines);
  if (
    !only?.text.includes(';') ||
    other ||
    lines.some((line, index) => index !== only.index && line.trim())
  ) {
    return false;
  }
  const cards = (lines[only.index] ?? '').split(';').filter((card) => card.trim() !== '');
  if (cards.length < 2 || !cards.every((card) => card.length < LONGEST_CARD && PAIR.test(card))) return false;
  reading.notes.add('Split the line at its semicolons into words with clues', only.index + 1);
  for (const card of cards) {
    const [, word = '', clue] = PAIR.exec(card) ?? [];
    reading.add(only.index + 1, word, clue);
  }
  return true;
}

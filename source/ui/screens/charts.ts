import { numeral } from '../../messages/phrasing.ts';
import { pairingsOf, scoreText } from '../../messages/statistics.ts';
import type { DuelRecord } from '../../progress/duel-record.ts';
import type { SoloRecord } from '../../progress/solo-record.ts';
import { BLANK, type Line, span, wrapped } from '../line.ts';
import { BAD, GOOD, QUIET, STRONG } from '../theme.ts';

const LONGEST_BAR = 40;

/** How many standard words were found on each guess, and how many were lost. */
export function guessChart({ guesses, standard }: SoloRecord, width: number): Line[] {
  if (standard.played === 0) return [];
  const numbers = Object.keys(guesses).map(Number);
  const first = Math.min(4, ...numbers);
  const bars = Array.from({ length: Math.max(10, ...numbers) - first + 1 }, (_, index) => ({
    label: `${first + index}`,
    count: guesses[first + index] ?? 0,
    style: GOOD,
  }));
  bars.push({ label: 'lost', count: standard.played - standard.won, style: BAD });
  const scale = Math.min(LONGEST_BAR, width - 12) / Math.max(...bars.map(({ count }) => count));
  return [
    BLANK,
    [span('Standard words, by the winning guess', QUIET)],
    ...bars.map(({ label, count, style }) => [
      span(`${label.padStart(4)} `),
      span('■'.repeat(Math.ceil(count * scale)), style),
      span(count > 0 ? ` ${numeral(count)}` : '·', QUIET),
    ]),
  ];
}

/** A bar for each pairing, whose three parts differ in shape as well as colour. */
export function duelChart(record: DuelRecord, width: number): Line[] {
  const length = Math.min(LONGEST_BAR, width);
  return pairingsOf(record).flatMap((pairing) => {
    const { name, won, drawn, lost } = pairing;
    const upTo = (count: number): number => Math.round((count / (won + drawn + lost)) * length);
    const bar = [
      span('■'.repeat(upTo(won)), GOOD),
      span('='.repeat(upTo(won + drawn) - upTo(won)), QUIET),
      span('□'.repeat(length - upTo(won + drawn)), BAD),
    ];
    return [BLANK, ...wrapped(name, width, STRONG), bar, [span(scoreText(pairing))]];
  });
}

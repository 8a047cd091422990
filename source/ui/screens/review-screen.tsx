import type { ReactElement } from 'react';
import type { View } from '../../engine/view.ts';
import type { Match } from '../../match/match.ts';
import { numeral, percent } from '../../messages/phrasing.ts';
import { parText, remarkOn, UNKNOWN_WORD, WHOSE_WORDS, wordsBar } from '../../messages/review.ts';
import type { GuessReview, Review } from '../../solver/review.ts';
import { moveLines } from '../board/moves.ts';
import { usePageSize } from '../components/page.tsx';
import { TextPage } from '../components/text-page.tsx';
import { type Question, useAnswer } from '../hooks/use-answer.ts';
import { BLANK, gap, type Line, padded, span, widthOf, wrapped } from '../line.ts';
import { ACCENT, NOTE, QUIET, STRONG } from '../theme.ts';

type Props = { readonly match: Match; readonly view: View; readonly onBack: () => void };

const askForReview: Question<Review> = (adviser, view, signal) => adviser.review(view, signal);
const COUNT_WIDTH = 6;
const CHANCE_WIDTH = 7;

export function ReviewScreen({ match, view, onBack }: Props): ReactElement {
  const { columns } = usePageSize();
  const review = useAnswer(match, view, askForReview);
  const lines = review ? reviewLines(view, review, columns) : [[span('Thinking…', QUIET)]];
  return <TextPage title={`Review: ${view.ending?.word}`} lines={lines} onBack={onBack} />;
}

function reviewLines(view: View, review: Review, width: number): Line[] {
  if (!review.known) return wrapped(UNKNOWN_WORD, width);
  const par = review.par === undefined ? [] : [...wrapped(parText(review.par, view), width, STRONG), BLANK];
  return [
    ...par,
    ...(review.guesses.length > 0
      ? tableLines(view, review.guesses, width)
      : [[span('No guesses were made.')]]),
  ];
}

function tableLines(view: View, guesses: readonly GuessReview[], width: number): Line[] {
  const moves = moveLines(
    view,
    guesses.map(({ move }) => move),
  );
  const moveWidth = Math.max(...moves.map(widthOf)) + 1;
  const barWidth = Math.max(2, Math.min(8, width - moveWidth - COUNT_WIDTH - CHANCE_WIDTH));
  const heading = `${'Words left'.padStart(barWidth + COUNT_WIDTH)}${'Chance'.padStart(CHANCE_WIDTH)}`;
  const rows = guesses.flatMap((guess, index): Line[] => {
    const row = [
      ...padded(moves[index] ?? BLANK, moveWidth),
      span(wordsBar(guess.fitsBefore, guesses[0]?.fitsBefore ?? 1, barWidth), ACCENT),
      span(numeral(guess.fitsBefore).padStart(COUNT_WIDTH)),
      span((guess.chance === undefined ? '' : percent(guess.chance)).padStart(CHANCE_WIDTH)),
    ];
    const remark = remarkOn(guess);
    const style = guess.quality === 'best' || guess.quality === 'sound' ? undefined : NOTE;
    const whole = [...row, gap(2), span(remark, style)];
    return widthOf(whole) <= width
      ? [whole]
      : [row, ...wrapped(remark, width - 4, style).map((line) => [gap(4), ...line])];
  });
  return [[gap(moveWidth), span(heading, QUIET)], ...rows, BLANK, ...wrapped(WHOSE_WORDS, width, QUIET)];
}

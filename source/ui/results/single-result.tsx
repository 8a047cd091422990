import { type ReactElement, useState } from 'react';
import type { WordResult } from '../../engine/result.ts';
import type { View } from '../../engine/view.ts';
import type { Link } from '../../match/snapshot.ts';
import { outcomeText } from '../../messages/results.ts';
import { parText } from '../../messages/review.ts';
import { dailyIn, type Statistics } from '../../progress/statistics.ts';
import { Figures } from '../components/figures.tsx';
import { Gap } from '../components/gap.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { Scroller } from '../components/scroller.tsx';
import type { Size } from '../display.ts';
import { useMessages } from '../messages.ts';
import { COLOUR, PAINT } from '../theme.ts';
import { Headline } from './headline.tsx';
import { useReview } from './use-review.ts';

type Props = {
  readonly review: Link['review'];
  readonly view: View;
  readonly word: WordResult;
  /** Only a daily word has lines to pass on. */
  readonly share: readonly string[];
  readonly readStatistics?: () => Statistics;
  readonly space: Size;
};

/** Shows how one word of Guess Master went. A daily word adds par and the streak. */
export function SingleResult({ review: ask, view, word, share, readStatistics, space }: Props): ReactElement {
  const { columns, rows } = space;
  const messages = useMessages();
  const { board, results, screens } = messages;
  const [daily] = useState(() =>
    share.length > 0 && readStatistics ? dailyIn(readStatistics(), view.language) : undefined,
  );
  const review = useReview(daily && ask);
  const say = { width: columns, isCentred: true };
  return (
    <Scroller isCentred>
      <Headline
        banner={word.word}
        text={outcomeText(word, messages)}
        winner={word.outcome === 'found' ? PAINT.good : undefined}
        space={space}
      />
      <Paragraph text={results.reveal(word.written)} {...say} />
      {word.clue && <Paragraph text={board.clue(word.clue)} {...say} color={COLOUR.quiet} />}
      {word.helped && !daily && <Paragraph text={screens.helped} {...say} color={COLOUR.note} />}
      {/* Its row is kept while the solver thinks. */}
      {daily && (
        <Paragraph text={review?.known && review.par ? parText(review.par, view, messages) : ' '} {...say} />
      )}
      {daily && <Gap />}
      {daily && (
        <Figures
          figures={[
            { value: daily.streak, label: screens.result.streak, color: COLOUR.good },
            { value: daily.bestStreak, label: screens.result.bestStreak, color: COLOUR.note },
          ]}
          space={{ columns, rows: Math.floor(rows / 4) }}
        />
      )}
      {share.length > 0 && <Gap />}
      {share.map((text) => (
        <Paragraph key={text} text={text} {...say} />
      ))}
    </Scroller>
  );
}

import { type ReactElement, useState } from 'react';
import type { WordResult } from '../../engine/result.ts';
import type { View } from '../../engine/view.ts';
import type { Link } from '../../match/snapshot.ts';
import { clueText } from '../../messages/play.ts';
import { outcomeText, revealText } from '../../messages/results.ts';
import { parText } from '../../messages/review.ts';
import type { Statistics } from '../../progress/statistics.ts';
import { Figures } from '../components/figures.tsx';
import { Gap } from '../components/gap.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { Scroller } from '../components/scroller.tsx';
import type { Size } from '../display.ts';
import { COLOUR, PAINT } from '../theme.ts';
import { Headline } from './headline.tsx';
import { useReview } from './use-review.ts';

type Props = {
  readonly review: Link['review'];
  readonly view: View;
  readonly word: WordResult;
  /** The lines to pass on, which only a daily word has. */
  readonly share: readonly string[];
  readonly readStatistics?: () => Statistics;
  readonly room: Size;
};

/** How one word of Guess Master went. A daily word adds par and the streak. */
export function SingleResult({ review: ask, view, word, share, readStatistics, room }: Props): ReactElement {
  const { columns, rows } = room;
  const [daily] = useState(() => (share.length > 0 ? readStatistics?.().daily : undefined));
  const review = useReview(daily && ask);
  const say = { width: columns, isCentred: true };
  return (
    <Scroller isCentred>
      <Headline
        banner={word.word}
        text={outcomeText(word)}
        winner={word.outcome === 'found' ? PAINT.good : undefined}
        room={room}
      />
      <Paragraph text={revealText(word.written)} {...say} />
      {word.clue && <Paragraph text={clueText(word.clue)} {...say} color={COLOUR.quiet} />}
      {word.helped && !daily && <Paragraph text="Helped by a hint" {...say} color={COLOUR.note} />}
      {/* Its row is kept while the solver thinks. */}
      {daily && <Paragraph text={review?.known && review.par ? parText(review.par, view) : ' '} {...say} />}
      {daily && <Gap />}
      {daily && (
        <Figures
          figures={[
            { value: daily.streak, label: 'Streak', color: COLOUR.good },
            { value: daily.bestStreak, label: 'Best streak', color: COLOUR.note },
          ]}
          room={{ columns, rows: Math.floor(rows / 4) }}
        />
      )}
      {share.length > 0 && <Gap />}
      {share.map((text) => (
        <Paragraph key={text} text={text} {...say} />
      ))}
    </Scroller>
  );
}

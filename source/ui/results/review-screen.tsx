import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { View } from '../../engine/view.ts';
import type { Link } from '../../match/snapshot.ts';
import {
  CLUE_KEY,
  FIGURES_KEY,
  figuresText,
  parText,
  UNKNOWN_WORD,
  whoseText,
} from '../../messages/review.ts';
import type { Review } from '../../solver/review.ts';
import { Figures } from '../components/figures.tsx';
import { Gap } from '../components/gap.tsx';
import { usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { TextPage } from '../components/text-page.tsx';
import type { Size } from '../display.ts';
import { COLOUR, playerColour } from '../theme.ts';
import { ReviewTable } from './review-table.tsx';
import { useReview } from './use-review.ts';

type Props = { readonly review: Link['review']; readonly view: View; readonly onBack: () => void };
type BodyProps = { readonly view: View; readonly review: Review; readonly room: Size };

export function ReviewScreen({ review: ask, view, onBack }: Props): ReactElement {
  const room = usePageSize();
  const review = useReview(ask);
  return (
    <TextPage title={`Review: ${view.ending?.written}`} onBack={onBack}>
      {review ? (
        <Body view={view} review={review} room={room} />
      ) : (
        <Text color={COLOUR.quiet}>Thinking…</Text>
      )}
    </TextPage>
  );
}

function Body({ view, review, room: { columns, rows } }: BodyProps): ReactNode {
  if (!review.known) return <Paragraph text={UNKNOWN_WORD} width={columns} />;
  const { par, guesses, figures, whose } = review;
  const [only] = view.mode === 'solo' ? figures : [];
  return (
    <>
      {par !== undefined && (
        <>
          <Paragraph text={parText(par, view)} width={columns} bold />
          <Gap />
        </>
      )}
      {guesses.length === 0 ? (
        <Text>No guesses were made.</Text>
      ) : (
        <>
          <ReviewTable view={view} guesses={guesses} whose={whose} width={columns} />
          <Paragraph text={whoseText(whose)} width={columns} color={COLOUR.quiet} />
          <Gap />
          <Box flexDirection="column" alignItems="center">
            {only ? (
              <Figures
                figures={[
                  { value: only.skill, label: 'Skill' },
                  { value: only.luck, label: 'Luck', color: COLOUR.note },
                ]}
                room={{ columns, rows: Math.floor(rows / 4) }}
              />
            ) : (
              figures.map((figure) => (
                <Paragraph
                  key={figure.player}
                  text={figuresText(figure, view)}
                  width={columns}
                  bold
                  color={playerColour(figure.player)}
                />
              ))
            )}
            <Paragraph
              text={review.hadClue ? `${FIGURES_KEY} ${CLUE_KEY}` : FIGURES_KEY}
              width={columns}
              isCentred
              color={COLOUR.quiet}
            />
          </Box>
        </>
      )}
    </>
  );
}

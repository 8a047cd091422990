import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { View } from '../../engine/view.ts';
import type { Link } from '../../match/snapshot.ts';
import { figuresText, parText } from '../../messages/review.ts';
import type { Review } from '../../solver/review.ts';
import { Figures } from '../components/figures.tsx';
import { Gap } from '../components/gap.tsx';
import { usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { TextPage } from '../components/text-page.tsx';
import type { Size } from '../display.ts';
import { useMessages } from '../messages.ts';
import { COLOUR, playerColour } from '../theme.ts';
import { ReviewTable } from './review-table.tsx';
import { useReview } from './use-review.ts';

type Props = { readonly review: Link['review']; readonly view: View; readonly onBack: () => void };
type BodyProps = { readonly view: View; readonly review: Review; readonly space: Size };

export function ReviewScreen({ review: ask, view, onBack }: Props): ReactElement {
  const space = usePageSize();
  const { screens } = useMessages();
  const review = useReview(ask);
  return (
    <TextPage title={screens.review.title(view.ending?.written ?? '')} onBack={onBack}>
      {review ? (
        <Body view={view} review={review} space={space} />
      ) : (
        <Text color={COLOUR.quiet}>{screens.thinking}</Text>
      )}
    </TextPage>
  );
}

function Body({ view, review, space: { columns, rows } }: BodyProps): ReactNode {
  const messages = useMessages();
  const { unknownWord, countedAmong, figuresKey, clueKey } = messages.review;
  const { noGuesses, skill, luck } = messages.screens.review;
  if (!review.known) return <Paragraph text={unknownWord} width={columns} />;
  const { par, guesses, figures, whose } = review;
  const keys = [figuresKey, ...(review.hadClue ? [clueKey] : []), countedAmong[whose]];
  const [only] = view.mode === 'solo' ? figures : [];
  return (
    <>
      {par !== undefined && <Paragraph text={parText(par, view, messages)} width={columns} isCentred bold />}
      {guesses.length === 0 ? (
        <Text>{noGuesses}</Text>
      ) : (
        <>
          {/* The figures come first, where the edge of the window cannot cut them in half. */}
          <Box flexDirection="column" alignItems="center">
            {only ? (
              <Figures
                figures={[
                  { value: only.skill, label: skill },
                  { value: only.luck, label: luck, color: COLOUR.note },
                ]}
                space={{ columns, rows: Math.floor(rows / 4) }}
              />
            ) : (
              figures.map((figure) => (
                <Paragraph
                  key={figure.player}
                  text={figuresText(figure, view, messages)}
                  width={columns}
                  bold
                  color={playerColour(figure.player)}
                />
              ))
            )}
          </Box>
          <Gap />
          <ReviewTable view={view} guesses={guesses} whose={whose} width={columns} />
          <Gap />
          <Paragraph text={keys.join(' ')} width={columns} color={COLOUR.quiet} />
        </>
      )}
    </>
  );
}

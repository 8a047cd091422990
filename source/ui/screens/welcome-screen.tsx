import { Box, useInput } from 'ink';
import { Fragment, type ReactElement } from 'react';
import type { Plan } from '../../match/plan.ts';
import { START_PROMPT, titleOf, welcomeLines } from '../../messages/play.ts';
import { Gap } from '../components/gap.tsx';
import { Label } from '../components/label.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { Scroller } from '../components/scroller.tsx';
import { PAINT } from '../theme.ts';
import { Banner } from '../tiles/banner.tsx';

type Props = { readonly plan: Plan; readonly onStart: () => void; readonly onBack: () => void };

const HAND_OVER = 'A friend has set the word. Guesser, over to you!';
const LONGEST_LINE = 52;
const ROWS_FOR_THE_TEXT = 11;

export function WelcomeScreen({ plan: { game, origin }, onStart, onBack }: Props): ReactElement {
  const { columns, rows } = usePageSize({ isFull: true });
  useInput((_, key) => {
    if (key.return) onStart();
    if (key.escape) onBack();
  });
  const lines = [
    ...welcomeLines(game.setup.rules, origin),
    ...(origin.kind === 'challenge' ? [HAND_OVER] : []),
  ];
  return (
    <Page
      title={titleOf('solo', origin)}
      isFull
      keys={[
        ['enter', 'start'],
        ['esc', 'menu'],
      ]}
    >
      <Scroller isCentred>
        <Banner
          text={game.setup.rules.spell ? 'SP_LL' : 'GU_SS'}
          fill={PAINT.good}
          room={{ columns, rows: Math.min(14, rows - ROWS_FOR_THE_TEXT) }}
        />
        {lines.map((text, place) => (
          <Fragment key={text}>
            <Gap />
            <Paragraph text={text} width={Math.min(columns, LONGEST_LINE)} isCentred bold={place === 0} />
          </Fragment>
        ))}
      </Scroller>
      <Box justifyContent="center">
        <Label text={START_PROMPT.replace(': ', '')} isSelected />
      </Box>
    </Page>
  );
}

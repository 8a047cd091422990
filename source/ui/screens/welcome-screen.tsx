import { Box, useInput } from 'ink';
import type { ReactElement } from 'react';
import type { Plan } from '../../match/plan.ts';
import { START_PROMPT, titleOf, welcomeLines } from '../../messages/play.ts';
import { SELECTED, SelectedLine } from '../components/choices.tsx';
import { Lines } from '../components/lines.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { tileRow } from '../components/tiles.ts';
import { atMost, BLANK, balanced, centred, span } from '../line.ts';
import { GOOD, STRONG } from '../theme.ts';

type Props = { readonly plan: Plan; readonly onStart: () => void; readonly onBack: () => void };

const EMBLEM = [...'GU_SS'].map((text) => ({
  text,
  isLetter: true,
  style: text === '_' ? undefined : GOOD.bold,
}));
const HAND_OVER = 'A friend has set the word. Guesser, over to you!';
const LONGEST_LINE = 48;

export function WelcomeScreen({ plan: { game, origin }, onStart, onBack }: Props): ReactElement {
  const { columns, rows } = usePageSize();
  useInput((_, key) => {
    if (key.return) onStart();
    if (key.escape) onBack();
  });
  const [greeting = '', ...about] = welcomeLines(game.setup.rules, origin);
  const space = rows >= 12 ? [BLANK] : [];
  const lines = [
    ...(rows >= 14 ? [...tileRow(EMBLEM, columns), BLANK] : []),
    [span(greeting, STRONG)],
    ...[...about, ...(origin.kind === 'challenge' ? [HAND_OVER] : [])].flatMap((text) => [
      ...space,
      ...balanced(text, Math.min(columns, LONGEST_LINE)),
    ]),
  ];
  const shown = lines.length < rows - 1 ? [...lines, BLANK] : atMost(lines, rows - 1);
  return (
    <Page
      title={titleOf('solo', origin)}
      keys={[
        ['enter', 'start'],
        ['esc', 'menu'],
      ]}
    >
      <Box flexDirection="column" flexGrow={1} justifyContent="center">
        <Lines lines={shown.map((line) => centred(line, columns))} />
        <SelectedLine line={centred([span(START_PROMPT.replace(': ', ''), SELECTED)], columns)} />
      </Box>
    </Page>
  );
}

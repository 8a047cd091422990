import { useInput } from 'ink';
import { Fragment, type ReactElement, useState } from 'react';
import { Clickable } from '../components/clickable.tsx';
import type { KeyHelp } from '../components/footer.tsx';
import { Gap } from '../components/gap.tsx';
import { Label } from '../components/label.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { Scroller } from '../components/scroller.tsx';
import { useMessages } from '../messages.ts';
import { PAINT } from '../theme.ts';
import { Banner } from '../tiles/banner.tsx';

type Props = {
  readonly title: string;
  readonly banner: string;
  readonly lines: readonly string[];
  readonly onStart: () => void;
  readonly onBack: () => void;
  readonly onEarlier?: () => void;
};

const LONGEST_LINE = 52;
const ROWS_FOR_THE_TEXT = 11;

export function WelcomeScreen({ title, banner, lines, onStart, onBack, onEarlier }: Props): ReactElement {
  const { columns, rows } = usePageSize({ isFull: true });
  const messages = useMessages();
  const { screens } = messages;
  const [isEarly, setEarly] = useState(false);
  useInput((input, key) => {
    if (key.return) onStart();
    else if (key.escape) onBack();
    else if (key.upArrow) onEarlier?.();
    else if (input.trim() !== '') setEarly(true);
  });
  const keys: KeyHelp[] = [
    ['enter', messages.keys.start],
    ['esc', messages.keys.menu],
  ];
  if (onEarlier) keys.push(['↑', screens.keys.earlierDays]);
  return (
    <Page title={title} isFull keys={keys}>
      <Scroller isCentred>
        <Banner
          text={banner}
          fill={PAINT.good}
          space={{ columns, rows: Math.min(14, rows - ROWS_FOR_THE_TEXT) }}
        />
        {lines.map((text, place) => (
          <Fragment key={text}>
            <Gap />
            <Paragraph text={text} width={Math.min(columns, LONGEST_LINE)} isCentred bold={place === 0} />
          </Fragment>
        ))}
      </Scroller>
      <Clickable onClick={onStart} justifyContent="center">
        <Label text={isEarly ? screens.welcome.tooEarly : screens.welcome.start} isSelected flexShrink={1} />
      </Clickable>
    </Page>
  );
}

import { Box, useInput } from 'ink';
import { type ReactElement, type ReactNode, useState } from 'react';
import stringWidth from 'string-width';
import type { Snapshot } from '../../match/snapshot.ts';
import { en } from '../../messages/en/index.ts';
import { titleText } from '../../messages/play.ts';
import { problemText } from '../../messages/problem.ts';
import { waitingText } from '../../messages/room.ts';
import { Choices, keysWithChoices, rowsForChoices } from '../components/choices.tsx';
import { Footer, type KeyHelp } from '../components/footer.tsx';
import { Heading } from '../components/heading.tsx';
import type { Frame } from '../components/panel.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { type Size, useDisplay } from '../display.ts';
import type { Choice } from '../hooks/use-choice.ts';
import { useMessages } from '../messages.ts';
import { cut, linesOf } from '../text.ts';
import { COLOUR } from '../theme.ts';
import type { Action } from './actions.ts';

type Props = {
  readonly snapshot: Snapshot;
  readonly aside?: string;
  readonly actions?: readonly Action[];
  readonly keys?: readonly KeyHelp[];
  /** Two rows in place of the buttons and the footer, for a screen that is typed on. */
  readonly prompt?: ReactNode;
  readonly onEscape: () => void;
  /** Draws the panels, in the room that is left. */
  readonly children: (room: Size, frame: Frame) => ReactNode;
};

/** The others play on, so a room has no pause. */
export const MENU: KeyHelp = ['esc', 'menu'];

const ROOM_FOR_FRAMES: Size = { columns: 64, rows: 18 };

/** What every screen of a room has: a heading, whom it waits for, what went wrong, and what can be done. */
export function Stage(props: Props): ReactElement {
  const { snapshot, aside = '', actions = [], keys = [MENU], prompt, onEscape, children } = props;
  const { size } = useDisplay();
  const width = size.columns - 2;
  const [asked, setAsked] = useState<string>();
  const question = actions
    .flatMap((one) => ('question' in one ? one.question : []))
    .find(({ topic }) => topic === asked);
  // Others play on meanwhile, and a question that no longer applies must not come back by itself.
  if (asked !== undefined && !question) setAsked(undefined);
  useInput((_, key) => {
    if (key.escape) (question ? setAsked : onEscape)(undefined);
  });

  const choices = (question?.choices ?? actions).map(
    (one): Choice => ({
      label: one.label,
      choose() {
        setAsked('question' in one ? one.question.topic : undefined);
        if ('choose' in one) one.choose();
      },
    }),
  );
  const help = keysWithChoices(choices, question ? [['esc', 'back']] : keys, useMessages());

  const title = cut(titleText(snapshot.title), Math.min(size.columns / 2, width - stringWidth(aside) - 3));
  const waiting = waitingText(snapshot) ?? '';
  const problem = snapshot.problem && problemText(snapshot.problem, en);
  const isInHeading = stringWidth(title + waiting + aside) + 5 <= width;
  const notices = [
    { text: isInHeading ? '' : waiting, color: COLOUR.quiet, mostRows: 1 },
    {
      text: question?.text ?? (problem ? `✗ ${problem}` : ''),
      color: question ? COLOUR.note : COLOUR.bad,
      bold: true,
      mostRows: 3,
    },
  ].filter(({ text }) => text);
  const noticeRows = notices.flatMap(({ text, mostRows }) => linesOf(text, width, mostRows)).length;
  const rows = size.rows - 2 - noticeRows - (prompt ? 1 : rowsForChoices(choices, width));
  const hasFrames = size.columns >= ROOM_FOR_FRAMES.columns && size.rows >= ROOM_FOR_FRAMES.rows;
  return (
    <Box flexDirection="column" width={size.columns} flexShrink={0}>
      <Heading title={title} note={isInHeading ? waiting : ''} aside={aside} />
      <Box flexDirection="column" height={rows} flexShrink={0} overflowY="hidden">
        {children({ columns: size.columns, rows }, hasFrames ? 'box' : 'rule')}
      </Box>
      <Box flexDirection="column" paddingX={1}>
        {notices.map((notice) => (
          <Paragraph key={notice.color} width={width} {...notice} />
        ))}
        {choices.length > 0 && <Choices key={asked} choices={choices} />}
      </Box>
      {prompt || <Footer keys={help} />}
    </Box>
  );
}

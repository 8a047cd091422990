import { Box, useInput } from 'ink';
import { type ReactElement, type ReactNode, useState } from 'react';
import stringWidth from 'string-width';
import type { Snapshot } from '../../match/snapshot.ts';
import { gameName, titleText } from '../../messages/play.ts';
import { problemText } from '../../messages/problem.ts';
import { waitingText } from '../../messages/room.ts';
import { Choices, keysWithChoices } from '../components/choices.tsx';
import { Fill } from '../components/fill.tsx';
import { Footer, type KeyHelp } from '../components/footer.tsx';
import { Heading } from '../components/heading.tsx';
import type { Frame } from '../components/panel.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { type Size, useDisplay } from '../display.ts';
import type { Choice } from '../hooks/use-choice.ts';
import { useMessages } from '../messages.ts';
import { cut } from '../text.ts';
import { COLOUR } from '../theme.ts';
import type { FollowUp, RoomButton } from './actions.ts';

type Props = {
  readonly snapshot: Snapshot;
  readonly aside?: string;
  readonly actions?: readonly RoomButton[];
  readonly keys?: readonly KeyHelp[];
  /** A screen that is typed on has this in place of the footer. */
  readonly prompt?: ReactNode;
  readonly onEscape: () => void;
  /** Draws the panels in the space that is left. */
  readonly children: (space: Size, frame: Frame) => ReactNode;
};

const SIZE_FOR_FRAMES: Size = { columns: 64, rows: 18 };

/** Draws what every screen of a room has: a heading, whom it waits for, what went wrong, and what can be done. */
export function RoomLayout(props: Props): ReactElement {
  const { snapshot, aside = '', actions = [], prompt, onEscape, children } = props;
  const { size } = useDisplay();
  const messages = useMessages();
  const { followUp, choices } = useActions(actions, onEscape);
  // The others play on, so Esc opens a menu and is no pause.
  const { keys = [['esc', messages.keys.menu]] } = props;
  const help = keysWithChoices(choices, followUp ? [['esc', messages.keys.back]] : keys, messages);

  const width = size.columns - 2;
  const titleShare = Math.max(size.columns / 2, stringWidth(gameName(snapshot.title, messages)));
  const title = cut(
    titleText(snapshot.title, messages),
    Math.min(titleShare, width - stringWidth(aside) - 3),
  );
  const waiting = waitingText(snapshot, messages) ?? '';
  const fitsInHeading = stringWidth(title + waiting + aside) + 5 <= width;
  const problem = snapshot.problem && `✗ ${problemText(snapshot.problem, messages)}`;
  const notice = followUp?.text ?? problem;
  const hasFrames = size.columns >= SIZE_FOR_FRAMES.columns && size.rows >= SIZE_FOR_FRAMES.rows;
  return (
    <Box flexDirection="column" width={size.columns} height={size.rows} flexShrink={0}>
      <Heading title={title} note={fitsInHeading ? waiting : ''} aside={aside} />
      <Fill overflowY="hidden">{(space) => children(space, hasFrames ? 'box' : 'rule')}</Fill>
      <Box flexDirection="column" paddingX={1} flexShrink={0}>
        {waiting && !fitsInHeading && <Paragraph text={waiting} width={width} color={COLOUR.quiet} />}
        {notice && <Paragraph text={notice} width={width} bold color={followUp ? COLOUR.note : COLOUR.bad} />}
        {choices.length > 0 && <Choices key={followUp?.topic} choices={choices} />}
      </Box>
      <Box flexDirection="column" flexShrink={0}>
        {prompt || <Footer keys={help} />}
      </Box>
    </Box>
  );
}

/** Gives the buttons to show: the screen's own, or the answers to the question that one of them has asked. */
function useActions(
  actions: readonly RoomButton[],
  onEscape: () => void,
): { followUp?: FollowUp; choices: Choice[] } {
  const [openTopic, setOpenTopic] = useState<string>();
  const followUp = actions
    .flatMap((action) => ('followUp' in action ? action.followUp : []))
    .find(({ topic }) => topic === openTopic);
  // Others play on meanwhile, and a question that no longer applies must not come back by itself.
  if (openTopic !== undefined && !followUp) setOpenTopic(undefined);
  useInput((_, key) => {
    if (key.escape && followUp) setOpenTopic(undefined);
    else if (key.escape) onEscape();
  });
  const choices = (followUp?.choices ?? actions).map(
    (action): Choice => ({
      label: action.label,
      choose() {
        setOpenTopic('followUp' in action ? action.followUp.topic : undefined);
        if ('choose' in action) action.choose();
      },
    }),
  );
  return { followUp, choices };
}

import { Box, Spacer, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import stringWidth from 'string-width';
import type { RoomView, Snapshot } from '../../match/snapshot.ts';
import { type Invitation, joinCommand, pageAddress } from '../../messages/hosting.ts';
import { Badge } from '../components/badge.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { Selectable } from '../components/selectable.tsx';
import { useDisplay } from '../display.ts';
import { useMessages } from '../messages.ts';
import { cut } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { useAddress } from './address.tsx';

type NewsProps = { readonly news: string };

const MOST_NEWS_ROWS = 3;
const COLUMNS_FOR_A_LONG_KEY = 64;

/** News takes the whole line where it does not fit beside what is usually there. */
export function NewsLine({ news }: NewsProps): ReactElement {
  return (
    <Paragraph
      text={news}
      mostRows={MOST_NEWS_ROWS}
      width={useDisplay().size.columns - 2}
      bold
      color={COLOUR.note}
    />
  );
}

function News({ news }: NewsProps): ReactNode {
  return news && <Text bold color={COLOUR.note}>{` ${news}`}</Text>;
}

export function KeyLine({
  you,
  news,
}: NewsProps & { readonly you: NonNullable<RoomView['you']> }): ReactElement {
  const { columns } = useDisplay().size;
  const { room, roomScreens } = useMessages();
  const isLong = columns >= COLUMNS_FOR_A_LONG_KEY && !news;
  const sentence = isLong ? roomScreens.topLine.keyForComingBack(you.key) : room.yourKey(you.key);
  if (news && stringWidth(you.name + news + sentence) + 6 > columns) return <NewsLine news={news} />;
  const [before, after] = sentence.split(you.key);
  return (
    <>
      <Text bold>{cut(you.name, columns - stringWidth(sentence) - 4)}</Text>
      <News news={news} />
      <Spacer />
      <Text color={COLOUR.quiet}>
        {before}
        <Text bold color={COLOUR.note}>
          {you.key}
        </Text>
        {after}
      </Text>
    </>
  );
}

type KnockProps = { readonly name: string; readonly isAnswering: boolean };

export function KnockLine({ name, isAnswering }: KnockProps): ReactElement {
  const { columns } = useDisplay().size;
  const messages = useMessages();
  const { yes, no, ...text } = messages.roomScreens.topLine;
  const [short, long, keys] = isAnswering
    ? [text.letInShort, text.letIn, `${yes.letter} ${yes.meaning} · ${no.letter} ${no.meaning}`]
    : [text.knocksShort, text.knocks, `${messages.keys.names['ctrl+k']} ${text.answer}`];
  const sentence = stringWidth(name + long + keys) + 7 <= columns ? long : short;
  return (
    <Box flexGrow={1} flexWrap="wrap" columnGap={1}>
      <Badge text={cut(name, columns - stringWidth(sentence) - 5)} color={COLOUR.note} />
      <Box flexGrow={1}>
        <Text bold color={COLOUR.note}>
          {sentence}
        </Text>
      </Box>
      <Text bold color={COLOUR.accent}>
        {keys}
      </Text>
    </Box>
  );
}

type JoinProps = NewsProps & { readonly invitation: Invitation; readonly snapshot: Snapshot };

/** Tells latecomers, and players who have dropped, how to join. It says as much as fits. */
export function JoinLine({ invitation, snapshot, news }: JoinProps): ReactElement {
  const { columns } = useDisplay().size;
  const { join, comeBack, watching } = useMessages().roomScreens.topLine;
  const [address] = useAddress(invitation);
  const watchers = watchersIn(snapshot);
  const audience = watchers > 0 ? watching(watchers) : '';
  const asides = [news, audience].filter(Boolean);
  const width = columns - 2 - asides.reduce((sum, aside) => sum + stringWidth(aside) + 2, 0);
  const page = pageAddress(invitation, address);
  const [bare, command] = [page.replace('http://', ''), joinCommand(invitation, address)];
  const way = [
    snapshot.room?.isLocked ? comeBack(page, command) : join(page, command),
    `${bare} · ${command}`,
    `${bare} · ssh -p ${invitation.port}`,
    bare,
  ].find((text) => stringWidth(text) <= width);
  if (news && !way) return <NewsLine news={news} />;
  return (
    <>
      <Selectable flexGrow={1} height={1}>
        {(isSelecting) => <Text color={isSelecting ? undefined : COLOUR.quiet}>{way}</Text>}
      </Selectable>
      <News news={news} />
      {audience && <Text color={COLOUR.quiet}>{audience}</Text>}
    </>
  );
}

/** A duel's board names only its players, so the others are counted here. */
function watchersIn({ room, screen }: Snapshot): number {
  if (!room || screen.type !== 'board') return 0;
  return room.people.filter(({ name, isAway }) => !isAway && !screen.view.players.includes(name)).length;
}

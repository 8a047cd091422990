import { Box } from 'ink';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Invitation } from '../../messages/hosting.ts';
import { KEYS } from '../../terminal/key-decoder.ts';
import { ReserveRows } from '../components/reserve-rows.tsx';
import { useDisplay, useFirstClaim } from '../display.ts';
import { useMeasure } from '../hooks/use-measure.ts';
import { useMessages } from '../messages.ts';
import type { Sender } from '../props.ts';
import { AddressProvider } from './address.tsx';
import { JoinLine, KeyLine, KnockLine, NewsLine } from './top-lines.tsx';
import { useNews } from './use-news.ts';

type Props = Sender & { readonly invitation?: Invitation; readonly children: ReactNode };

const ROWS_FOR_THE_JOIN_LINE = 14;
/** This is Ctrl+K. No guess has it, and neither answer counts until it has been pressed. */
const ANSWER_KEY = KEYS.eraseToEnd;

/** Puts a line over every screen of a room: the news, and a guest's key, or who is knocking, or how to join. */
export function RoomFrame({ snapshot, send, invitation, children }: Props): ReactElement {
  const { rows } = useDisplay().size;
  const { room, screen } = snapshot;
  const [top, topSize] = useMeasure();
  const [knocker] = room?.knocking ?? [];
  const isAnswering = useKnockAnswer(knocker, send);
  // The host's lobby shows who has come, and a line of news would move the code while it is being scanned.
  const isHostsLobby = invitation !== undefined && screen.type === 'lobby';
  const news = useNews(snapshot, !isHostsLobby && knocker === undefined);

  function topLine(): ReactNode {
    if (room?.you) return <KeyLine you={room.you} news={news} />;
    if (knocker !== undefined) return <KnockLine name={knocker} isAnswering={isAnswering} />;
    if (invitation && !isHostsLobby && rows >= ROWS_FOR_THE_JOIN_LINE)
      return <JoinLine invitation={invitation} snapshot={snapshot} news={news} />;
    return news && <NewsLine news={news} />;
  }

  return (
    <AddressProvider>
      <Box ref={top} paddingX={1} columnGap={1} flexShrink={0}>
        {topLine()}
      </Box>
      <ReserveRows rows={topSize?.rows ?? 0}>{children}</ReserveRows>
    </AddressProvider>
  );
}

/** Takes the keys with which the host answers a knock, and says whether the question is open. */
function useKnockAnswer(knocker: string | undefined, send: Sender['send']): boolean {
  const { yes, no } = useMessages().roomScreens.topLine;
  const [askedAbout, setAskedAbout] = useState<string>();
  // An answer is only ever for the name that the host read.
  if (askedAbout !== undefined && askedAbout !== knocker) setAskedAbout(undefined);

  useFirstClaim((key) => {
    if (askedAbout === undefined) {
      if (key === ANSWER_KEY) setAskedAbout(knocker);
      return key === ANSWER_KEY;
    }
    // The English letters work in every language, as the English words do in plain mode.
    if ([yes.letter, 'y'].includes(key.toLowerCase())) send({ type: 'admit', name: askedAbout });
    if ([no.letter, 'n'].includes(key.toLowerCase())) send({ type: 'refuse', name: askedAbout });
    setAskedAbout(undefined);
    return true;
  }, knocker !== undefined);
  return askedAbout !== undefined;
}

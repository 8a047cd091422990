import { Box, Text, useInput } from 'ink';
import { type ReactElement, type ReactNode, useState } from 'react';
import { problemText } from '../../engine/problem.ts';
import type { Guest, Lobby } from '../../match/lobby.ts';
import { LONGEST_NAME } from '../../match/names.ts';
import { missingText, NAME_PROMPT } from '../../messages/hosting.ts';
import { Field } from '../components/field.tsx';
import type { KeyHelp } from '../components/footer.tsx';
import { Gap } from '../components/gap.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { COLOUR, playerPaint } from '../theme.ts';
import { Banner } from '../tiles/banner.tsx';
import { Seats } from './seats.tsx';
import { statusOf } from './use-lobby.ts';

type Props = { readonly lobby: Lobby; readonly guest: Guest; readonly onLeave: () => void };

const ROWS_FOR_A_REMARK = 4;
const LONGEST_LINE = 60;

export function NameScreen(props: Props): ReactElement {
  const { lobby, guest } = props;
  const { columns } = usePageSize({ isFull: true });
  const [problem, setProblem] = useState<string>();
  const submit = (name: string): string => {
    try {
      lobby.join(guest, name);
    } catch (error) {
      setProblem(problemText(error));
    }
    return '';
  };
  const { missing, match } = lobby;
  const usual = match ? 'Every seat is taken, so you will watch.' : 'The others will see this name.';
  return (
    <Doorway {...props} keys={[['enter', 'join']]}>
      <Box flexShrink={0}>
        <Text bold color={COLOUR.accent}>
          {NAME_PROMPT}
        </Text>
        <Field
          width={LONGEST_NAME + 1}
          onSubmit={submit}
          onChange={(text) => text && setProblem(undefined)}
        />
      </Box>
      <Gap />
      <Box height={ROWS_FOR_A_REMARK} flexShrink={0}>
        <Paragraph
          text={problem ?? (missing.length > 0 ? missingText(missing) : usual)}
          width={Math.min(columns, LONGEST_LINE)}
          mostRows={ROWS_FOR_A_REMARK}
          isCentred
          color={problem ? COLOUR.bad : COLOUR.quiet}
        />
      </Box>
    </Doorway>
  );
}

export function WaitingScreen(props: Props): ReactElement {
  const { columns } = usePageSize({ isFull: true });
  return (
    <Doorway {...props} keys={[]}>
      <Paragraph text={`${statusOf(props.lobby)}…`} width={columns} isCentred bold />
    </Doorway>
  );
}

type DoorwayProps = Props & { readonly keys: readonly KeyHelp[]; readonly children: ReactNode };

const ROWS_FOR_CARDS = 18;
const ROWS_BESIDE_THE_BANNER = 12;

/** The game's name and its seats, over whatever the guest is asked or told. */
function Doorway({ lobby, guest, onLeave, keys, children }: DoorwayProps): ReactElement {
  const { columns, rows } = usePageSize({ isFull: true });
  useInput((_, key) => {
    if (key.escape) onLeave();
  });
  const hasCards = rows >= ROWS_FOR_CARDS && columns >= 72;
  return (
    <Page title="Duel" isFull keys={[...keys, ['esc', 'leave']]}>
      <Box flexDirection="column" height={rows} alignItems="center" justifyContent="center">
        <Banner
          text="WORDGUESS"
          fill={(place) => playerPaint(place < 4 ? 0 : 1)}
          room={{ columns, rows: Math.max(1, rows - ROWS_BESIDE_THE_BANNER) }}
        />
        <Gap />
        <Seats
          places={lobby.places}
          you={lobby.viewerOf(guest).seats}
          columns={columns}
          hasCards={hasCards}
        />
        <Box height={1} flexShrink={0} />
        {children}
      </Box>
    </Page>
  );
}

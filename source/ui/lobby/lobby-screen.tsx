import { Box, useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import { problemText } from '../../engine/problem.ts';
import { joinCommand } from '../../messages/hosting.ts';
import { capitalised } from '../../messages/phrasing.ts';
import { type Hosting, seatComputer } from '../../setup/hosting.ts';
import { LEVELS, type Level } from '../../solver/levels.ts';
import { Buttons } from '../components/buttons.tsx';
import type { KeyHelp } from '../components/footer.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { useDisplay } from '../display.ts';
import { type Choice, useChoice } from '../hooks/use-choice.ts';
import { useCopy } from '../hooks/use-copy.ts';
import { linesOf } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { JoinSign } from './join-sign.tsx';
import { CARD_ROWS, Seats, seatsAcross } from './seats.tsx';
import { statusOf } from './use-lobby.ts';

type Props = {
  readonly hosting: Hosting;
  readonly address: string;
  readonly onNextAddress: () => void;
  readonly onPlay: () => void;
  readonly onLeave: () => void;
  readonly notify: (notice: string) => void;
};

const ROWS_FOR_CARDS = 23;
const ROWS_FOR_GAPS = 16;

/** What the host shows to friends: the line to type, and who has come. */
export function LobbyScreen({
  hosting,
  address,
  onNextAddress,
  onPlay,
  onLeave,
  notify,
}: Props): ReactElement {
  const { lobby, invitation } = hosting;
  const { hold } = useDisplay();
  const { columns, rows } = usePageSize({ isFull: true });
  const [question, setQuestion] = useState<'level' | 'closing'>();
  const command = joinCommand(invitation, address);
  const others = invitation.addresses.filter((other) => other !== address);

  useInput((input, key) => {
    if (key.escape) setQuestion(question ? undefined : 'closing');
    if (input.toLowerCase() === 'a') onNextAddress();
  });

  function seat(level: Level): void {
    setQuestion(undefined);
    hold(seatComputer(lobby, level).catch((error: unknown) => notify(problemText(error))));
  }

  const choices: Choice[] = {
    level: LEVELS.map((level) => ({ label: capitalised(level), choose: () => seat(level) })),
    closing: [
      { label: 'Keep waiting', choose: () => setQuestion(undefined) },
      { label: 'Close the game', choose: onLeave },
    ],
    none: [
      ...(lobby.match ? [{ label: 'Play', choose: onPlay }] : []),
      ...(lobby.hasRoomForComputer ? [{ label: 'Add computer', choose: () => setQuestion('level') }] : []),
      ...(lobby.canStart ? [{ label: 'Start now', choose: () => lobby.start() }] : []),
    ],
  }[question ?? 'none'];
  const keys: KeyHelp[] = useCopy(command);
  if (others.length > 0) keys.push(['a', 'next address']);
  keys.push(['esc', question ? 'back' : 'close']);
  if (choices.length > 0) keys.push(['enter', 'choose']);
  if (choices.length > 1) keys.push(['←→', 'move']);

  const { places } = lobby;
  const hasCards = rows >= ROWS_FOR_CARDS;
  const seatRows =
    Math.ceil(places.length / seatsAcross(places.length, columns)) * (hasCards ? CARD_ROWS : 1);
  const hostKey = `Key ${invitation.fingerprint}`;
  const textRows =
    linesOf(command, columns).length + linesOf(hostKey, columns).length + Math.min(1, others.length);
  const spare = rows - textRows - seatRows - 1;
  return (
    <Page title="Join this duel" aside={columns >= 44 ? statusOf(lobby) : undefined} isFull keys={keys}>
      <Box
        flexDirection="column"
        height={rows}
        alignItems="center"
        justifyContent="center"
        gap={Number(rows >= ROWS_FOR_GAPS || spare >= 2)}
      >
        <Box flexDirection="column" alignItems="center" flexShrink={0} gap={Number(rows >= ROWS_FOR_CARDS)}>
          <JoinSign command={command} columns={columns} rows={spare - (rows >= ROWS_FOR_CARDS ? 3 : 2)} />
          <Box flexDirection="column" alignItems="center">
            <Paragraph text={command} width={columns} isCentred bold />
            {others.length > 0 && (
              <Paragraph
                text={`or at ${others.join(', ')}`}
                width={columns}
                mostRows={1}
                color={COLOUR.quiet}
              />
            )}
            <Paragraph text={hostKey} width={columns} isCentred color={COLOUR.quiet} />
          </Box>
        </Box>
        <Seats places={places} you={lobby.viewerOf().seats} columns={columns} hasCards={hasCards} />
        <Actions key={question} choices={choices} />
      </Box>
    </Page>
  );
}

function Actions({ choices }: { readonly choices: readonly Choice[] }): ReactElement {
  const selected = useChoice(choices, 'across');
  return <Buttons choices={choices} selected={selected} height={1} columnGap={2} />;
}

import { Box, Spacer, Text } from 'ink';
import { type ReactElement, type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Result } from '../../engine/result.ts';
import { joinCommand } from '../../messages/hosting.ts';
import type { Origin } from '../../progress/origin.ts';
import { type Hosting, hostRematch } from '../../setup/hosting.ts';
import type { Machine } from '../../storage/machine.ts';
import { DisplayContext, useDisplay } from '../display.ts';
import { GameScreen } from '../screens/game-screen.tsx';
import { COLOUR } from '../theme.ts';
import { LobbyScreen } from './lobby-screen.tsx';
import { useLobby } from './use-lobby.ts';

type Props = {
  readonly machine: Machine;
  readonly hosting: Hosting;
  readonly notify: (notice: string) => void;
  readonly onOver: (result: Result, origin: Origin) => void;
  readonly onLeave: () => void;
};

const ROWS_FOR_THE_JOIN_LINE = 14;

/** The host's way through a hosted duel: the lobby, and then each game. */
export function HostScreen({ machine, hosting, notify, onOver, onLeave }: Props): ReactElement {
  const { lobby, invitation } = hosting;
  const { hold } = useDisplay();
  const [shownAddress, setShownAddress] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  useLobby(lobby);
  const { match } = lobby;
  const address = invitation.addresses[shownAddress % invitation.addresses.length] ?? '';

  // A game that needs no new player begins at once, but its join line stays up until it has been used.
  if (!isPlaying && match && lobby.hasGuests && match.away.length === 0) setPlaying(true);
  useEffect(() => {
    if (!match || isPlaying || !lobby.hasGuests) return undefined;
    return match.subscribe((action) => action && setPlaying(true));
  });

  const leave = (): void => hold(hosting.close().then(onLeave));
  if (!match || !isPlaying) {
    return (
      <LobbyScreen
        hosting={hosting}
        address={address}
        onNextAddress={() => setShownAddress(shownAddress + 1)}
        onPlay={() => setPlaying(true)}
        onLeave={leave}
        notify={notify}
      />
    );
  }
  return (
    <UnderJoinLine command={joinCommand(invitation, address)} watchers={lobby.watchers.length}>
      <GameScreen
        key={lobby.gameNumber}
        match={match}
        viewer={lobby.viewerOf()}
        onOver={(result) => onOver(result, match.plan.origin)}
        onRematch={() => hold(hostRematch(machine, lobby))}
        onLeave={leave}
      />
    </UnderJoinLine>
  );
}

type JoinLineProps = { readonly command: string; readonly watchers: number; readonly children: ReactNode };

/** For latecomers, and for players who have dropped. */
function UnderJoinLine({ command, watchers, children }: JoinLineProps): ReactElement {
  const display = useDisplay();
  const { columns, rows } = display.size;
  const height = rows >= ROWS_FOR_THE_JOIN_LINE && columns >= command.length + 2 ? 1 : 0;
  const rest = useMemo(
    () => ({ ...display, size: { columns, rows: rows - height } }),
    [display, columns, rows, height],
  );
  const isWide = columns >= command.length + 25;
  return (
    <>
      <Box display={height > 0 ? 'flex' : 'none'} paddingX={1} flexShrink={0}>
        <Text color={COLOUR.quiet}>
          {isWide && 'Join with: '}
          <Text color={COLOUR.accent}>{command}</Text>
        </Text>
        <Spacer />
        {isWide && watchers > 0 && <Text color={COLOUR.quiet}>{watchers} watching</Text>}
      </Box>
      <DisplayContext value={rest}>{children}</DisplayContext>
    </>
  );
}

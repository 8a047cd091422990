import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Intent } from '../../match/snapshot.ts';
import { GuessMeter } from '../board/guess-meter.tsx';
import { Standings } from '../board/standings.tsx';
import { Dialog } from '../components/dialog.tsx';
import { usePageSize } from '../components/page.tsx';
import type { Choice } from '../hooks/use-choice.ts';
import type { Sender } from '../room/props.ts';
import { presenceOn } from './board-screen.tsx';

type Props = Sender & {
  /** After those that the snapshot offers. The last is the way out. */
  readonly choices: readonly Choice[];
  readonly onResume: () => void;
};

const OFFERED = ['pass', 'give-up', 'next', 'end'] as const satisfies Intent['type'][];

export function PauseScreen({ snapshot, send, choices: others, onResume }: Props): ReactElement {
  const page = usePageSize({ isFull: true });
  const { screen, actions } = snapshot;
  const offers = OFFERED.flatMap((type) => {
    // Only a host who is racing has no other key for moving on.
    const offer =
      type === 'next' && screen.type !== 'race' ? undefined : actions.find((one) => one.type === type);
    const choose = (): void => {
      send({ type });
      onResume();
    };
    return offer ? { label: offer.label, choose } : [];
  });
  const choices = [{ label: 'Go on', choose: onResume }, ...offers, ...others];
  const room = {
    columns: Math.min(page.columns, Math.max(48, Math.floor(page.columns / 2))),
    rows: Math.max(1, Math.min(page.rows - choices.length - 1, Math.max(7, Math.floor(page.rows * 0.6)))),
  };
  return (
    <Dialog title={snapshot.room ? 'Menu' : 'Paused'} choices={choices}>
      {screen.type === 'board' && (
        <Box flexDirection="column" flexShrink={0}>
          {screen.view.mode === 'duel' ? (
            <Standings view={screen.view} presence={presenceOn(snapshot, screen)} room={room} />
          ) : (
            <GuessMeter view={screen.view} room={room} />
          )}
        </Box>
      )}
    </Dialog>
  );
}

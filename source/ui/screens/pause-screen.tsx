import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Action } from '../../engine/game.ts';
import type { View } from '../../engine/view.ts';
import type { Match, Viewer } from '../../match/match.ts';
import { turnText } from '../../messages/play.ts';
import type { Origin } from '../../progress/origin.ts';
import { GuessMeter } from '../board/guess-meter.tsx';
import { type Presence, Standings } from '../board/standings.tsx';
import { Dialog } from '../components/dialog.tsx';
import { usePageSize } from '../components/page.tsx';
import type { Choice } from '../hooks/use-choice.ts';
import { cut } from '../text.ts';

type Props = {
  readonly match: Match;
  readonly viewer: Viewer;
  readonly view: View;
  readonly presence?: Presence;
  readonly onResume: () => void;
  readonly onLeave: () => void;
};

const LONGEST_NAME = 18;

export function PauseScreen({ match, viewer, view, presence, onResume, onLeave }: Props): ReactElement {
  const page = usePageSize({ isFull: true });
  const acting = (label: string, action: Action): Choice => ({
    label,
    choose() {
      match.actFor(viewer, action);
      onResume();
    },
  });
  const name = cut(view.players[view.turn] ?? '', LONGEST_NAME);
  const hostsChoices = [
    ...(match.isHosted && !view.ending ? [acting(`Pass ${turnText(name)}`, { type: 'pass' })] : []),
    ...(view.ending ? [] : [acting('Give this word up', { type: 'give-up' })]),
    acting(endLabel(view, match.plan.origin), { type: 'end' }),
    {
      label: `${match.isHosted ? 'Close for everyone' : 'Back to the menu'}${match.isSaved ? ' (it is saved)' : ''}`,
      choose: onLeave,
    },
  ];
  const choices = [
    { label: 'Go on', choose: onResume },
    ...(viewer.isHost ? hostsChoices : [{ label: 'Leave the game', choose: onLeave }]),
  ];
  const room = {
    columns: Math.min(page.columns, Math.max(48, Math.floor(page.columns / 2))),
    rows: Math.max(1, Math.min(page.rows - choices.length - 1, Math.max(7, Math.floor(page.rows * 0.6)))),
  };
  return (
    <Dialog title="Paused" choices={choices}>
      <Box flexDirection="column" flexShrink={0}>
        {view.mode === 'duel' ? (
          <Standings view={view} presence={presence} room={room} />
        ) : (
          <GuessMeter view={view} room={room} />
        )}
      </Box>
    </Dialog>
  );
}

function endLabel({ mode, rules }: View, { kind }: Origin): string {
  if (kind === 'daily') return 'End your one try at this word';
  if (rules.spell) return 'End this sitting now';
  return mode === 'duel' ? 'End now, with this score' : 'End now, without counting it';
}

import type { ReactElement } from 'react';
import type { Action } from '../../engine/game.ts';
import type { View } from '../../engine/view.ts';
import { guessCountText } from '../../messages/play.ts';
import { Dialog } from '../components/dialog.tsx';
import { cut } from '../line.ts';

type Props = {
  readonly view: View;
  readonly isSaved: boolean;
  readonly act: (action: Action) => void;
  readonly onResume: () => void;
  readonly onMenu: () => void;
};

export function PauseScreen({ view, isSaved, act, onResume, onMenu }: Props): ReactElement {
  const giveUp = (): void => {
    act({ type: 'give-up' });
    onResume();
  };
  const choices = [
    { label: 'Go on', choose: onResume },
    ...(view.ending ? [] : [{ label: 'Give this word up', choose: giveUp }]),
    {
      label: view.mode === 'duel' ? 'End now, with this score' : 'End now, without counting it',
      choose: () => act({ type: 'end' }),
    },
    { label: `Back to the menu${isSaved ? ' (it is saved)' : ''}`, choose: onMenu },
  ];
  const scores = view.players.map((name, player) => `${cut(name, 20)} ${view.scores[player]}`).join(', ');
  return (
    <Dialog title="Paused" text={view.mode === 'duel' ? scores : guessCountText(view)} choices={choices} />
  );
}

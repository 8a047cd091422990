import type { ReactElement } from 'react';
import type { Intent } from '../../match/snapshot.ts';
import { displayName } from '../../messages/names.ts';
import { offerText } from '../../messages/play.ts';
import { Dialog } from '../components/dialog.tsx';
import type { Choice } from '../hooks/use-choice.ts';
import { useMessages } from '../messages.ts';
import type { Sender } from '../props.ts';
import { cut } from '../text.ts';

type Props = Sender & {
  /** These follow the choices that the snapshot offers. The last is the way out. */
  readonly choices: readonly Choice[];
  readonly onResume: () => void;
};

const LONGEST_NAME = 12;
const OFFERED = ['pass', 'give-up', 'drop', 'next', 'end'] as const satisfies Intent['type'][];

export function PauseScreen({ snapshot, send, choices: others, onResume }: Props): ReactElement {
  const { screen, actions } = snapshot;
  const messages = useMessages();
  const { pause } = messages.screens;
  const offers = OFFERED.flatMap((type) => {
    // Only a host who is racing has no other key for moving on.
    const offer =
      type === 'next' && screen.type !== 'race' ? undefined : actions.find((one) => one.type === type);
    const choose = (): void => {
      send({ type });
      onResume();
    };
    return offer ? { label: offerText(offer, messages), choose } : [];
  });
  const choices = [{ label: pause.resume, choose: onResume }, ...offers, ...others];
  const view = screen.type === 'board' && screen.view.mode === 'duel' ? screen.view : undefined;
  const scores = view?.players.map((name, seat) =>
    pause.score(cut(displayName(name, messages), LONGEST_NAME), view.scores[seat] ?? 0),
  );
  return (
    <Dialog
      title={snapshot.room ? pause.titleInRoom : pause.title}
      text={scores?.join(' · ')}
      choices={choices}
    />
  );
}

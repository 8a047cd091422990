import type { ReactElement } from 'react';
import type { ClassTest, Snapshot } from '../../match/snapshot.ts';
import type { Invitation } from '../../messages/hosting.ts';
import { KEYS } from '../../terminal/key-decoder.ts';
import { CollectScreen } from '../corrections/collect-screen.tsx';
import { useDisplay } from '../display.ts';
import type { Choice } from '../hooks/use-choice.ts';
import { useMessages } from '../messages.ts';
import type { Sender } from '../props.ts';
import { PauseScreen } from '../screens/pause-screen.tsx';
import { offered } from './actions.ts';
import { JoiningScreen } from './lobby-screen.tsx';
import { PeopleScreen } from './people-screen.tsx';

/** The last three come before a test's papers are collected: early, on closing the room, and on Ctrl+C. */
export type MenuPage = 'menu' | 'people' | 'joining' | 'collecting' | 'closing' | 'quitting';

type Props = Sender & {
  readonly page: MenuPage;
  /** Only the host has one. */
  readonly invitation?: Invitation;
  /** With no page, it goes back to the game. */
  readonly onPage: (page?: MenuPage) => void;
  readonly onLeave: () => void;
};

/** Gives the host's screen of a test whose papers are still out. */
function openTestIn({ screen }: Snapshot): ClassTest | undefined {
  return screen.type === 'class-test' && !screen.isOver ? screen : undefined;
}

/** Leaving now would leave answers that are in no report. */
export function hasUncollectedAnswers(snapshot: Snapshot): boolean {
  return openTestIn(snapshot)?.pupils.some(({ isBlank }) => !isBlank) ?? false;
}

/** Draws the menu that Esc opens in a room, and the pages that it leads to. */
export function RoomMenu(props: Props): ReactElement {
  const { snapshot, send, page, invitation, onPage, onLeave } = props;
  const messages = useMessages();
  const { menu } = messages.roomScreens;
  const back = (): void => onPage();
  const test = openTestIn(snapshot);
  if (!invitation) {
    const leave = { label: menu.leave, choose: onLeave };
    return <PauseScreen {...{ snapshot, send }} choices={[leave]} onResume={back} />;
  }
  if (page === 'people') return <PeopleScreen {...{ snapshot, send }} onBack={back} />;
  if (page === 'joining')
    return (
      <JoiningScreen
        {...{ snapshot, invitation }}
        actions={offered(props, 'lock', messages)}
        onEscape={back}
      />
    );
  if (page !== 'menu' && test) return <Collecting {...props} test={test} />;

  const going = (label: string, to: MenuPage): Choice => ({ label, choose: () => onPage(to) });
  const choices = [
    ...(test ? [going(messages.offers.endTest, 'collecting')] : []),
    going(menu.people, 'people'),
    ...(snapshot.screen.type === 'lobby' ? [] : [going(menu.joining, 'joining')]),
    hasUncollectedAnswers(snapshot) ? going(menu.close, 'closing') : { label: menu.close, choose: onLeave },
  ];
  // The plain offer to end would collect the papers without asking.
  const offering = test ? { ...snapshot, actions: [] } : snapshot;
  return <PauseScreen snapshot={offering} send={send} choices={choices} onResume={back} />;
}

function Collecting({
  test,
  page,
  send,
  onPage,
  onLeave,
}: Props & { readonly test: ClassTest }): ReactElement {
  const { offers, roomScreens } = useMessages();
  const { question, beforeClosing, andClose, onlyClose } = roomScreens.collecting;
  const { press } = useDisplay();
  const back = (): void => onPage();
  const close = page === 'quitting' ? () => press(KEYS.interrupt) : onLeave;
  const collectAnd = (goOn: () => void) => (): void => {
    send({ type: 'end' });
    goOn();
  };
  if (page === 'collecting')
    return (
      <CollectScreen
        {...{ test, question }}
        choices={[{ label: offers.collect, choose: collectAnd(back) }]}
        onBack={back}
      />
    );
  const choices = [
    { label: andClose, choose: collectAnd(close) },
    { label: onlyClose, choose: close },
  ];
  return <CollectScreen test={test} question={beforeClosing} choices={choices} onBack={back} />;
}

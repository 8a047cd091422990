import { useApp } from 'ink';
import { Fragment, type ReactElement, useEffect, useState } from 'react';
import type { Plan } from '../match/plan.ts';
import type { Destination } from '../setup/destination.ts';
import { planRematch } from '../setup/draw.ts';
import { practiceForm } from '../setup/forms/practice-form.ts';
import { eraseRecord } from '../setup/statistics.ts';
import type { Machine } from '../storage/machine.ts';
import { Notices, useNotices } from './components/notices.tsx';
import { useDisplay } from './display.ts';
import type { Farewell } from './farewell.ts';
import { gameScreen, type Screen, screenFor } from './screen.ts';
import { FormScreen } from './screens/form-screen.tsx';
import { GameScreen } from './screens/game-screen.tsx';
import { MenuScreen } from './screens/menu-screen.tsx';
import { StatisticsScreen } from './screens/statistics-screen.tsx';
import { HowToPlayScreen, MessageScreen } from './screens/text-screens.tsx';
import { WelcomeScreen } from './screens/welcome-screen.tsx';

type Props = {
  readonly machine: Machine;
  readonly first: Screen;
  readonly firstNotices: readonly string[];
  readonly farewell: Farewell;
};

export function App({ machine, first, firstNotices, farewell }: Props): ReactElement {
  const { exit } = useApp();
  const { hold } = useDisplay();
  // Counting visits gives each screen fresh state, even a rematch after the same kind of screen.
  const [{ screen, visit }, setShown] = useState({ screen: first, visit: 0 });
  const [notices, notify] = useNotices(firstNotices);
  useEffect(() => {
    machine.folder.onWarning = notify;
  }, [machine, notify]);

  const show = (next: Screen): void => setShown((shown) => ({ screen: next, visit: shown.visit + 1 }));
  const go = (destination: Destination): void => {
    if (destination.type === 'game') destination.plan.notes.forEach(notify);
    if (destination.type === 'message' && destination.keep) farewell.keep(destination.keep);
    if (destination.type === 'quit') exit();
    else show(screenFor(machine, destination));
  };
  const toMenu = (): void => go({ type: 'menu' });
  const begin = (plan: Plan): void => show(gameScreen(machine, plan));

  function content(): ReactElement | undefined {
    switch (screen.type) {
      case 'menu':
        return <MenuScreen items={screen.items} onGo={go} />;
      case 'form':
        return <FormScreen form={screen.form} onGo={go} onBack={toMenu} />;
      case 'welcome':
        return <WelcomeScreen plan={screen.plan} onStart={() => begin(screen.plan)} onBack={toMenu} />;
      case 'game': {
        const { plan } = screen.session;
        const rematch = (): void =>
          plan.origin.kind === 'practice'
            ? go(practiceForm(machine))
            : hold(planRematch(machine, plan).then(begin));
        return (
          <GameScreen session={screen.session} farewell={farewell} onRematch={rematch} onMenu={toMenu} />
        );
      }
      case 'statistics': {
        const erase = (): void => {
          eraseRecord(machine);
          go({ type: 'statistics' });
        };
        return <StatisticsScreen {...screen} onErase={erase} onBack={toMenu} />;
      }
      case 'how-to-play':
        return <HowToPlayScreen onBack={toMenu} />;
      case 'message':
        return <MessageScreen message={screen} onBack={toMenu} />;
      case 'quit':
        return undefined;
    }
  }

  return (
    <Notices notices={notices}>
      <Fragment key={visit}>{content()}</Fragment>
    </Notices>
  );
}

import { useApp } from 'ink';
import { Fragment, type ReactElement, useEffect, useState } from 'react';
import type { Destination } from '../session/destination.ts';
import { practiceForm } from '../session/forms/practice-form.ts';
import type { Host } from '../session/host.ts';
import type { Plan } from '../session/plan.ts';
import { eraseRecord } from '../session/record.ts';
import { planRematch } from '../session/regular.ts';
import { useDisplay } from './display.ts';
import type { Farewell } from './farewell.ts';
import { Notices, useNotices } from './parts/notices.tsx';
import { gameScreen, type Screen, screenFor } from './screen.ts';
import { FormScreen } from './screens/form-screen.tsx';
import { GameScreen } from './screens/game-screen.tsx';
import { MenuScreen } from './screens/menu-screen.tsx';
import { StatisticsScreen } from './screens/statistics-screen.tsx';
import { HowToPlayScreen, MessageScreen } from './screens/text-screens.tsx';
import { WelcomeScreen } from './screens/welcome-screen.tsx';

type Props = {
  readonly host: Host;
  readonly first: Screen;
  readonly firstNotices: readonly string[];
  readonly farewell: Farewell;
};

export function App({ host, first, firstNotices, farewell }: Props): ReactElement {
  const { exit } = useApp();
  const { hold } = useDisplay();
  // Counting visits gives each screen fresh state, even a rematch after the same kind of screen.
  const [{ screen, visit }, setShown] = useState({ screen: first, visit: 0 });
  const [notices, notify] = useNotices(firstNotices);
  useEffect(() => {
    host.folder.onWarning = notify;
  }, [host, notify]);

  const show = (next: Screen): void => setShown((shown) => ({ screen: next, visit: shown.visit + 1 }));
  const go = (destination: Destination): void => {
    if (destination.type === 'game') destination.plan.notes.forEach(notify);
    if (destination.type === 'message' && destination.keep) farewell.keep(destination.keep);
    if (destination.type === 'quit') exit();
    else show(screenFor(host, destination));
  };
  const toMenu = (): void => go({ type: 'menu' });
  const begin = (plan: Plan): void => show(gameScreen(host, plan));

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
          plan.context.kind === 'practice'
            ? go(practiceForm(host))
            : hold(planRematch(host, plan).then(begin));
        return (
          <GameScreen session={screen.session} farewell={farewell} onRematch={rematch} onMenu={toMenu} />
        );
      }
      case 'statistics': {
        const erase = (): void => {
          eraseRecord(host);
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

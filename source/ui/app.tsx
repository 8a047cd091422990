import { useApp } from 'ink';
import { Fragment, type ReactElement, useEffect, useState } from 'react';
import { problemText } from '../engine/problem.ts';
import { Match, WATCHABLE_PACE } from '../match/match.ts';
import { needsWelcome, type Plan } from '../match/plan.ts';
import type { Destination } from '../setup/destination.ts';
import { planRematch } from '../setup/draw.ts';
import type { Serve } from '../setup/hosting.ts';
import { menuOf } from '../setup/menu.ts';
import { morePractice } from '../setup/practice.ts';
import { readStatistics } from '../setup/statistics.ts';
import type { Machine } from '../storage/machine.ts';
import { Notices, useNotices } from './components/notices.tsx';
import { useDisplay } from './display.ts';
import type { Farewell } from './farewell.ts';
import { FormScreen } from './form/form-screen.tsx';
import { HostScreen } from './lobby/host-screen.tsx';
import { GameScreen } from './screens/game-screen.tsx';
import { MenuScreen } from './screens/menu-screen.tsx';
import { HowToPlayScreen, MessageScreen } from './screens/text-screens.tsx';
import { WelcomeScreen } from './screens/welcome-screen.tsx';
import { StatisticsScreen } from './statistics/statistics-screen.tsx';

type Props = {
  readonly machine: Machine;
  readonly start: Destination;
  readonly warnings: string[];
  readonly farewell: Farewell;
  readonly serve: Serve;
  /** Milliseconds for each of the computer's guesses: long enough to read what the last one did. */
  readonly pace?: number;
};

/** Goes from screen to screen. Each one's data is read once, on the way to it. */
export function App({
  machine,
  start,
  warnings,
  farewell,
  serve,
  pace = WATCHABLE_PACE,
}: Props): ReactElement {
  const { exit } = useApp();
  const { hold } = useDisplay();
  // Counting visits gives each screen fresh state, even a rematch after the same kind of screen.
  const [{ screen, visit }, setShown] = useState(() => ({ screen: screenFor(start), visit: 0 }));
  const [notices, notify] = useNotices([...warnings, ...notesOf(start)]);
  useEffect(() => {
    machine.folder.onWarning = notify;
  }, [machine, notify]);

  function open(next: ReactElement): void {
    setShown((shown) => ({ screen: next, visit: shown.visit + 1 }));
  }

  function go(destination: Destination): void {
    notesOf(destination).forEach(notify);
    if (destination.type === 'message' && destination.keep) farewell.keep(destination.keep);
    if (destination.type === 'quit') exit();
    else if (destination.type === 'host') hold(serve(destination).catch(refusalOf).then(go));
    else open(screenFor(destination));
  }

  function toMenu(): void {
    go({ type: 'menu' });
  }

  function screenFor(destination: Destination): ReactElement {
    switch (destination.type) {
      case 'form':
        return <FormScreen form={destination.form} onStart={go} onBack={toMenu} />;
      case 'game': {
        const { plan } = destination;
        if (!needsWelcome(plan)) return gameScreen(plan);
        return <WelcomeScreen plan={plan} onStart={() => open(gameScreen(plan))} onBack={toMenu} />;
      }
      case 'statistics':
        return <StatisticsScreen machine={machine} player={destination.player} onBack={toMenu} />;
      case 'lobby':
        return (
          <HostScreen
            machine={machine}
            hosting={destination}
            notify={(notice) => notify(notice)}
            onOver={(result, origin) => farewell.report(result, origin)}
            onLeave={toMenu}
          />
        );
      case 'how-to-play':
        return <HowToPlayScreen onBack={toMenu} />;
      case 'message':
        return <MessageScreen message={destination} onBack={toMenu} />;
      default:
        return <MenuScreen items={menuOf(machine)} onGo={(item) => go(item.open())} />;
    }
  }

  function gameScreen(plan: Plan): ReactElement {
    const match = new Match(machine, plan, { pace });
    const again = {
      regular: () => hold(planRematch(machine, match).then((next) => open(gameScreen(next)))),
      practice: () => hold(morePractice(machine, plan).then(go)),
      daily: undefined,
      challenge: undefined,
    };
    return (
      <GameScreen
        match={match}
        viewer={match.everyone}
        onLeave={toMenu}
        onOver={(result) => farewell.report(result, plan.origin)}
        onRematch={again[plan.origin.kind]}
        readStatistics={() => readStatistics(machine)}
      />
    );
  }

  return (
    <Notices notices={notices}>
      <Fragment key={visit}>{screen}</Fragment>
    </Notices>
  );
}

function notesOf(destination: Destination): readonly string[] {
  if (destination.type === 'lobby') return destination.lobby.plan.notes;
  return destination.type === 'game' ? destination.plan.notes : [];
}

function refusalOf(error: unknown): Destination {
  return {
    type: 'message',
    title: 'Cannot host',
    lines: [problemText(error), 'The Duel page has a row for the port too.'],
  };
}

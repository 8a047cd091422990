import { type ReactElement, useEffect, useState } from 'react';
import type { Snapshot } from '../match/snapshot.ts';
import type { Destination, MenuItem, Way } from '../setup/destination.ts';
import type { Machine } from '../setup/machine.ts';
import { menuOf, withStatuses } from '../setup/menu.ts';
import { readStatistics } from '../setup/statistics.ts';
import { useDisplay } from './display.ts';
import { LocalGame } from './screens/local-game.tsx';
import { MenuScreen } from './screens/menu-screen.tsx';

/** What a page is given of the app around it. */
export type Navigation = {
  readonly machine: Machine;
  /** The label of the menu item that was chosen last. */
  readonly chosen?: string;
  go(way: Way): void;
  goTo(destination: Destination): void;
  onSnapshot(snapshot: Snapshot): void;
};

export type Page = (navigation: Navigation) => ReactElement;

const MENU: Destination = { type: 'menu' };

/** Gives the page for a destination. All but the menu and the board are loaded only when they are wanted. */
export async function pageFor(destination: Destination): Promise<Page> {
  switch (destination.type) {
    case 'game': {
      const { match } = destination;
      const Spelling =
        match.link.snapshot().screen.type === 'spelling'
          ? (await import('./spelling/spelling-screen.tsx')).SpellingScreen
          : undefined;
      return ({ machine, go, goTo, onSnapshot }) => (
        <LocalGame
          {...{ Spelling, onSnapshot }}
          visit={destination}
          onGo={go}
          onLeave={() => goTo(MENU)}
          readStatistics={() => readStatistics(machine, match.game.setup.players[0])}
        />
      );
    }
    case 'room': {
      const { HostScreen } = await import('./room/host-screen.tsx');
      return ({ goTo, onSnapshot }) => <HostScreen visit={destination} onGo={goTo} onSnapshot={onSnapshot} />;
    }
    case 'form': {
      const { FormScreen } = await import('./form/form-screen.tsx');
      return ({ goTo }) => <FormScreen form={destination.form} onStart={goTo} onBack={() => goTo(MENU)} />;
    }
    case 'report': {
      const { ReportScreen } = await import('./report/report-screen.tsx');
      const { report, tests, reopen: open } = destination;
      return ({ machine, go, goTo }) => (
        <ReportScreen
          {...{ report, tests }}
          onReopen={() => go({ label: machine.messages.report.title, open })}
          onBack={() => goTo(MENU)}
        />
      );
    }
    case 'statistics': {
      const { StatisticsScreen } = await import('./statistics/statistics-screen.tsx');
      return ({ machine, goTo }) => (
        <StatisticsScreen machine={machine} player={destination.player} onBack={() => goTo(MENU)} />
      );
    }
    case 'how-to-play':
    case 'message': {
      const { HowToPlayScreen, MessageScreen } = await import('./screens/text-screens.tsx');
      return ({ goTo }) =>
        destination.type === 'message' ? (
          <MessageScreen message={destination} onBack={() => goTo(MENU)} />
        ) : (
          <HowToPlayScreen onBack={() => goTo(MENU)} />
        );
    }
    default:
      return (navigation) => <Menu {...navigation} />;
  }
}

/** What the record says of each item is read once the menu has been drawn. */
function Menu({ machine, chosen, go }: Navigation): ReactElement {
  const { hold } = useDisplay();
  const [items, setItems] = useState<readonly MenuItem[]>(() => menuOf(machine));
  // This runs once for each visit to the menu.
  useEffect(() => {
    const drawn = new Promise((resolve) => setImmediate(resolve));
    hold(drawn.then(() => withStatuses(machine, items)).then(setItems));
  }, []);
  return <MenuScreen items={items} selected={chosen} onGo={go} />;
}

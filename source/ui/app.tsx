import { useApp } from 'ink';
import {
  Fragment,
  type ReactElement,
  useCallback,
  useEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from 'react';
import { WATCHABLE_PACE } from '../match/computer.ts';
import type { Snapshot } from '../match/snapshot.ts';
import { factsOf, problemText } from '../messages/problem.ts';
import type { Destination, Way } from '../setup/destination.ts';
import type { Machine } from '../setup/machine.ts';
import { preferencesOn } from '../setup/preferences.ts';
import { KEYS } from '../terminal/key-decoder.ts';
import { Notices, useNotices } from './components/notices.tsx';
import { useDisplay, useQuitGuard } from './display.ts';
import type { Farewell } from './farewell.ts';
import { MessagesContext } from './messages.ts';
import { type Page, pageFor } from './pages.tsx';
import { PreferencesContext } from './preferences.ts';

/** An arrival is a destination whose page has been loaded. */
export type Arrival = { readonly destination: Destination; readonly page: Page };

type Props = {
  readonly machine: Machine;
  readonly first: Arrival;
  readonly warnings: string[];
  readonly farewell: Farewell;
  /** Each of the computer's guesses takes this many milliseconds, which is long enough to read what the last one did. */
  readonly pace?: number;
};

export async function arriveAt(destination: Destination): Promise<Arrival> {
  return { destination, page: await pageFor(destination) };
}

/** Goes from page to page. Each one's data is read once, on the way to it. */
export function App({ machine, first, warnings, farewell, pace = WATCHABLE_PACE }: Props): ReactElement {
  const { exit } = useApp();
  const { hold, press } = useDisplay();
  const { unsaved } = machine.folder;
  const failure = useSyncExternalStore(unsaved.subscribe, () => unsaved.failure);
  const [isAsking, setAsking] = useState(false);
  // Counting visits gives each page fresh state, even a rematch after the same kind of page.
  const [{ destination, page, visit }, setShown] = useState({ ...first, visit: 0 });
  const [messages, setMessages] = useState(machine.messages);
  const [chosen, setChosen] = useState<string>();
  const [notices, notify] = useNotices([...warnings, ...notesOf(first.destination)]);
  useEffect(() => {
    machine.onLanguageChange = () => setMessages(machine.messages);
    machine.folder.onWarning = (warning) => notify(problemText(warning, machine.messages));
  }, [machine, notify]);
  // The page that was just left may have been the settings.
  const preferences = useMemo(() => preferencesOn(machine), [machine, visit]);
  const onSnapshot = useCallback(
    (snapshot: Snapshot) => farewell.record(snapshot, machine.messages),
    [farewell, machine],
  );
  if (destination.type === 'game' && 'pace' in destination.match) destination.match.pace = pace;

  async function open(next: Destination): Promise<void> {
    if (next.type === 'quit') return unsaved.retry() ? exit() : askBefore(exit);
    if (next.type === 'message' && next.keep) farewell.keep(next.keep);
    const arrival = await arriveAt(next);
    notesOf(next).forEach(notify);
    setAsking(false);
    setShown((shown) => ({ ...arrival, visit: shown.visit + 1 }));
  }

  /** The question takes the page's place, and a room stays open behind it. */
  async function askBefore(quit: () => void): Promise<void> {
    const { UnsavedScreen } = await import('./screens/unsaved-screen.tsx');
    const onBack = (): void => hold(open(comingBackTo(destination)));
    const onQuit = (lastWord: string): void => {
      farewell.keep(lastWord);
      quit();
    };
    const question: Page = () => <UnsavedScreen folder={machine.folder} {...{ onBack, onQuit }} />;
    setAsking(true);
    setShown((shown) => ({ ...shown, page: question, visit: shown.visit + 1 }));
  }
  useQuitGuard(
    () => hold(askBefore(() => press(KEYS.interrupt))),
    failure !== undefined && !isAsking,
    'onUnsavedQuit',
  );

  function go({ label, open: find }: Way): void {
    if (destination.type === 'menu') setChosen(label);
    const refusal = (error: unknown): Destination => ({
      type: 'message',
      title: label,
      lines: [problemText(factsOf(error), machine.messages)],
    });
    hold((async () => find())().catch(refusal).then(open));
  }

  const reminders = failure ? [messages.unsaved.reminder(failure.cause)] : [];
  return (
    <MessagesContext value={messages}>
      <PreferencesContext value={preferences}>
        <Notices notices={isAsking ? [] : [...reminders, ...notices]}>
          <Fragment key={visit}>
            {page({ machine, chosen, go, goTo: (next) => hold(open(next)), onSnapshot })}
          </Fragment>
        </Notices>
      </PreferencesContext>
    </MessagesContext>
  );
}

function notesOf(destination: Destination): readonly string[] {
  return 'notes' in destination ? destination.notes : [];
}

/** What was said on arriving is not said again. */
function comingBackTo(destination: Destination): Destination {
  if (destination.type === 'game') return { ...destination, notes: [], welcome: undefined };
  return destination.type === 'room' ? { ...destination, notes: [] } : destination;
}

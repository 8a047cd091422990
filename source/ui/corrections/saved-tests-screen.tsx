import { type ReactElement, useState, useSyncExternalStore } from 'react';
import type { Link } from '../../match/snapshot.ts';
import { factsOf, problemText } from '../../messages/problem.ts';
import type { SavedTest } from '../../setup/saved-tests.ts';
import { useMessages } from '../messages.ts';
import { ClassTestScreen } from '../room/class-test-screen.tsx';
import { COLOUR } from '../theme.ts';
import { ChoicePage, type Notice } from './choice-page.tsx';
import { CollectScreen } from './collect-screen.tsx';

type Props = { readonly tests: readonly SavedTest[]; readonly onBack: () => void };

/** Lets a teacher choose one of a report's tests, to collect it or to correct it. */
export function SavedTestsScreen({ tests, onBack }: Props): ReactElement {
  const messages = useMessages();
  const [link, setLink] = useState<Link>();
  const [notice, setNotice] = useState<Notice>();
  if (link) return <SavedTestScreen link={link} onBack={onBack} />;

  function open(test: SavedTest): void {
    try {
      setLink(test.open());
    } catch (error) {
      setNotice({ text: `✗ ${problemText(factsOf(error), messages)}`, color: COLOUR.bad });
    }
  }
  return (
    <ChoicePage
      title={messages.report.title}
      question={messages.corrections.whichTest}
      notice={notice}
      choices={tests.map((test) => ({ label: test.label, choose: () => open(test) }))}
      onBack={onBack}
    />
  );
}

function SavedTestScreen({
  link,
  onBack,
}: {
  readonly link: Link;
  readonly onBack: () => void;
}): ReactElement | null {
  const { offers, roomScreens } = useMessages();
  const snapshot = useSyncExternalStore(link.subscribe, link.snapshot);
  const { screen } = snapshot;
  if (screen.type !== 'class-test') return null;
  if (screen.isOver)
    return <ClassTestScreen {...{ snapshot, screen }} send={link.send} onPause={onBack} onLeave={onBack} />;
  const collect = { label: offers.collect, choose: () => link.send({ type: 'end' }) };
  return (
    <CollectScreen
      test={screen}
      question={roomScreens.collecting.question}
      choices={[collect]}
      onBack={onBack}
    />
  );
}

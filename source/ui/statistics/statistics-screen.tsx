import { useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import { emptyRecordText, eraseQuestion } from '../../messages/statistics.ts';
import { localDateOf } from '../../progress/dates.ts';
import { isEmpty } from '../../progress/statistics.ts';
import type { Machine } from '../../setup/machine.ts';
import { eraseRecord, readRecord } from '../../setup/statistics.ts';
import { Buttons } from '../components/buttons.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Gap } from '../components/gap.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { Scroller } from '../components/scroller.tsx';
import { TextPage } from '../components/text-page.tsx';
import { around } from '../hooks/use-choice.ts';
import { cut } from '../text.ts';
import { DailyTab } from './daily-tab.tsx';
import { DuelTab } from './duel-tab.tsx';
import { SoloTab } from './solo-tab.tsx';

type Props = { readonly machine: Machine; readonly player?: string; readonly onBack: () => void };

const TABS = ['Guess Master', 'Daily', 'Duel'];

/** Everyone's record or one player's, in tabs. */
export function StatisticsScreen({ machine, player: name, onBack }: Props): ReactElement {
  const room = usePageSize();
  const [record, setRecord] = useState(() => readRecord(machine, name));
  const [tab, setTab] = useState(0);
  const [asking, setAsking] = useState<'player' | 'erase'>();
  const { player, statistics, names, canErase } = record;
  useInput(
    (input, key) => {
      const step = key.leftArrow || (key.tab && key.shift) ? -1 : Number(key.rightArrow || key.tab);
      if (step !== 0) setTab(around(tab + step, TABS.length));
      else if (key.return || key.escape) onBack();
      else if (!key.ctrl && /^[pe]$/i.test(input)) setAsking(/p/i.test(input) ? 'player' : 'erase');
    },
    { isActive: canErase && !asking },
  );

  const say = (text: string): ReactElement => <Paragraph text={text} width={room.columns} />;
  function show(chosen?: string): void {
    setRecord(readRecord(machine, chosen));
    setAsking(undefined);
  }
  function erase(): void {
    eraseRecord(machine, player);
    show();
  }

  if (!canErase)
    return (
      <TextPage title="Statistics" onBack={onBack}>
        {say(emptyRecordText(player))}
      </TextPage>
    );
  if (asking === 'player') {
    // Esc takes the first, which is the record on show.
    const choices = [...new Set([player, undefined, ...names])].map((one) => ({
      label: one ?? 'Everyone',
      choose: () => show(one),
    }));
    return <Dialog title="Whose record?" choices={choices} />;
  }
  if (asking === 'erase') {
    const choices = [
      { label: 'Keep it', choose: () => show(player) },
      { label: player ? 'Erase it' : "Erase everyone's record", choose: erase },
    ];
    return <Dialog title="Statistics" text={eraseQuestion(player)} choices={choices} />;
  }

  const { solo, daily, duel } = statistics;
  const pages = [
    isEmpty(statistics) ? say(emptyRecordText(player)) : <SoloTab key="solo" record={solo} room={room} />,
    <DailyTab key="daily" record={daily} today={localDateOf(machine.now())} room={room} />,
    <DuelTab key="duel" record={duel} width={room.columns} />,
  ];
  return (
    <Page
      title="Statistics"
      aside={cut(player ?? 'Everyone', Math.floor(room.columns / 2))}
      keys={[
        ['←→', 'page'],
        ['p', 'player'],
        ['e', 'erase'],
        ['esc', 'menu'],
      ]}
    >
      <Buttons
        choices={TABS.map((label, place) => ({ label, choose: () => setTab(place) }))}
        selected={tab}
      />
      <Gap />
      <Scroller key={tab}>{pages[tab]}</Scroller>
    </Page>
  );
}

import { useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import { displayName } from '../../messages/names.ts';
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
import { useMessages } from '../messages.ts';
import { cut } from '../text.ts';
import { DailyTab } from './daily-tab.tsx';
import { DuelTab } from './duel-tab.tsx';
import { SoloTab } from './solo-tab.tsx';

type Props = { readonly machine: Machine; readonly player?: string; readonly onBack: () => void };
type Question = 'player' | 'erase';

const TABS = ['solo', 'daily', 'duel'] as const;
const QUESTION_KEYS = new Map<string, Question>([
  ['p', 'player'],
  ['e', 'erase'],
]);

/** Shows everyone's record or one player's, in tabs. */
export function StatisticsScreen({ machine, player: name, onBack }: Props): ReactElement {
  const messages = useMessages();
  const texts = messages.statistics;
  const space = usePageSize();
  const [record, setRecord] = useState(() => readRecord(machine, name));
  const [tab, setTab] = useState(0);
  const [question, setQuestion] = useState<Question>();
  const { player, statistics, names, canErase } = record;
  useInput(
    (input, key) => {
      const isBackwards = key.leftArrow || (key.tab && key.shift);
      if (isBackwards) setTab(around(tab - 1, TABS.length));
      else if (key.rightArrow || key.tab) setTab(around(tab + 1, TABS.length));
      else if (key.return || key.escape) onBack();
      else if (!key.ctrl) setQuestion(QUESTION_KEYS.get(input.toLowerCase()));
    },
    { isActive: canErase && !question },
  );

  function show(chosen?: string): void {
    setRecord(readRecord(machine, chosen));
    setQuestion(undefined);
  }
  function erase(): void {
    eraseRecord(machine, player);
    show();
  }
  const labelOf = (one?: string): string => (one === undefined ? texts.everyone : displayName(one, messages));
  const noGames = <Paragraph text={emptyRecordText(player, record.daysPractised, messages)} />;

  if (!canErase)
    return (
      <TextPage title={texts.title} onBack={onBack}>
        {noGames}
      </TextPage>
    );
  if (question === 'player') {
    // Esc takes the first choice, which is the record on show.
    const choices = [...new Set([player, undefined, ...names])].map((one) => ({
      label: labelOf(one),
      choose: () => show(one),
    }));
    return <Dialog title={texts.whoseRecord} choices={choices} />;
  }
  if (question === 'erase') {
    const choices = [
      { label: texts.keep, choose: () => show(player) },
      { label: player ? texts.erasePlayer : texts.eraseEveryone, choose: erase },
    ];
    return <Dialog title={texts.title} text={eraseQuestion(player, messages)} choices={choices} />;
  }

  const { solo, duel } = statistics;
  const pages = [
    isEmpty(statistics) ? noGames : <SoloTab key="solo" record={solo} space={space} />,
    <DailyTab key="daily" statistics={statistics} today={localDateOf(machine.now())} space={space} />,
    <DuelTab key="duel" record={duel} width={space.columns} />,
  ];
  return (
    <Page
      title={texts.title}
      aside={cut(labelOf(player), Math.floor(space.columns / 2))}
      keys={[
        ['←→', texts.keys.page],
        ['p', texts.keys.player],
        ['e', texts.keys.erase],
        ['esc', messages.keys.menu],
      ]}
    >
      <Buttons
        choices={TABS.map((id, place) => ({ label: texts.tabs[id], choose: () => setTab(place) }))}
        selected={tab}
      />
      <Gap />
      <Scroller key={tab}>{pages[tab]}</Scroller>
    </Page>
  );
}

import { useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import { EMPTY_RECORD, ERASE_QUESTION } from '../../messages/statistics.ts';
import type { CalendarDate } from '../../progress/dates.ts';
import { isEmpty, type Statistics } from '../../progress/statistics.ts';
import { Buttons } from '../components/buttons.tsx';
import { Dialog } from '../components/dialog.tsx';
import type { KeyHelp } from '../components/footer.tsx';
import { Gap } from '../components/gap.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { Scroller } from '../components/scroller.tsx';
import { TextPage } from '../components/text-page.tsx';
import { useChoice } from '../hooks/use-choice.ts';
import { DailyTab } from '../statistics/daily-tab.tsx';
import { DuelTab } from '../statistics/duel-tab.tsx';
import { SoloTab } from '../statistics/solo-tab.tsx';

const ERASE_NOTE = 'Press Enter to start again with an empty record. You will be asked first.';

type Props = {
  readonly statistics: Statistics;
  readonly canErase: boolean;
  readonly today: CalendarDate;
  readonly onErase: () => void;
  readonly onBack: () => void;
};

export function StatisticsScreen(props: Props): ReactElement {
  const { canErase, onErase, onBack } = props;
  const { columns } = usePageSize();
  const [isAsking, setAsking] = useState(false);
  if (!canErase)
    return (
      <TextPage title="Statistics" onBack={onBack}>
        <Paragraph text={EMPTY_RECORD} width={columns} />
      </TextPage>
    );
  if (!isAsking) return <Tabs {...props} onErase={() => setAsking(true)} />;
  const choices = [
    { label: 'Keep my record', choose: () => setAsking(false) },
    { label: 'Erase it', choose: onErase },
  ];
  return <Dialog title="Statistics" text={ERASE_QUESTION} choices={choices} />;
}

function Tabs({ statistics, today, onErase, onBack }: Props): ReactElement {
  const { solo, daily, duel } = statistics;
  const room = usePageSize();
  const say = (text: string): ReactElement => <Paragraph text={text} width={room.columns} />;
  const tabs = [
    {
      label: 'Guess Master',
      choose: onBack,
      content: isEmpty(statistics) ? say(EMPTY_RECORD) : <SoloTab record={solo} room={room} />,
    },
    { label: 'Daily', choose: onBack, content: <DailyTab record={daily} today={today} room={room} /> },
    { label: 'Duel', choose: onBack, content: <DuelTab record={duel} room={room} /> },
    { label: 'Erase', choose: onErase, content: say(ERASE_NOTE) },
  ];
  const selected = useChoice(tabs, 'across');
  useInput((_, key) => {
    if (key.escape) onBack();
  });

  const erasing: KeyHelp[] = tabs[selected]?.choose === onErase ? [['enter', 'erase']] : [];
  return (
    <Page title="Statistics" keys={[['←→', 'page'], ...erasing, ['esc', 'menu']]}>
      <Buttons choices={tabs} selected={selected} />
      <Gap />
      <Scroller key={selected}>{tabs[selected]?.content}</Scroller>
    </Page>
  );
}

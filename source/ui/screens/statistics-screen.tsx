import { useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import {
  dailyLines,
  duelCountText,
  EMPTY_RECORD,
  ERASE_QUESTION,
  soloLines,
} from '../../messages/statistics.ts';
import type { CalendarDate } from '../../progress/dates.ts';
import { isEmpty, type Statistics } from '../../progress/statistics.ts';
import { SELECTED, SelectedLine, useChoice } from '../components/choices.tsx';
import { Dialog } from '../components/dialog.tsx';
import type { KeyHelp } from '../components/footer.tsx';
import { Lines } from '../components/lines.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { Scroller, scrollKeys } from '../components/scroller.tsx';
import { TextPage } from '../components/text-page.tsx';
import { BLANK, type Line, span, wrapped } from '../line.ts';
import { calendarLines } from './calendar.ts';
import { duelChart, guessChart } from './charts.ts';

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
    return <TextPage title="Statistics" lines={wrapped(EMPTY_RECORD, columns)} onBack={onBack} />;
  if (!isAsking) return <Tabs {...props} onErase={() => setAsking(true)} />;
  const choices = [
    { label: 'Keep my record', choose: () => setAsking(false) },
    { label: 'Erase it', choose: onErase },
  ];
  return <Dialog title="Statistics" text={ERASE_QUESTION} choices={choices} />;
}

function Tabs({ statistics, today, onErase, onBack }: Props): ReactElement {
  const { solo, daily, duel } = statistics;
  const { columns, rows: pageRows } = usePageSize();
  const text = (...sentences: string[]): Line[] =>
    sentences.flatMap((sentence) => wrapped(sentence, columns));
  const tabs = [
    {
      label: 'Guess Master',
      choose: onBack,
      lines: () => [
        ...text(...(isEmpty(statistics) ? [EMPTY_RECORD] : soloLines(solo))),
        ...guessChart(solo, columns),
      ],
    },
    {
      label: 'Daily',
      choose: onBack,
      lines: () => [...text(...dailyLines(daily)), ...calendarLines(daily.days, today, columns)],
    },
    {
      label: 'Duel',
      choose: onBack,
      lines: () => [...text(duelCountText(duel)), ...duelChart(duel, columns)],
    },
    {
      label: 'Erase',
      choose: onErase,
      lines: () => text('Press Enter to start again with an empty record. You will be asked first.'),
    },
  ];
  const selected = useChoice(tabs, 'across');
  useInput((_, key) => {
    if (key.escape) onBack();
  });

  const erasing: KeyHelp[] = tabs[selected]?.choose === onErase ? [['enter', 'erase']] : [];
  const space = pageRows >= 12 ? [BLANK] : [];
  const content = { lines: tabs[selected]?.lines() ?? [], rows: pageRows - 1 - space.length };
  return (
    <Page title="Statistics" keys={[['←→', 'page'], ...erasing, ...scrollKeys(content), ['esc', 'menu']]}>
      <SelectedLine
        line={tabs.map(({ label }, index) =>
          index === selected ? span(`[${label}]`, SELECTED) : span(` ${label} `),
        )}
      />
      <Lines lines={space} />
      <Scroller key={selected} {...content} />
    </Page>
  );
}

import { type ReactElement, useState } from 'react';
import type { Messages } from '../../messages/catalog.ts';
import { emptyReportText, reportSubject, sheetHeading, unfinishedLines } from '../../messages/report.ts';
import type { Report } from '../../progress/report.ts';
import { sheetsOf } from '../../progress/sheets.ts';
import type { SavedTest } from '../../setup/saved-tests.ts';
import { usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { TextPage } from '../components/text-page.tsx';
import { SavedTestsScreen } from '../corrections/saved-tests-screen.tsx';
import { useMessages } from '../messages.ts';
import { COLOUR } from '../theme.ts';
import { overviewRows } from './grid-rows.tsx';
import { progressRows } from './progress-rows.tsx';
import { sheetRows } from './sheet-rows.tsx';

type Props = {
  readonly report: Report;
  readonly tests: readonly SavedTest[];
  /** Reads the report again, since a test may have changed. */
  readonly onReopen: () => void;
  readonly onBack: () => void;
};

export function ReportScreen({ report, tests, onReopen, onBack }: Props): ReactElement {
  const messages = useMessages();
  const { columns } = usePageSize();
  const [isChoosingTest, setChoosingTest] = useState(false);
  if (isChoosingTest) return <SavedTestsScreen tests={tests} onBack={onReopen} />;

  const rows = reportRows(report, columns, messages);
  const { correctTest, collectOrCorrect } = messages.corrections;
  const label = tests.every(({ isCollected }) => isCollected) ? correctTest : collectOrCorrect;
  const actions = tests.length > 0 ? [{ label, choose: () => setChoosingTest(true) }] : [];
  return (
    <TextPage title={messages.report.title} actions={actions} onBack={onBack}>
      <Paragraph text={reportSubject(report, messages)} bold color={COLOUR.accent} />
      {unfinishedLines(report, messages).map((line, index) => (
        <Paragraph key={index} text={line} color={COLOUR.note} />
      ))}
      {rows.length > 0 ? rows : <Paragraph text={emptyReportText(report, messages)} />}
    </TextPage>
  );
}

function reportRows(report: Report, width: number, messages: Messages): ReactElement[] {
  if (!report.tests) return report.players.length > 0 ? progressRows(report, width, messages) : [];
  const sheets = sheetsOf(report.tests);
  const hasGrid = sheets.length > 1;
  return [
    ...(hasGrid ? overviewRows(sheets, width, messages) : []),
    ...sheets
      .toReversed()
      .flatMap((sheet) => sheetRows(sheet, sheetHeading(sheet, report, hasGrid, messages), width, messages)),
  ];
}

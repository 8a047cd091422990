import { useInput } from 'ink';
import type { ReactElement } from 'react';
import type { Result } from '../../engine/result.ts';
import { titleOf } from '../../messages/play.ts';
import type { Origin } from '../../progress/origin.ts';
import { buttonsLine, SelectedLine, useChoice } from '../components/choices.tsx';
import type { KeyHelp } from '../components/footer.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { Scroller, scrollKeys } from '../components/scroller.tsx';
import { centred } from '../line.ts';
import { resultLines } from './result-lines.ts';

type Props = {
  readonly result: Result;
  readonly origin: Origin;
  readonly onRematch?: () => void;
  readonly onMenu: () => void;
};

export function ResultScreen({ result, origin, onRematch, onMenu }: Props): ReactElement {
  const { columns, rows: pageRows } = usePageSize();
  const labels = { regular: result.mode === 'duel' ? 'Rematch' : 'Play again', practice: 'More practice' };
  const again = origin.kind === 'regular' || origin.kind === 'practice' ? labels[origin.kind] : undefined;
  const choices = [
    ...(again && onRematch ? [{ label: again, choose: onRematch }] : []),
    { label: 'Menu', choose: onMenu },
  ];
  const selected = useChoice(choices, 'across');
  useInput((_, key) => {
    if (key.escape) onMenu();
  });

  const rows = pageRows - 1;
  const lines = resultLines(result, origin, { columns, rows });
  const move: KeyHelp[] = choices.length > 1 ? [['←→', 'move']] : [];
  return (
    <Page
      title={titleOf(result.mode, origin)}
      aside="Result"
      keys={[['enter', 'choose'], ...move, ...scrollKeys({ lines, rows })]}
    >
      <Scroller lines={lines} rows={rows} />
      <SelectedLine
        line={centred(
          buttonsLine(
            choices.map(({ label }) => label),
            selected,
          ),
          columns,
        )}
      />
    </Page>
  );
}

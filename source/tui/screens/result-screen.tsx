import { useInput } from 'ink';
import type { ReactElement } from 'react';
import type { Result } from '../../engine/result.ts';
import type { Context } from '../../record/context.ts';
import { titleOf } from '../../wording/play.ts';
import { centred } from '../line.ts';
import { buttonsLine, SelectedLine, useChoice } from '../parts/choices.tsx';
import type { KeyHelp } from '../parts/footer.tsx';
import { Page, usePageSize } from '../parts/page.tsx';
import { Scroller, scrollKeys } from '../parts/scroller.tsx';
import { resultLines } from './result-lines.ts';

type Props = {
  readonly result: Result;
  readonly context: Context;
  readonly onRematch: () => void;
  readonly onMenu: () => void;
};

export function ResultScreen({ result, context, onRematch, onMenu }: Props): ReactElement {
  const { columns, rows: pageRows } = usePageSize();
  const labels = { regular: result.mode === 'duel' ? 'Rematch' : 'Play again', practice: 'More practice' };
  const again = context.kind === 'regular' || context.kind === 'practice' ? labels[context.kind] : undefined;
  const choices = [
    ...(again ? [{ label: again, choose: onRematch }] : []),
    { label: 'Menu', choose: onMenu },
  ];
  const selected = useChoice(choices, 'across');
  useInput((_, key) => {
    if (key.escape) onMenu();
  });

  const rows = pageRows - 1;
  const lines = resultLines(result, context, { columns, rows });
  const move: KeyHelp[] = choices.length > 1 ? [['←→', 'move']] : [];
  return (
    <Page
      title={titleOf(result.mode, context)}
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

import { useInput } from 'ink';
import { Fragment, type ReactElement } from 'react';
import type { Destination } from '../../setup/destination.ts';
import type { Form } from '../../setup/forms/form.ts';
import { windowOf } from '../components/choices.tsx';
import type { KeyHelp } from '../components/footer.tsx';
import { Lines } from '../components/lines.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { type FormState, type Item, useForm } from '../hooks/use-form.ts';
import { atMost, BLANK, span, wrapped } from '../line.ts';
import { BAD, NOTE, QUIET } from '../theme.ts';
import { FormRow } from './form-row.tsx';

type Props = {
  readonly form: Form;
  readonly onGo: (destination: Destination) => void;
  readonly onBack: () => void;
};

const COLUMNS_FOR_DETAILS = 72;
const FEWEST_LIST_ROWS = 4;

export function FormScreen({ form, onGo, onBack }: Props): ReactElement {
  const { columns, rows } = usePageSize();
  const state = useForm(form, onGo);
  const { items, selected, report } = state;
  const current = items[selected] ?? 'start';
  const kind = current === 'start' ? current : current.kind;

  useInput((_, key) => {
    if (key.escape) onBack();
    else if (key.upArrow || (key.tab && key.shift)) state.move(-1);
    else if (key.downArrow || (key.tab && kind !== 'path')) state.move(1);
    else if (key.return && (kind === 'start' || kind === 'choice')) state.confirm();
    else if (current !== 'start' && current.kind === 'choice' && (key.leftArrow || key.rightArrow)) {
      state.cycle(current, key.leftArrow ? -1 : 1);
    }
  });

  const said = report.lines.flatMap((text, index) =>
    report.isProblem
      ? wrapped(`✗ ${text}`, columns, BAD)
      : wrapped(text, columns, index > 0 ? NOTE : undefined),
  );
  // A wide window describes every row beside it; a narrow one, only the selected row.
  const isWide = columns >= COLUMNS_FOR_DETAILS;
  const about = isWide || current === 'start' ? [] : [[span(current.about, QUIET)]];
  const isRoomy = rows >= items.length + said.length + 3;
  const space = isRoomy ? [BLANK] : [];
  const below = atMost([...space, ...said, ...about], rows - FEWEST_LIST_ROWS);
  return (
    <Page title={form.title} aside="Set up" keys={keysFor(current, state.enter)}>
      {windowOf(items, selected, rows - below.length).map(([item, pointer, isSelected]) => (
        <Fragment key={item === 'start' ? item : item.name}>
          <FormRow {...{ item, pointer, isSelected, state, isWide }} width={columns} />
          {item === 'start' && <Lines lines={space} />}
        </Fragment>
      ))}
      <Lines lines={below} />
    </Page>
  );
}

function keysFor(item: Item, enter: FormState['enter']): KeyHelp[] {
  const special: Record<string, KeyHelp[]> = { choice: [['←→', 'change']], path: [['tab', 'complete']] };
  return [
    ['enter', enter],
    ...(special[item === 'start' ? item : item.kind] ?? []),
    ['↑↓', 'move'],
    ['esc', 'menu'],
  ];
}

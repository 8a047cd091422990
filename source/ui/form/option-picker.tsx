import { useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import {
  type ChoiceRow,
  chosenOption,
  type Option,
  type TicksRow,
  ticked,
  ticksValue,
  type Values,
} from '../../setup/forms/form.ts';
import type { KeyHelp } from '../components/footer.tsx';
import { Gap } from '../components/gap.tsx';
import { Label } from '../components/label.tsx';
import { List } from '../components/list.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { useSteps } from '../hooks/use-choice.ts';
import { useMessages } from '../messages.ts';
import { cut } from '../text.ts';
import { COLOUR } from '../theme.ts';

type Props = {
  readonly row: ChoiceRow | TicksRow;
  readonly values: Values;
  readonly onPick: (value: string) => void;
  readonly onBack: () => void;
};

/** Lists a row's options. Where several can be had, Space ticks them and Enter alone takes just one. */
export function OptionPicker({ row, values, onPick, onBack }: Props): ReactElement {
  const { columns } = usePageSize();
  const { keys, formScreen } = useMessages();
  const titles = row.kind === 'ticks' ? row.titles : [];
  const options =
    row.kind === 'choice'
      ? row.options
      : [
          { value: '', label: formScreen.allSections },
          ...titles.map((label) => ({ value: ticksValue([label]), label })),
        ];
  const before = row.kind === 'ticks' ? ticked(row, values) : [];
  const [selected, select] = useState(
    row.kind === 'choice'
      ? row.options.indexOf(chosenOption(row, values))
      : titles.indexOf(before[0] ?? '') + 1,
  );
  // One section is not left ticked, since moving on to next week is commoner than adding it.
  const [ticks, setTicks] = useState(before.length > 1 ? before : []);
  const title = titles[selected - 1];

  const tick = (wanted: string): void =>
    setTicks(titles.filter((one) => ticks.includes(one) !== (one === wanted)));

  useSteps((step) => select(step(selected, options.length)));
  useInput((input, key) => {
    if (key.escape) onBack();
    else if (key.return) onPick((title && ticksValue(ticks)) || (options[selected]?.value ?? ''));
    else if (input === ' ' && title) tick(title);
  });

  function click({ value }: Option, place: number): void {
    const clicked = titles[place - 1];
    select(place);
    if (clicked) tick(clicked);
    else onPick(value);
  }

  const ticking: KeyHelp[] = row.kind === 'ticks' ? [['space', formScreen.keys.tickSeveral]] : [];
  const box = (label: string): string =>
    titles.includes(label) ? `[${ticks.includes(label) ? '✓' : ' '}] ` : '';
  return (
    <Page
      title={row.label}
      keys={[['enter', keys.choose], ...ticking, ['↑↓', keys.move], ['esc', keys.back], ['?', keys.allKeys]]}
    >
      <Paragraph text={row.about} color={COLOUR.quiet} />
      <Gap />
      <List items={options} selected={selected} shrinksTo={1} onClick={click}>
        {({ label }, isSelected) => (
          <Label text={cut(box(label) + label, columns - 4)} isSelected={isSelected} />
        )}
      </List>
    </Page>
  );
}

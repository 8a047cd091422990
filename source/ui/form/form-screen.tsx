import { useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Destination, Form } from '../../setup/destination.ts';
import { chosenOption, type Row, type Values } from '../../setup/forms/form.ts';
import { KEYS } from '../../terminal/key-decoder.ts';
import { List } from '../components/list.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { useControlKey } from '../display.ts';
import { around, useSteps } from '../hooks/use-choice.ts';
import { useMessages } from '../messages.ts';
import { widest } from '../text.ts';
import { FilePicker } from './file-picker.tsx';
import { FormFeedback } from './form-feedback.tsx';
import { FormRow, textThatIsCut } from './form-row.tsx';
import { type Item, isTypedIn, itemAfter, itemsOf, keysFor, MORE, opensAfter, START } from './items.ts';
import { ListEditor } from './list-editor.tsx';
import { OptionPicker } from './option-picker.tsx';
import { type Feedback, useForm } from './use-form.ts';

type Props = {
  readonly form: Form;
  readonly onStart: (next: Destination) => void;
  readonly onBack: () => void;
};

const COLUMNS_FOR_DETAILS = 74;
const FEWEST_LIST_ROWS = 3;
/** In a wide window, the feedback stands in line with the labels. */
const INDENT = 3;

export function FormScreen({ form, onStart, onBack }: Props): ReactElement {
  const { columns } = usePageSize();
  const messages = useMessages();
  const state = useForm(form, onStart);
  const { values, feedback } = state;
  const [selectedName, select] = useState(form.firstRow ?? START);
  const [showsAll, setShowsAll] = useState(false);
  const [picking, setPicking] = useState<Row>();
  // The preview gives words away, so until the player asks either way it shows only for a doubtful reading.
  const [wantsWords, setWantsWords] = useState<boolean>();
  const showsWords = wantsWords ?? Boolean(feedback.isDoubtful);

  const items = itemsOf(form, values, showsAll, messages);
  const place = Math.max(
    0,
    items.findIndex(({ name }) => name === selectedName),
  );
  const current = items[place] ?? items[0];

  function moveTo(next: number): void {
    if (isTypedIn(current) && current.inspected) state.settle(current, values[current.name] ?? '');
    select(items[around(next, items.length)]?.name ?? START);
  }

  function change(row: Row, value: string, then?: (next: Feedback, latest: Values) => void): void {
    if (row.kind === 'path') setWantsWords(undefined);
    state.settle(row, value, then);
  }

  function cycle(row: Item, step: number): void {
    if (row.kind !== 'choice') return;
    const now = row.options.indexOf(chosenOption(row, values));
    change(row, row.options[around(now + step, row.options.length)]?.value ?? '');
  }

  /** Leads on to whatever the pick calls for: a file or a list to type, its sections or columns, or else the start. */
  function picked(row: Row, value: string): void {
    setPicking(undefined);
    change(row, value, (next, latest) => {
      const all = form.rows(latest);
      const following = all[all.findIndex(({ name }) => name === row.name) + 1];
      if (opensAfter(row, following, latest)) setPicking(following);
      select(itemAfter(row, following, latest, next));
    });
  }

  function confirm(item = current): void {
    if (item.kind === 'button' && item.name === MORE) {
      setShowsAll(true);
      select(itemsOf(form, values, true, messages)[items.indexOf(item)]?.name ?? START);
    } else if (item.kind === 'button' || (isTypedIn(item) && item.isLast)) state.submit();
    else if (isTypedIn(item)) moveTo(place + 1);
    else if (item.kind === 'choice' && item.options.length === 2) cycle(item, 1);
    else setPicking(item);
  }

  function click(item: Item, clicked: number): void {
    moveTo(clicked);
    if (!isTypedIn(item)) confirm(item);
  }

  const hasWords = Boolean(feedback.preview?.length);
  useControlKey(KEYS.reveal, () => setWantsWords(!showsWords), hasWords && !picking);
  useSteps((step, { isLetter }) => {
    let next = step(place, items.length);
    // In a field, the next `j` would become part of a name.
    while (isLetter && isTypedIn(items[next])) next = step(next, items.length);
    moveTo(next);
  }, !picking);
  useInput(
    (_, key) => {
      if (key.escape) onBack();
      else if (key.tab) moveTo(place + (key.shift ? -1 : 1));
      else if (key.return && !isTypedIn(current)) confirm();
      else if (key.leftArrow) cycle(current, -1);
      else if (key.rightArrow) cycle(current, 1);
    },
    { isActive: !picking },
  );

  if (picking) {
    const isHidden = wantsWords === false;
    return (
      <Picker
        {...{ values, isHidden }}
        row={picking}
        onToggleHidden={() => setWantsWords(isHidden ? undefined : false)}
        onPick={(value) => picked(picking, value)}
        onBack={() => setPicking(undefined)}
      />
    );
  }

  // A wide window describes every row beside it. A narrow one describes only the selected row.
  const isWide = columns >= COLUMNS_FOR_DETAILS;
  const aboutWidth = isWide ? widest(items.map((item) => item.about ?? '')) : 0;
  const labelWidth = widest(form.rows(values).map(({ label }) => label));
  const keys = keysFor(current, messages);
  if (hasWords) keys.push(['ctrl+r', showsWords ? messages.keys.hideWords : messages.keys.showWords]);
  keys.push(['↑↓', messages.keys.move], ['esc', messages.keys.back]);
  if (!isTypedIn(current)) keys.push(['?', messages.keys.allKeys]);
  return (
    <Page title={form.title} aside={messages.formScreen.setUp} keys={keys}>
      <List items={items} selected={place} shrinksTo={FEWEST_LIST_ROWS} onClick={click}>
        {(item, isSelected) => (
          <FormRow
            key={item.name}
            {...{ item, isSelected, values, labelWidth, aboutWidth }}
            width={columns - 2}
            onType={state.type}
            onEnter={() => confirm()}
          />
        )}
      </List>
      <FormFeedback
        {...{ feedback, showsWords }}
        value={textThatIsCut(current, values, labelWidth, columns - 2)}
        about={isWide ? undefined : current.about}
        indent={isWide ? INDENT : 0}
      />
    </Page>
  );
}

type PickerProps = {
  readonly row: Row;
  readonly values: Values;
  readonly isHidden: boolean;
  readonly onToggleHidden: () => void;
  readonly onPick: (value: string) => void;
  readonly onBack: () => void;
};

/** Shows the page on which a row's value is picked. Text is typed in the form itself. */
function Picker({ row, values, isHidden, onToggleHidden, onPick, onBack }: PickerProps): ReactElement | null {
  if (row.kind === 'path') return <FilePicker {...{ row, onPick, onBack }} />;
  if (row.kind === 'lines')
    return (
      <ListEditor {...{ row, isHidden, onToggleHidden }} text={values[row.name] ?? ''} onDone={onPick} />
    );
  return isTypedIn(row) ? null : <OptionPicker {...{ row, values, onPick, onBack }} />;
}

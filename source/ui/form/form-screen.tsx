import { Box, useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Destination, Form } from '../../setup/destination.ts';
import { chosenOption, type Row, type Values } from '../../setup/forms/form.ts';
import { KEYS } from '../../terminal/key-decoder.ts';
import type { KeyHelp } from '../components/footer.tsx';
import { List } from '../components/list.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { useControlKey } from '../display.ts';
import { around, useSteps } from '../hooks/use-choice.ts';
import { useMessages } from '../messages.ts';
import { widest } from '../text.ts';
import { FilePicker } from './file-picker.tsx';
import { FormReport, reportRows } from './form-report.tsx';
import { FormRow, type Item, isTypedIn, MORE, START } from './form-row.tsx';
import { ListEditor } from './list-editor.tsx';
import { OptionPicker } from './option-picker.tsx';
import { type Report, useForm } from './use-form.ts';

type Props = {
  readonly form: Form;
  readonly onStart: (next: Destination) => void;
  readonly onBack: () => void;
};

const COLUMNS_FOR_DETAILS = 74;
const FEWEST_LIST_ROWS = 4;

export function FormScreen({ form, onStart, onBack }: Props): ReactElement {
  const { columns, rows } = usePageSize();
  const messages = useMessages();
  const state = useForm(form, onStart);
  const { values, report } = state;
  const [selectedName, select] = useState(form.firstRow ?? START.name);
  const [showsAll, setShowsAll] = useState(false);
  const [picking, setPicking] = useState<Row>();
  // The preview gives words away, so until the player asks either way it shows only for a doubtful reading.
  const [wantsWords, setWantsWords] = useState<boolean>();
  const showsWords = wantsWords ?? Boolean(report.isDoubtful);

  const items = itemsOf(form, values, showsAll);
  const place = Math.max(
    0,
    items.findIndex(({ name }) => name === selectedName),
  );
  const current = items[place] ?? START;

  function moveTo(next: number): void {
    if (isTypedIn(current) && current.inspected) state.settle(current, values[current.name] ?? '');
    select(items[around(next, items.length)]?.name ?? START.name);
  }

  function change(row: Row, value: string, then?: (next: Report, latest: Values) => void): void {
    if (row.kind === 'path') setWantsWords(undefined);
    state.settle(row, value, then);
  }

  function cycle(row: Row, step: number): void {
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
      // A list that was typed before stays out of sight until it is asked for.
      const isNew = following?.kind === 'path' || (following?.kind === 'lines' && !latest[following.name]);
      if (isNew && row.kind === 'choice') setPicking(following);
      const isNeeded = following?.required && !latest[following.name];
      const isInQuestion = isWords(row) && (next.isDoubtful || following?.kind === 'ticks');
      if (next.isProblem) select(row.name);
      else if (following && !following.isRare && (isNeeded || isInQuestion)) select(following.name);
      else select(isWords(row) || row.kind === 'ticks' ? START.name : row.name);
    });
  }

  function confirm(item = current): void {
    if (item.kind === 'button' && item === MORE) {
      setShowsAll(true);
      select(itemsOf(form, values, true)[items.indexOf(MORE)]?.name ?? START.name);
    } else if (item.kind === 'button' || (isTypedIn(item) && item.isLast)) state.submit();
    else if (isTypedIn(item)) moveTo(place + 1);
    else if (item.kind === 'choice' && item.options.length === 2) cycle(item, 1);
    else setPicking(item);
  }

  function click(item: Item, clicked: number): void {
    moveTo(clicked);
    if (!isTypedIn(item)) confirm(item);
  }

  const hasWords = Boolean(report.preview?.length);
  useControlKey(KEYS.reveal, () => setWantsWords(!showsWords), hasWords && !picking);
  useSteps((step, { isLetter }) => {
    let next = step(place, items.length);
    // In a field, the next `j` would become part of a name.
    while (isLetter && isTypedIn(items[next] ?? START)) next = step(next, items.length);
    moveTo(next);
  }, !picking);
  useInput(
    (_, key) => {
      if (key.escape) onBack();
      else if (key.tab) moveTo(place + (key.shift ? -1 : 1));
      else if (key.return && !isTypedIn(current)) confirm();
      else if (current.kind === 'choice' && (key.leftArrow || key.rightArrow))
        cycle(current, key.leftArrow ? -1 : 1);
    },
    { isActive: !picking },
  );

  if (picking) {
    const picker = { onPick: (value: string) => picked(picking, value), onBack: () => setPicking(undefined) };
    if (picking.kind === 'path') return <FilePicker row={picking} {...picker} />;
    if (picking.kind === 'lines') {
      return (
        <ListEditor
          row={picking}
          text={values[picking.name] ?? ''}
          isHidden={wantsWords === false}
          onToggleHidden={() => setWantsWords(wantsWords === false ? undefined : false)}
          onDone={picker.onPick}
        />
      );
    }
    if (picking.kind === 'choice' || picking.kind === 'ticks')
      return <OptionPicker row={picking} values={values} {...picker} />;
  }

  // A wide window describes every row beside it; a narrow one, only the selected row.
  const isWide = columns >= COLUMNS_FOR_DETAILS;
  const aboutWidth = isWide ? widest(items.map((item) => item.about ?? '')) : 0;
  const shown = showsWords ? report : { ...report, preview: undefined };
  const about = isWide ? undefined : current.about;
  const listRows = Math.min(
    items.length,
    Math.max(FEWEST_LIST_ROWS, rows - reportRows(shown, about, columns)),
  );
  const keys = keysFor(current);
  if (hasWords) keys.push(['ctrl+r', showsWords ? 'hide words' : 'show words']);
  keys.push(
    ['↑↓', 'move'],
    ['esc', 'back'],
    ...(isTypedIn(current) ? [] : [['?', messages.keys.allKeys] as const]),
  );
  return (
    <Page title={form.title} aside="Set up" keys={keys}>
      <List items={items} selected={place} rows={listRows} onClick={click}>
        {(item, isSelected) => (
          <FormRow
            key={item.name}
            {...{ item, isSelected, values, aboutWidth }}
            width={columns - 2}
            onType={state.type}
            onEnter={() => confirm()}
          />
        )}
      </List>
      <Box paddingLeft={isWide ? 3 : 0}>
        <FormReport
          report={shown}
          about={about}
          size={{ columns: columns - (isWide ? 3 : 0), rows: rows - listRows }}
        />
      </Box>
    </Page>
  );
}

function isWords({ kind }: Row): boolean {
  return kind === 'path' || kind === 'lines';
}

/** The start button comes first, so that Enter starts at once. A rare row that is in use is never hidden. */
function itemsOf(form: Form, values: Values, showsAll: boolean): Item[] {
  const isInUse = (row: Row): boolean =>
    row.kind === 'choice'
      ? chosenOption(row, form.initial) !== chosenOption(row, {})
      : !!form.initial[row.name];
  const rows = form.rows(values);
  const usual = rows.filter((row) => !row.isRare || isInUse(row));
  const rare = rows.filter((row) => !usual.includes(row));
  return [
    { ...START, label: form.verb ?? START.label },
    ...usual,
    ...(showsAll || rare.length === 0 ? rare : [MORE]),
  ];
}

function keysFor(item: Item): KeyHelp[] {
  if (item.kind === 'button') return [['enter', item === MORE ? 'show' : item.label.toLowerCase()]];
  if (item.kind === 'choice')
    return [
      ['enter', item.options.length === 2 ? 'change' : 'list'],
      ['←→', 'change'],
    ];
  if (!isTypedIn(item)) return [['enter', { path: 'browse', lines: 'edit', ticks: 'choose' }[item.kind]]];
  const offers: KeyHelp[] = item.offers?.().length ? [['tab', 'used before']] : [];
  return [['enter', item.isLast ? 'start' : 'next'], ...offers];
}

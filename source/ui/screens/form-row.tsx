import { Box } from 'ink';
import type { ReactElement } from 'react';
import { chosenOption, type Row, type Values } from '../../setup/forms/form.ts';
import { SELECTED, SelectedLine } from '../components/choices.tsx';
import { Field, MASK } from '../components/field.tsx';
import { Lines, LineText } from '../components/lines.tsx';
import type { FormState, Item } from '../hooks/use-form.ts';
import { cut, fitted, gap, type Line, padded, type Span, span } from '../line.ts';
import { QUIET, STRONG } from '../theme.ts';

type Props = {
  readonly item: Item;
  readonly pointer: Span;
  readonly isSelected: boolean;
  readonly state: FormState;
  readonly width: number;
  readonly isWide: boolean;
};

const LABEL_WIDTH = 10;
/** The pointer, the label and the room for a choice's left arrow. */
const VALUE_START = LABEL_WIDTH + 4;
const VALUE_WIDTH = 23;

export function FormRow({ item, pointer, isSelected, state, width, isWide }: Props): ReactElement {
  if (item === 'start') {
    const line = [pointer, span('[ Start ]', isSelected ? SELECTED : STRONG)];
    return isSelected ? <SelectedLine line={line} /> : <Lines lines={[line]} />;
  }
  const label = [pointer, span(fitted(item.label, LABEL_WIDTH), isSelected ? SELECTED : undefined)];
  // A path or a phrase needs the whole row.
  const showsAbout = isWide && !item.required;
  const valueWidth = showsAbout ? VALUE_WIDTH : width - VALUE_START;
  const about = showsAbout ? [span(item.about, QUIET)] : [];
  const rowOf = (value: Line): Line => [...label, ...padded(value, valueWidth + 2), ...about];

  if (!isSelected)
    return <Lines lines={[rowOf([gap(2), ...shownValue(item, state.values, valueWidth - 1)])]} />;
  if (item.kind === 'choice') {
    const option = span(chosenOption(item, state.values).label, STRONG);
    return <SelectedLine line={rowOf([span('‹ ', SELECTED), option, span(' ›', SELECTED)])} />;
  }
  const submit = (text: string): string => {
    state.confirm();
    return text;
  };
  return (
    <Box flexShrink={0}>
      <Box width={VALUE_START} flexShrink={0}>
        <LineText line={label} />
      </Box>
      <Field
        width={valueWidth}
        value={state.values[item.name]}
        placeholder={item.placeholder}
        masked={item.kind === 'secret'}
        onChange={(text) => state.type(item, text)}
        onSubmit={submit}
        onTab={item.kind === 'path' ? state.complete : undefined}
      />
      {showsAbout && <LineText line={about} />}
    </Box>
  );
}

function shownValue(row: Row, values: Values, width: number): Line {
  if (row.kind === 'choice') return [span(chosenOption(row, values).label)];
  const text = values[row.name];
  if (!text) return [span(row.placeholder, QUIET)];
  // The end of a path says more than its start.
  return [
    span(
      row.kind === 'secret'
        ? MASK.repeat(text.length)
        : cut(text, width, row.kind === 'path' ? 'start' : 'end'),
    ),
  ];
}

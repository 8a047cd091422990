import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { type Row, type TextRow, type Values, valueText } from '../../setup/forms/form.ts';
import { shortPath } from '../../storage/paths.ts';
import { Badge } from '../components/badge.tsx';
import { Field, MASK } from '../components/field.tsx';
import { Label } from '../components/label.tsx';
import { around } from '../hooks/use-choice.ts';
import { cut } from '../text.ts';
import { COLOUR } from '../theme.ts';

type Button = {
  readonly kind: 'button';
  readonly name: string;
  readonly label: string;
  readonly about?: undefined;
};
export type Item = Row | Button;

export const START: Button = { kind: 'button', name: 'start', label: 'Start' };
export const MORE: Button = { kind: 'button', name: 'more', label: 'More options…' };

export function isTypedIn(item: Item): item is TextRow {
  return item.kind === 'text' || item.kind === 'secret';
}

type Props = {
  readonly item: Item;
  readonly isSelected: boolean;
  readonly values: Values;
  readonly width: number;
  /** For what is said beside each row. A narrow window has none. */
  readonly aboutWidth: number;
  readonly onType: (row: Row, text: string) => void;
  readonly onEnter: () => void;
};

const LABEL_WIDTH = 12;
/** In a wide window, what is said of a value stays near it. */
const WIDEST_VALUES = 30;
/** Around a value: its arrows, or else spaces. */
const ARROWS = 4;

export function FormRow(props: Props): ReactElement {
  const { item, isSelected, width, aboutWidth } = props;
  if (item.kind === 'button') return <Label text={item.label} isSelected={isSelected} />;
  const room = width - LABEL_WIDTH;
  const text = shownText(item, props.values);
  const wanted = Math.max(Math.min(WIDEST_VALUES, room - aboutWidth), stringWidth(text) + ARROWS + 1);
  // A value matters more than what is said about its row.
  const showsAbout = aboutWidth > 0 && wanted + item.about.length <= room;
  const valueWidth = showsAbout ? wanted : room;
  const hasArrows = isSelected && item.kind === 'choice';
  return (
    <>
      <Box width={LABEL_WIDTH} flexShrink={0}>
        {isSelected && isTypedIn(item) ? (
          <Badge text={item.label} />
        ) : (
          <Label text={item.label} isSelected={isSelected} />
        )}
      </Box>
      <Box width={valueWidth} flexShrink={0} paddingX={hasArrows ? 0 : 2}>
        {hasArrows && <Text color={COLOUR.accent}>‹ </Text>}
        <Value {...props} item={item} width={valueWidth - ARROWS} />
        {hasArrows && <Text color={COLOUR.accent}> ›</Text>}
      </Box>
      {showsAbout && <Text color={COLOUR.quiet}>{item.about}</Text>}
    </>
  );
}

function Value(props: Props & { readonly item: Row }): ReactElement {
  const { item, isSelected, values, width, onType, onEnter } = props;
  const text = valueText(item, values);
  if (isSelected && isTypedIn(item)) {
    const offers = item.offers?.() ?? [];
    const nextOffer = (typed: string): string =>
      offers[around(offers.indexOf(typed) + 1, offers.length)] ?? typed;
    return (
      <Field
        value={text}
        placeholder={item.placeholder}
        masked={item.kind === 'secret'}
        onChange={(typed) => onType(item, typed)}
        onTab={offers.length > 0 ? nextOffer : undefined}
        onSubmit={(typed) => {
          onEnter();
          return typed;
        }}
      />
    );
  }
  if (text === '') return <Text color={COLOUR.quiet}>{isTypedIn(item) ? item.placeholder : 'none yet'}</Text>;
  // The end of a path says more than its start.
  const shown = cut(shownText(item, values), width, item.kind === 'path' ? 'start' : 'end');
  return <Text bold={isSelected}>{shown}</Text>;
}

/** Secret words are for those who ask. */
function shownText(row: Row, values: Values): string {
  const text = valueText(row, values);
  if (row.kind === 'lines') return text && `saved as ${row.keptAs}`;
  if (row.kind === 'secret') return MASK.repeat(text.length);
  return row.kind === 'path' && text ? shortPath(text) : text;
}

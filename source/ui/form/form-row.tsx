import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Messages } from '../../messages/catalog.ts';
import { type Row, type Values, valueText } from '../../setup/forms/form.ts';
import { shortPath } from '../../storage/paths.ts';
import { Badge } from '../components/badge.tsx';
import { Field, MASK } from '../components/field.tsx';
import { Label } from '../components/label.tsx';
import { around } from '../hooks/use-choice.ts';
import { useMessages } from '../messages.ts';
import { cut } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { type Item, isTypedIn } from './items.ts';

type Props = {
  readonly item: Item;
  readonly isSelected: boolean;
  readonly values: Values;
  readonly width: number;
  /** The longest label has this width. */
  readonly labelWidth: number;
  /** The longest description has this width. It is 0 in a narrow window, which shows none beside the rows. */
  readonly aboutWidth: number;
  readonly onType: (row: Row, text: string) => void;
  readonly onEnter: () => void;
};

const NARROWEST_LABELS = 12;
/** In a wide window, what is said of a value stays near it. */
const WIDEST_VALUES = 30;
/** A value has its arrows around it, or else as many spaces. */
const ARROWS = 4;

export function FormRow(props: Props): ReactElement {
  const { item, isSelected, width, aboutWidth } = props;
  const messages = useMessages();
  if (item.kind === 'button') return <Label text={item.label} isSelected={isSelected} />;
  const space = spaceBeside(props.labelWidth, width);
  const text = shownText(item, props.values, messages) || (isTypedIn(item) ? item.placeholder : '');
  const wanted = Math.max(Math.min(WIDEST_VALUES, space - aboutWidth), stringWidth(text) + ARROWS + 1);
  // A value matters more than what is said about its row.
  const showsAbout = aboutWidth > 0 && wanted + stringWidth(item.about) <= space;
  const valueWidth = showsAbout ? wanted : space;
  const hasArrows = isSelected && item.kind === 'choice';
  return (
    <>
      <Box width={width - space} flexShrink={0}>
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

function spaceBeside(labelWidth: number, width: number): number {
  return width - Math.max(NARROWEST_LABELS, labelWidth + 2);
}

/** Gives a row's choice or placeholder if the row is too narrow to show all of it. */
export function textThatIsCut(
  item: Item,
  values: Values,
  labelWidth: number,
  width: number,
): string | undefined {
  if (item.kind === 'button') return undefined;
  const value = valueText(item, values);
  const text = isTypedIn(item) && value === '' ? item.placeholder : item.kind === 'choice' && value;
  return text && stringWidth(text) > spaceBeside(labelWidth, width) - ARROWS ? text : undefined;
}

function Value(props: Props & { readonly item: Row }): ReactElement {
  const { item, isSelected, values, width, onType, onEnter } = props;
  const messages = useMessages();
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
  if (text === '')
    return (
      <Text color={COLOUR.quiet}>
        {cut(isTypedIn(item) ? item.placeholder : messages.formScreen.noneYet, width)}
      </Text>
    );
  // The end of a path says more than its start.
  const shown = cut(shownText(item, values, messages), width, item.kind === 'path' ? 'start' : 'end');
  return <Text bold={isSelected}>{shown}</Text>;
}

/** A secret or a typed list is not shown until the player asks for it. */
function shownText(row: Row, values: Values, { formScreen }: Messages): string {
  const text = valueText(row, values);
  if (row.kind === 'lines') return text && formScreen.savedAs(row.keptAs);
  if (row.kind === 'secret') return MASK.repeat(text.length);
  return row.kind === 'path' && text ? shortPath(text) : text;
}

import type { Messages } from '../../messages/catalog.ts';
import type { Form } from '../../setup/destination.ts';
import { chosenOption, type Row, type TextRow, type Values } from '../../setup/forms/form.ts';
import type { KeyHelp } from '../components/footer.tsx';
import type { Feedback } from './use-form.ts';

export const START = 'start';
export const MORE = 'more';

type Button = {
  readonly kind: 'button';
  readonly name: typeof START | typeof MORE;
  readonly label: string;
  readonly about?: undefined;
};

/** An item is one line of a form: a row or a button. */
export type Item = Row | Button;

export function isTypedIn(item: Item | undefined): item is TextRow {
  return item?.kind === 'text' || item?.kind === 'secret';
}

/** The start button comes first, so that Enter starts at once. A rare row that is in use is never hidden. */
export function itemsOf(
  form: Form,
  values: Values,
  showsAll: boolean,
  { formScreen }: Messages,
): [Button, ...Item[]] {
  const isInUse = (row: Row): boolean =>
    row.kind === 'choice'
      ? chosenOption(row, form.initial) !== chosenOption(row, {})
      : !!form.initial[row.name];
  const rows = form.rows(values);
  const usual = rows.filter((row) => !row.isRare || isInUse(row));
  const rare = rows.filter((row) => !usual.includes(row));
  const more: Button = { kind: 'button', name: MORE, label: formScreen.moreOptions };
  return [
    { kind: 'button', name: START, label: form.action.label },
    ...usual,
    ...(showsAll || rare.length === 0 ? rare : [more]),
  ];
}

/** Says whether a choice has brought with it a file to pick or a list to type, which then opens at once. */
export function opensAfter(picked: Row, following: Row | undefined, values: Values): boolean {
  if (picked.kind !== 'choice') return false;
  // A list that was typed before stays out of sight until it is asked for.
  return following?.kind === 'path' || (following?.kind === 'lines' && !values[following.name]);
}

/** Names the item to select after a pick: a row that needs an answer or a look, or else the start. */
export function itemAfter(
  picked: Row,
  following: Row | undefined,
  values: Values,
  feedback: Feedback,
): string {
  if (feedback.isProblem) return picked.name;
  const givesWords = picked.kind === 'path' || picked.kind === 'lines';
  const isNeeded = following?.required && !values[following.name];
  const isInQuestion = givesWords && (feedback.isDoubtful || following?.kind === 'ticks');
  if (following && !following.isRare && (isNeeded || isInQuestion)) return following.name;
  return givesWords || picked.kind === 'ticks' ? START : picked.name;
}

export function keysFor(item: Item, { keys, formScreen: { keys: own } }: Messages): KeyHelp[] {
  switch (item.kind) {
    case 'button':
      return [['enter', item.name === MORE ? own.show : keys.choose]];
    case 'choice':
      return [
        ['enter', item.options.length === 2 ? own.change : own.list],
        ['←→', own.change],
      ];
    case 'path':
      return [['enter', own.browse]];
    case 'lines':
      return [['enter', own.edit]];
    case 'ticks':
      return [['enter', keys.choose]];
    default: {
      const offers: KeyHelp[] = item.offers?.().length ? [['tab', own.usedBefore]] : [];
      return [['enter', item.isLast ? keys.start : keys.next], ...offers];
    }
  }
}

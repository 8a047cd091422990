import type { Messages } from '../../messages/catalog.ts';
import type { Machine } from '../machine.ts';
import { appliesTo, OPTION_LIST, type OptionName, type Use } from '../options.ts';
import { optionFrom } from '../request.ts';
import type { Field } from './field.ts';
import { type ChoiceRow, choiceRow, type Row, type RowText, textRow, typedIn, type Values } from './form.ts';

/** What a page does differently with an option's row. `false` leaves it out. */
type Changes = { readonly [Name in OptionName]?: false | { usual?: string; placeholder?: string } };

export function switchRow(name: string, text: RowText, { forms }: Messages): ChoiceRow {
  return choiceRow(name, text, Object.entries(forms.onOff));
}

export function onOff(isOn: boolean | undefined): string {
  return isOn ? 'on' : 'off';
}

/** The rows that the table of options gives to this game. */
export function optionRows({ frontEnd, messages }: Machine, use: Use, changes: Changes = {}): Row[] {
  return OPTION_LIST.flatMap(([name, option]): Row | [] => {
    const change = changes[name] ?? {};
    const text = messages.options[name];
    const isOffered =
      option.row && appliesTo(use, option) && (option.row !== 'plain' || frontEnd === 'plain');
    if (!isOffered || !change || !('label' in text)) return [];
    const row = option.value
      ? textRow(name, { placeholder: `${option.usual ?? ''}`, ...text })
      : switchRow(name, text, messages);
    return { ...row, isRare: option.row === 'rare', ...change };
  });
}

/** A field whose rows are each named for an option. A text row has its value, and a choice row is a switch. */
export function optionField({ root }: Machine, rows: (values: Values) => Row[]): Field {
  const optionIn = (row: Row, values: Values): unknown => {
    const text = typedIn(row, values);
    if (row.kind === 'choice') return text === 'on';
    return optionFrom(row.name as OptionName, text ? [text] : [], root);
  };
  return {
    rows,
    read: (values) => Object.fromEntries(rows(values).map((row) => [row.name, optionIn(row, values)])),
    write(options, values) {
      const texts = rows(values).map(({ name, kind }) => {
        const value = options[name as OptionName];
        return [name, kind === 'choice' ? onOff(!!value) : `${value ?? ''}`];
      });
      return Object.fromEntries(texts);
    },
  };
}

import type { Destination } from '../destination.ts';

/** What has been typed or chosen, by row name. */
export type Values = Readonly<Record<string, string>>;

export type Option = { readonly value: string; readonly label: string };

type Common = {
  readonly name: string;
  readonly label: string;
  readonly about: string;
  /** The form is inspected again once this row has changed. */
  readonly inspected?: boolean;
  /** Nothing can start while this row is empty. */
  readonly required?: boolean;
};
export type ChoiceRow = Common & { readonly kind: 'choice'; readonly options: readonly Option[] };
export type TextRow = Common & { readonly kind: 'text' | 'path' | 'secret'; readonly placeholder: string };
export type Row = ChoiceRow | TextRow;

/** A set-up page, described once for both front ends. Its promises reject with a Problem to show in place. */
export type Form = {
  readonly title: string;
  readonly initial: Values;
  /** The row to begin on, where starting at once would make no sense. */
  readonly firstRow?: string;
  rows(values: Values): Row[];
  /** Reads what the values point to, and gives lines that describe it. */
  inspect(values: Values): Promise<string[]>;
  submit(values: Values): Promise<Destination>;
};

/** A remembered value may no longer be on offer, and then the first option stands. */
export function chosenOption(row: ChoiceRow, values: Values): Option {
  const option = row.options.find(({ value }) => value === values[row.name]) ?? row.options[0];
  if (!option) throw new RangeError(`The row ${row.name} has no options`);
  return option;
}

/** The values of the rows on show, so that a hidden row has no effect. */
export function settled(rows: readonly Row[], values: Values): Values {
  const settle = (row: Row): string =>
    row.kind === 'choice' ? chosenOption(row, values).value : (values[row.name] ?? '').trim();
  return Object.fromEntries(rows.map((row) => [row.name, settle(row)]));
}

export function choiceRow(
  name: string,
  label: string,
  about: string,
  options: [string, string][],
): ChoiceRow {
  return {
    kind: 'choice',
    name,
    label,
    about,
    options: options.map(([value, text]) => ({ value, label: text })),
  };
}

export function textRow(name: string, label: string, about: string, placeholder: string): TextRow {
  return { kind: 'text', name, label, about, placeholder };
}

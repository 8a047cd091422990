import type { Entry } from '../../engine/setup.ts';
import { parseJson } from '../../storage/versioned.ts';

/** What has been typed or chosen, by row name. */
export type Values = Readonly<Record<string, string>>;

export type Option = { readonly value: string; readonly label: string };

export type RowText = { readonly label: string; readonly about: string };

type Common = RowText & {
  readonly name: string;
  /** The form is inspected again once this row has changed. */
  readonly inspected?: boolean;
  /** When a choice brings this row with it, it is asked for at once. */
  readonly required?: boolean;
  /** Few people need it, so the full screen keeps it under "More options". */
  readonly isRare?: boolean;
};
export type ChoiceRow = Common & {
  readonly kind: 'choice';
  readonly options: readonly Option[];
  /** The value that stands until one is chosen, if not the first. */
  readonly usual?: string;
};
/** Any number of its titles can be ticked. None ticked means all. */
export type TicksRow = Common & {
  readonly kind: 'ticks';
  readonly titles: readonly string[];
  /** This is shown while nothing is ticked. */
  readonly all: string;
};
type Typed = Common & {
  readonly placeholder: string;
  /** Earlier answers to pick from. */
  readonly offers?: () => readonly string[];
};
export type TextRow = Typed & {
  readonly kind: 'text' | 'secret';
  /** Nothing else is needed, so Enter here starts. */
  readonly isLast?: boolean;
};
export type PathRow = Typed & { readonly kind: 'path' };
/** A word list, typed or pasted. Its value has line breaks. */
export type LinesRow = Typed & {
  readonly kind: 'lines';
  readonly keptAs: string;
  /** Stores the list as it stands, so that no way out loses any of it. */
  readonly keep: (text: string) => void;
};
export type Row = ChoiceRow | TicksRow | TextRow | PathRow | LinesRow;

export type PreviewEntry = Entry & { readonly isDoubted?: boolean };

/** What a form found when it read the words that its values choose. */
export type Findings = {
  readonly lines: readonly string[];
  /** The first words of the player's own file. */
  readonly preview?: readonly PreviewEntry[];
  /** The file may have been misread, so the preview must be seen. */
  readonly isDoubtful?: boolean;
};

/** A remembered value may no longer be on offer, and then the first option stands. */
export function chosenOption(row: ChoiceRow, values: Values): Option {
  const offered = (wanted?: string): Option | undefined => row.options.find(({ value }) => value === wanted);
  const option = offered(values[row.name]) ?? offered(row.usual) ?? row.options[0];
  if (!option) throw new RangeError(`The row ${row.name} has no options`);
  return option;
}

export function ticksValue(titles: readonly string[]): string {
  return titles.length > 0 ? JSON.stringify(titles) : '';
}

export function ticked({ name, titles }: TicksRow, values: Values): string[] {
  const chosen = [values[name]].flatMap((value) => parseJson(value ?? ''));
  return titles.filter((title) => chosen.includes(title));
}

/** A row's value in words. Gives nothing for a text row that is empty. */
export function valueText(row: Row, values: Values): string {
  if (row.kind === 'choice') return chosenOption(row, values).label;
  if (row.kind === 'ticks') return ticked(row, values).join(', ') || row.all;
  return values[row.name] ?? '';
}

/** The value that a row stands for: its chosen option, or its text without the spaces around it. */
export function typedIn(row: Row, values: Values): string {
  return row.kind === 'choice' ? chosenOption(row, values).value : (values[row.name] ?? '').trim();
}

export function choiceRow(name: string, { label, about }: RowText, pairs: [string, string][]): ChoiceRow {
  const options = pairs.map(([value, text]) => ({ value, label: text }));
  return { kind: 'choice', name, label, about, options };
}

export function textRow(
  name: string,
  { label, about, placeholder }: RowText & { placeholder: string },
): TextRow {
  return { kind: 'text', name, label, about, placeholder };
}

import { useEffect, useEffectEvent, useState } from 'react';
import { Problem } from '../../engine/problem.ts';
import type { Destination } from '../../setup/destination.ts';
import { type ChoiceRow, chosenOption, type Form, type Row, type Values } from '../../setup/forms/form.ts';
import { completePath } from '../../storage/paths.ts';
import { around } from '../components/choices.tsx';
import { useDisplay } from '../display.ts';

export type Item = Row | 'start';
export type Report = { readonly lines: readonly string[]; readonly isProblem?: boolean };

export type FormState = {
  readonly values: Values;
  /** The start button comes first, so that Enter starts at once. */
  readonly items: readonly Item[];
  readonly selected: number;
  readonly report: Report;
  /** What Enter does on the selected row. */
  readonly enter: 'start' | 'read' | 'next';
  type(row: Row, text: string): void;
  cycle(row: ChoiceRow, step: number): void;
  move(step: number): void;
  complete(path: string): string;
  confirm(): void;
};

export function useForm(form: Form, onGo: (destination: Destination) => void): FormState {
  const { hold } = useDisplay();
  const [values, setValues] = useState(form.initial);
  const items = ['start' as const, ...form.rows(values)];
  const [selected, setSelected] = useState(() =>
    items.findIndex((item) => item !== 'start' && item.name === form.firstRow),
  );
  const [report, setReport] = useState<Report>({ lines: [] });
  const place = Math.max(0, selected);
  const current = items[place] ?? 'start';
  const enter = enterAction(current, items[place + 1] ?? 'start', values);

  const attempt = (work: Promise<void>): void =>
    hold(
      work.catch((error: unknown) => {
        if (!(error instanceof Problem)) throw error;
        setReport({ lines: [error.message], isProblem: true });
      }),
    );
  const inspect = async (latest: Values): Promise<void> => setReport({ lines: await form.inspect(latest) });
  const inspectAtFirst = useEffectEvent(() => attempt(inspect(values)));
  useEffect(() => {
    inspectAtFirst();
  }, []);

  const move = (step: number): void => {
    if (current !== 'start' && current.kind !== 'choice' && current.inspected) attempt(inspect(values));
    setSelected(around(place + step, items.length));
  };

  return {
    values,
    items,
    selected: place,
    report,
    enter,
    move,
    type: (row, text) => setValues((before) => ({ ...before, [row.name]: text })),
    cycle(row, step) {
      const option =
        row.options[around(row.options.indexOf(chosenOption(row, values)) + step, row.options.length)];
      const changed = { ...values, [row.name]: option?.value ?? '' };
      setValues(changed);
      if (row.inspected || report.isProblem) attempt(inspect(changed));
    },
    complete(path) {
      const { text, candidates } = completePath(path);
      const choices = candidates.length > 1 ? [candidates.slice(0, 100).join('  ')] : [];
      setReport({
        lines: candidates.length === 0 && text === path ? ['No name begins like that.'] : choices,
      });
      return text;
    },
    confirm() {
      if (enter === 'start') attempt(form.submit(values).then(onGo));
      else if (enter === 'read') attempt(inspect(values).then(() => setSelected(0)));
      else move(1);
    },
  };
}

function enterAction(current: Item, next: Item, values: Values): FormState['enter'] {
  if (current === 'start') return 'start';
  if (current.kind === 'path') return values[current.name] ? 'read' : 'start';
  if (current.kind !== 'choice') return current.required ? 'start' : 'next';
  return next !== 'start' && next.required && !values[next.name] ? 'next' : 'start';
}

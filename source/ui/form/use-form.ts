import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { en } from '../../messages/en/index.ts';
import { factsOf, problemText } from '../../messages/problem.ts';
import type { Destination, Form } from '../../setup/destination.ts';
import type { Findings, Row, Values } from '../../setup/forms/form.ts';
import { useDisplay } from '../display.ts';

export type Report = Findings & { readonly isProblem?: boolean };

export type FormState = {
  readonly values: Values;
  readonly report: Report;
  /** Sets a row that is still being typed in. */
  type(row: Row, text: string): void;
  /** Sets a row for good. `then` follows once the form has had its say. */
  settle(row: Row, value: string, then?: (report: Report, values: Values) => void): void;
  submit(): void;
};

/** A form's values, and what it says of them. */
export function useForm(form: Form, onStart: (next: Destination) => void): FormState {
  const { hold } = useDisplay();
  const [values, setValues] = useState(form.initial);
  const settled = useRef(form.initial);
  const [report, setReport] = useState<Report>({ lines: [] });

  async function attempt(latest: Values, work: () => Promise<Report>): Promise<Report> {
    const waitText = form.waitText?.(latest);
    if (waitText) {
      setReport({ lines: [waitText] });
      // Parsing does not pause, so the line is painted before it begins.
      await new Promise((resolve) => setTimeout(resolve));
    }
    const next = await work().catch(
      (error: unknown): Report => ({ lines: [problemText(factsOf(error), en)], isProblem: true }),
    );
    setReport(next);
    return next;
  }

  const inspect = (latest: Values, then?: (next: Report, latest: Values) => void): void =>
    hold(attempt(latest, () => form.inspect(latest)).then((next) => then?.(next, latest)));
  const inspectAtFirst = useEffectEvent(() => inspect(values));
  useEffect(() => {
    inspectAtFirst();
  }, []);

  return {
    values,
    report,
    type(row, text) {
      setValues({ ...values, [row.name]: text });
      // What was found for another name would be taken for this one's.
      if (row.inspected && !report.isProblem) setReport({ lines: [] });
    },
    settle(row, value, then) {
      const typed = { ...values, [row.name]: value };
      // A row that was only passed through brings nothing with it.
      const changed = (value !== settled.current[row.name] && form.follow?.(row, typed)) || typed;
      settled.current = changed;
      setValues(changed);
      if (row.inspected || report.isProblem) inspect(changed, then);
      else then?.(report, changed);
    },
    submit() {
      const start = async (): Promise<Report> => {
        onStart(await form.submit(values));
        return report;
      };
      hold(attempt(values, start).then(() => {}));
    },
  };
}

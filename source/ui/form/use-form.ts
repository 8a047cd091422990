import { useEffect, useEffectEvent, useState } from 'react';
import { problemText } from '../../engine/problem.ts';
import type { Findings, Form, Row, Values } from '../../setup/forms/form.ts';
import type { Start } from '../../setup/start.ts';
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
export function useForm(form: Form, onStart: (start: Start) => void): FormState {
  const { hold } = useDisplay();
  const [values, setValues] = useState(form.initial);
  const [report, setReport] = useState<Report>({ lines: [] });

  async function attempt(latest: Values, work: () => Promise<Report>): Promise<Report> {
    const waitText = form.waitText?.(latest);
    if (waitText) {
      setReport({ lines: [waitText] });
      // Parsing does not pause, so the line is painted before it begins.
      await new Promise((resolve) => setTimeout(resolve));
    }
    const next = await work().catch(
      (error: unknown): Report => ({ lines: [problemText(error)], isProblem: true }),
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
      const changed = { ...values, [row.name]: value };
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

import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { factsOf, problemText } from '../../messages/problem.ts';
import type { Destination, Form } from '../../setup/destination.ts';
import type { Findings, Row, Values } from '../../setup/forms/form.ts';
import { useDisplay } from '../display.ts';
import { useMessages } from '../messages.ts';

export type Feedback = Findings & { readonly isProblem?: boolean };

export type FormState = {
  readonly values: Values;
  readonly feedback: Feedback;
  /** Sets a row that is still being typed in. */
  type(row: Row, text: string): void;
  /** Sets a row for good. `then` follows once the form has inspected the values. */
  settle(row: Row, value: string, then?: (feedback: Feedback, values: Values) => void): void;
  submit(): void;
};

/** Holds a form's values, and what the form says of them. */
export function useForm(form: Form, onStart: (next: Destination) => void): FormState {
  const { hold } = useDisplay();
  const messages = useMessages();
  const [values, setValues] = useState(form.initial);
  const settled = useRef(form.initial);
  const [feedback, setFeedback] = useState<Feedback>({ lines: [] });

  async function attempt(latest: Values, work: () => Promise<Feedback>): Promise<Feedback> {
    const waitText = form.waitText?.(latest);
    if (waitText) {
      setFeedback({ lines: [waitText] });
      // Parsing does not pause, so the line is painted before it begins.
      await new Promise((resolve) => setTimeout(resolve));
    }
    const next = await work().catch(
      (error: unknown): Feedback => ({ lines: [problemText(factsOf(error), messages)], isProblem: true }),
    );
    setFeedback(next);
    return next;
  }

  const inspect = (latest: Values, then?: (next: Feedback, latest: Values) => void): void =>
    hold(attempt(latest, () => form.inspect(latest)).then((next) => then?.(next, latest)));
  const inspectAtFirst = useEffectEvent(() => inspect(values));
  useEffect(() => {
    inspectAtFirst();
  }, []);

  return {
    values,
    feedback,
    type(row, text) {
      setValues({ ...values, [row.name]: text });
      // What was found for another name would be taken for this one's.
      if (row.inspected && !feedback.isProblem) setFeedback({ lines: [] });
    },
    settle(row, value, then) {
      const typed = { ...values, [row.name]: value };
      // A row that was only passed through brings nothing with it.
      const changed = (value !== settled.current[row.name] && form.follow?.(row, typed)) || typed;
      settled.current = changed;
      setValues(changed);
      if (row.inspected || feedback.isProblem) inspect(changed, then);
      else then?.(feedback, changed);
    },
    submit() {
      const start = async (): Promise<Feedback> => {
        onStart(await form.submit(values));
        return feedback;
      };
      hold(attempt(values, start).then(() => {}));
    },
  };
}

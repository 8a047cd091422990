import { useEffect, useMemo, useState } from 'react';
import { problemText } from '../../engine/problem.ts';
import type { Report } from '../../messages/report.ts';
import type { Form } from '../../setup/forms/form.ts';
import { reportForm } from '../../setup/forms/report-form.ts';
import type { PlayerRecord } from '../../setup/statistics.ts';
import type { Machine } from '../../storage/machine.ts';
import { useDisplay } from '../display.ts';

type Shown = { readonly record: PlayerRecord; readonly report: Report | string };

/** The report, or what to say in its place, and the form that chooses its list. Nothing is read until it is wanted. */
export function useReport(
  machine: Machine,
  record: PlayerRecord,
  isWanted: boolean,
): { form: Form; report: Report | string } {
  const { hold } = useDisplay();
  const [shown, setShown] = useState<Shown>();
  const form = useMemo(
    () => reportForm(machine, record, (report) => setShown({ record, report })),
    [machine, record],
  );
  const report = shown?.record === record ? shown.report : undefined;

  useEffect(() => {
    if (!isWanted || report) return;
    const explain = (error: unknown): void =>
      setShown({ record, report: `${problemText(error)} Press Enter to choose a list.` });
    hold(form.submit(form.initial).then(() => {}, explain));
  }, [isWanted, report, record, form, hold]);
  return { form, report: report ?? 'Reading…' };
}

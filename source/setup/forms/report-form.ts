import { type Report, reportTitle } from '../../messages/report.ts';
import { gamesOf } from '../../progress/players.ts';
import type { Machine } from '../../storage/machine.ts';
import type { PlayerRecord } from '../statistics.ts';
import { findingsIn } from './file-choices.ts';
import type { Form } from './form.ts';
import { ListSource, lastPractised } from './list-source.ts';

/** Chooses what the report is on, beginning with the list that was practised last. */
export function reportForm(
  machine: Machine,
  { player, history }: PlayerRecord,
  onReport: (report: Report) => void,
): Form {
  const source = new ListSource(machine, 'Every word missed');
  return {
    title: 'Report',
    verb: 'Show',
    initial: { ...source.remembered, ...lastPractised(gamesOf(history, player), true) },
    rows: (values) => source.rows(values),
    waitText: (values) => source.waitText(values),
    async inspect(values) {
      const { file } = values.words === 'file' && !values.file ? {} : await source.list(values);
      return file ? findingsIn(file) : { lines: [] };
    },
    async submit(values) {
      const { readReport } = await import('../learning.ts');
      const report = readReport(machine, await source.list(values), player, history);
      onReport(report);
      return { type: 'message', title: reportTitle(report), lines: [] };
    },
  };
}

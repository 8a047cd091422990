import { FIRST_DAILY_DATE } from '../../record/daily-record.ts';
import { localDateOf } from '../../record/dates.ts';
import { streakText } from '../../wording/statistics.ts';
import { planDaily } from '../daily.ts';
import type { Host } from '../host.ts';
import { readStatistics } from '../record.ts';
import { aidRows, NAME_ROW, playOptionsFrom, rememberedPlayer } from './common-rows.ts';
import { type Form, type Row, settled, textRow } from './form.ts';

export function dailyForm(host: Host): Form {
  const rows = (): Row[] => [
    textRow('date', 'Date', `An earlier day, from ${FIRST_DAILY_DATE}`, localDateOf(host.now())),
    NAME_ROW,
    ...aidRows(host, 'solo'),
  ];
  return {
    title: 'Daily word',
    initial: rememberedPlayer(host),
    rows,
    async inspect() {
      const { daily } = readStatistics(host);
      return [
        `One try for each date. ${daily.played > 0 ? `${streakText(daily)}.` : 'Win day after day to build a streak.'}`,
      ];
    },
    async submit(typed) {
      const values = settled(rows(), typed);
      return { type: 'game', plan: planDaily(host, playOptionsFrom(values), values.date || undefined) };
    },
  };
}

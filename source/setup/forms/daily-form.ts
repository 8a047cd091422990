import { streakText } from '../../messages/statistics.ts';
import { FIRST_DAILY_DATE } from '../../progress/daily-record.ts';
import { localDateOf } from '../../progress/dates.ts';
import type { Machine } from '../../storage/machine.ts';
import { planDaily } from '../daily.ts';
import { nameOffers } from '../players.ts';
import { readStatistics } from '../statistics.ts';
import { aidRows, NAME_ROW, playOptionsFrom, rememberedPlayer } from './common-rows.ts';
import { type Form, type Row, settled, textRow } from './form.ts';

export function dailyForm(machine: Machine): Form {
  const offers = nameOffers(machine);
  const rows = (): Row[] => [
    textRow('date', 'Date', `An earlier day, from ${FIRST_DAILY_DATE}`, localDateOf(machine.now())),
    { ...NAME_ROW, offers },
    ...aidRows(machine, 'solo'),
  ];
  return {
    title: 'Daily word',
    initial: rememberedPlayer(machine),
    rows,
    async inspect() {
      const { daily } = readStatistics(machine);
      const streak = daily.played > 0 ? `${streakText(daily)}.` : 'Win day after day to build a streak.';
      return { lines: [`One try for each date. ${streak}`] };
    },
    async submit(typed) {
      const values = settled(rows(), typed);
      return { type: 'game', plan: planDaily(machine, playOptionsFrom(values), values.date || undefined) };
    },
  };
}

import { dailyRecordOf } from '../progress/daily-record.ts';
import { localDateOf } from '../progress/dates.ts';
import { gamesOf, type Summary } from '../progress/summary.ts';
import { rememberedPlayer } from './forms/player-fields.ts';
import type { Machine } from './machine.ts';
import { playersFor } from './players.ts';
import { dueWords } from './practice.ts';

/** The status is that of the player whose word the menu would open. */
export function dailyStatus(machine: Machine, history: readonly Summary[]): string | undefined {
  const today = localDateOf(machine.now());
  const [player] = playersFor('solo', [rememberedPlayer(machine).player1 ?? '']);
  const finished = gamesOf(history, player).filter((game) => game.finished);
  const { days, streak } = dailyRecordOf(finished, today);
  if (days.length === 0) return undefined;
  const { dailyDone, dailyNotDone } = machine.messages.menu;
  return days.some(({ date }) => date === today) ? dailyDone(streak) : dailyNotDone(streak);
}

/** What the Practice page would begin with: the list that was practised last, or else the lost words. */
export async function practiceStatus(
  machine: Machine,
  history: readonly Summary[],
): Promise<string | undefined> {
  const last = history.findLast(({ kind, isHosted }) => kind === 'practice' && !isHosted);
  const lost = (): number => [dueWords(machine, undefined, history)].filter(Array.isArray).flat().length;
  const hasList = last && (last.file ?? last.pack);
  const due = hasList ? (await import('./learning.ts')).dueCountAfter(machine, last, history) : lost();
  return due > 0 ? machine.messages.menu.due(due) : undefined;
}

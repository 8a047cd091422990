import { isSpelling } from '../engine/rules.ts';
import { dailyRecordOf } from '../progress/daily-record.ts';
import { localDateOf } from '../progress/dates.ts';
import type { History } from '../storage/history.ts';
import { practisingPlayer, rememberedPlayer } from './forms/player-fields.ts';
import type { Machine } from './machine.ts';
import { playersFor } from './players.ts';
import { dailyLanguageOf } from './words-language.ts';

/** The status is that of the player whose word the menu would open. */
export function dailyStatus(machine: Machine, history: History): string | undefined {
  const today = localDateOf(machine.now());
  const [player] = playersFor('solo', [rememberedPlayer(machine).player1 ?? '']);
  const finished = history.gamesOf(player ?? '').filter((game) => game.finished);
  const { days, streak } = dailyRecordOf(finished, today, dailyLanguageOf(machine));
  if (days.length === 0) return undefined;
  const { dailyDone, dailyNotDone } = machine.messages.menu;
  return days.some(({ date }) => date === today) ? dailyDone(streak) : dailyNotDone(streak);
}

/** Counts the cards that the Practice page would open on. */
export async function practiceStatus(machine: Machine, history: History): Promise<string | undefined> {
  const name = practisingPlayer(machine, history.outline());
  const games = history.gamesOf(playersFor('spell', [name])[0] ?? '');
  // Most who only play have nothing to practise, and are spared the scheduler's library.
  if (!games.some(({ mode, words }) => isSpelling(mode) || words?.some(({ wonOn }) => wonOn === undefined)))
    return undefined;
  const { cards } = await (await import('./due.ts')).dueFor(machine, name, games, true);
  return cards.length > 0 ? machine.messages.menu.due(cards.length) : undefined;
}

import type { DailyRecord } from '../progress/daily-record.ts';
import type { DuelRecord, Score } from '../progress/duel-record.ts';
import type { SoloRecord } from '../progress/solo-record.ts';
import { dailyRecordsIn, type Statistics } from '../progress/statistics.ts';
import { LEVELS } from '../solver/levels.ts';
import type { Messages } from './catalog.ts';
import { displayName } from './names.ts';

export function soloHeadline(record: SoloRecord, { statistics }: Messages): string {
  return record.played === 0 ? statistics.noWords : statistics.won(record);
}

/** Gives the daily record of each language that has one, or else one that is empty. */
export function dailySections(
  record: Statistics,
  messages: Messages,
): { heading?: string; record: DailyRecord }[] {
  const played = dailyRecordsIn(record);
  if (played.every(({ language }) => language === messages.tag))
    return [{ record: played[0]?.record ?? record.daily }];
  return played.map((one) => ({ heading: messages.statistics.dailyIn(one.language), record: one.record }));
}

export function duelHeadline({ played }: DuelRecord, { statistics }: Messages): string {
  return played === 0 ? statistics.noDuels : statistics.duelsPlayed(played);
}

/** Names every pairing that has been played. Those between people come first. */
export function pairingsOf(
  { headToHead, computer }: DuelRecord,
  messages: Messages,
): (Score & { name: string })[] {
  const { against, againstComputer } = messages.statistics;
  return [
    ...headToHead.map(({ player, opponent, ...score }) => ({
      ...score,
      name: against(displayName(player, messages), displayName(opponent, messages)),
    })),
    ...LEVELS.map((level) => ({ ...computer[level], name: againstComputer[level] })),
  ].filter(({ won, lost, drawn }) => won + lost + drawn > 0);
}

export function emptyRecordText(
  player: string | undefined,
  daysPractised: number,
  messages: Messages,
): string {
  const { noGames, noGamesOf, practised, practisedBy } = messages.statistics;
  if (daysPractised > 0)
    return player ? practisedBy(displayName(player, messages), daysPractised) : practised(daysPractised);
  return player ? noGamesOf(displayName(player, messages)) : noGames;
}

export function eraseQuestion(player: string | undefined, messages: Messages): string {
  const { eraseEveryoneQuestion, erasePlayerQuestion } = messages.statistics;
  return player ? erasePlayerQuestion(displayName(player, messages)) : eraseEveryoneQuestion;
}

import type { DailyRecord, Day } from '../progress/daily-record.ts';
import type { DuelRecord, Score } from '../progress/duel-record.ts';
import type { SoloRecord, Tally } from '../progress/solo-record.ts';
import { LEVELS } from '../solver/levels.ts';
import { numeral, percent, plural } from './phrasing.ts';

const EMPTY_RECORD =
  'No games finished yet. Play a Duel, Guess Master or the daily word to begin your record.';
const ERASE_QUESTION =
  "Erase everyone's record? Every saved game, streak, practice word and mark goes, for good.";

export function soloLines(record: SoloRecord): string[] {
  if (record.played === 0) return ['No words played yet.'];
  const kinds = { Standard: record.standard, Helped: record.helped, 'House rules': record.houseRules };
  return [
    `Won ${tallyText(record)}`,
    ...Object.entries(kinds)
      .filter(([, tally]) => tally.played > 0 && record.standard.played < record.played)
      .map(([name, tally]) => `${name}: won ${tallyText(tally)}`),
    streakText(record),
  ];
}

export function dailyLines(record: DailyRecord): string[] {
  return record.played === 0
    ? ['No daily words played yet.']
    : [`Won ${tallyText(record)}`, streakText(record)];
}

export function dayText({ date, won, onTheDay, helped }: Day): string {
  return `${date}: ${won ? 'won' : 'lost'}${helped ? ', with hints' : ''}${onTheDay ? '' : ', played later'}`;
}

export function duelCountText({ played }: DuelRecord): string {
  return played === 0 ? 'No duels played yet.' : `${plural(played, 'duel')} played`;
}

/** Every pairing that has been played, people first. */
export function pairingsOf({ headToHead, computer }: DuelRecord): (Score & { name: string })[] {
  return [
    ...headToHead.map((rivalry) => ({ ...rivalry, name: `${rivalry.player} against ${rivalry.opponent}` })),
    ...LEVELS.map((level) => ({ ...computer[level], name: `Against the ${level} computer` })),
  ].filter(({ won, lost, drawn }) => won + lost + drawn > 0);
}

export function scoreText({ won, lost, drawn }: Score): string {
  return `won ${won}, lost ${lost}, drawn ${drawn}`;
}

function tallyText({ played, won }: Tally): string {
  return `${numeral(won)} of ${plural(played, 'word')} (${percent(won / played)})`;
}

export function streakText({ streak, bestStreak }: { streak: number; bestStreak: number }): string {
  return `Streak ${streak}, best ${bestStreak}`;
}

/** Why the streak may be lower than the wins suggest, if it may. */
export function streakNote({ helped, houseRules }: SoloRecord): string | undefined {
  const others = [helped.played > 0 && 'a hint', houseRules.played > 0 && 'house rules'].filter(Boolean);
  if (others.length === 0) return undefined;
  return `A word with ${others.join(' or ')} neither adds to the streak nor breaks it.`;
}

export function dailyStreakNote({ days }: DailyRecord): string | undefined {
  return days.some(({ onTheDay }) => !onTheDay)
    ? 'A word played after its day is not in the streak.'
    : undefined;
}

export function emptyRecordText(player: string | undefined): string {
  return player ? `${player} has not finished a game yet.` : EMPTY_RECORD;
}

export function eraseQuestion(player: string | undefined): string {
  if (!player) return ERASE_QUESTION;
  return `Erase the record of ${player}? Their games and practice go, for good. Others keep their duels with them.`;
}

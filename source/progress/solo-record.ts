import type { Summary, WordSummary } from './summary.ts';

export const WORD_KINDS = ['standard', 'helped', 'houseRules'] as const;

export type Tally = { played: number; won: number };

/** The record counts words, so a game of three rounds counts three times. */
export type SoloRecord = Tally & {
  standard: Tally;
  helped: Tally;
  houseRules: Tally;
  /** The streaks and `guesses` are of standard words alone, which can be compared. */
  streak: number;
  bestStreak: number;
  /** This counts how many words were found on each guess. */
  guesses: Record<number, number>;
};

export function soloRecordOf(finished: readonly Summary[]): SoloRecord {
  const none = (): Tally => ({ played: 0, won: 0 });
  const record: SoloRecord = {
    ...none(),
    standard: none(),
    helped: none(),
    houseRules: none(),
    streak: 0,
    bestStreak: 0,
    guesses: {},
  };
  for (const { words = [], houseRules } of finished.filter(({ mode }) => mode === 'solo')) {
    for (const word of words) addWord(record, word, !!houseRules);
  }
  return record;
}

function addWord(record: SoloRecord, { wonOn, helped }: WordSummary, hasHouseRules: boolean): void {
  count(record, wonOn);
  if (helped || hasHouseRules) {
    count(helped ? record.helped : record.houseRules, wonOn);
    return;
  }
  count(record.standard, wonOn);
  record.streak = wonOn === undefined ? 0 : record.streak + 1;
  record.bestStreak = Math.max(record.bestStreak, record.streak);
  if (wonOn !== undefined) record.guesses[wonOn] = (record.guesses[wonOn] ?? 0) + 1;
}

function count(tally: Tally, wonOn: number | undefined): void {
  tally.played++;
  if (wonOn !== undefined) tally.won++;
}

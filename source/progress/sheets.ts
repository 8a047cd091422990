import type { CalendarDate } from './dates.ts';
import { byName } from './players.ts';
import type { TestRecord } from './report.ts';
import type { Answer } from './summary.ts';

/** A sheet holds the papers of everyone who was set the same words on one date. */
export type Sheet = {
  readonly date: CalendarDate;
  readonly words: readonly string[];
  /** These are sorted by name. Each has its answers in the order of the words. */
  readonly papers: readonly TestRecord[];
  readonly average: number;
};

/** Nothing was typed if the pupils gave no answer. */
export type Mistake = { readonly typed: string; readonly isNearly: boolean; readonly players: string[] };

/** The latest sheet comes first. A test that was shuffled joins the sheet of those that were not. */
export function sheetsOf(tests: readonly TestRecord[]): Sheet[] {
  const groups = new Map<string, TestRecord[]>();
  for (const test of tests) {
    const key = [test.date, ...test.answers.map(({ word }) => word).sort()].join('\n');
    if (!groups.get(key)?.push(test)) groups.set(key, [test]);
  }
  return [...groups.values()].reverse().map((group) => {
    const columns = columnsOf(group[0]?.answers ?? []);
    const papers = group
      .map((test) => ({
        ...test,
        answers: inOrder(test.answers, columns).filter((answer) => answer !== undefined),
      }))
      .sort((one, other) => byName(one.player, other.player));
    const average = group.reduce((sum, { mark }) => sum + mark, 0) / group.length;
    const words = papers[0]?.answers.map(({ word }) => word) ?? [];
    return { date: group[0]?.date ?? '', words, papers, average };
  });
}

/** Groups the pupils by what they typed for one word of a sheet. The commonest mistake comes first. */
export function mistakesAt({ papers }: Sheet, place: number): Mistake[] {
  const mistakes = new Map<string, Mistake>();
  for (const { player, answers } of papers) {
    const answer = answers[place];
    if (!answer || answer.mark === 'right') continue;
    const { typed, mark } = answer;
    const key = `${mark} ${typed}`;
    const mistake = mistakes.get(key) ?? { typed, isNearly: mark === 'nearly', players: [] };
    mistake.players.push(player);
    mistakes.set(key, mistake);
  }
  return [...mistakes.values()].sort((one, other) => other.players.length - one.players.length);
}

/** The table has a row for each player and test, and a column for each word. */
export function marksTable(tests: readonly TestRecord[]): {
  header: string[];
  rows: (string | number | undefined)[][];
} {
  const columns = [...new Set(tests.flatMap(({ answers }) => columnsOf(answers)))];
  const cellOf = (answer: Answer | undefined): string | undefined =>
    answer?.typed && answer.mark !== 'right' ? `${answer.mark}: ${answer.typed}` : answer?.mark;
  return {
    header: ['date', 'player', 'mark', 'outOf', ...columns],
    rows: tests.map(({ date, player, mark, outOf, answers }) => [
      date,
      player,
      mark,
      outOf,
      ...inOrder(answers, columns).map(cellOf),
    ]),
  };
}

/** A word that is in a test twice, with two clues, has two columns. */
function columnsOf(answers: readonly Answer[]): string[] {
  const counts = new Map<string, number>();
  return answers.map(({ word }) => {
    const count = (counts.get(word) ?? 0) + 1;
    counts.set(word, count);
    return count > 1 ? `${word} (${count})` : word;
  });
}

function inOrder(answers: readonly Answer[], columns: readonly string[]): (Answer | undefined)[] {
  const own = new Map(columnsOf(answers).map((column, place) => [column, answers[place]]));
  return columns.map((column) => own.get(column));
}

import { byName } from '../progress/players.ts';
import type { TestRecord } from '../progress/report.ts';
import type { Answer } from '../progress/summary.ts';
import { plural } from './phrasing.ts';

/** Everyone who was set the same words on one date. */
export type Sheet = {
  readonly title: string;
  readonly words: readonly string[];
  /** By name. Each has its answers in the order of the words. */
  readonly papers: readonly TestRecord[];
};

/** The latest first. A test that was shuffled joins the sheet of those that were not. */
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
    const mean = group.reduce((sum, { mark }) => sum + mark, 0) / group.length;
    const average = group.length > 1 ? `, ${plural(group.length, 'paper')}, average ${mean.toFixed(1)}` : '';
    const words = papers[0]?.answers.map(({ word }) => word) ?? [];
    return { title: `${group[0]?.date}: ${plural(words.length, 'word')}${average}`, words, papers };
  });
}

/** How one word of a sheet went, and what was typed for it. */
export function slipsText({ papers }: Sheet, place: number): string {
  const typists = new Map<string, string[]>();
  for (const { player, answers } of papers) {
    const { typed = '', mark = 'right' } = answers[place] ?? {};
    const text = mark === 'nearly' ? `${typed}, nearly` : typed || 'no answer';
    if (mark !== 'right' && !typists.get(text)?.push(player)) typists.set(text, [player]);
  }
  const slips = [...typists].sort(([, one], [, other]) => other.length - one.length);
  return slips.map(([typed, names]) => `${typed} (${names.join(', ')})`).join('; ') || 'no mistakes';
}

/** A row for each player and test, and a column for each word. */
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

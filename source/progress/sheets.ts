import type { CalendarDate } from './dates.ts';
import { byName, playerKey } from './players.ts';
import type { TestPaper } from './report.ts';
import type { MarkedAnswer } from './summary.ts';

/** A sheet holds one paper for each pupil who was set the same words, on whatever day. */
export type MarkSheet = {
  /** The sheets of a report count from 1, oldest first. */
  readonly number: number;
  /** These two are those of the first paper. */
  readonly date: CalendarDate;
  readonly list: string;
  readonly words: readonly string[];
  /** These are sorted by name. */
  readonly papers: readonly SheetPaper[];
  /** It is out of all the sheet's words, so a shorter paper counts in proportion. Blank papers are left out. */
  readonly average?: number;
};

/** The answers are in the order of the sheet's words. A blank paper has none, and nor has a word that was struck out. */
export type SheetPaper = Omit<TestPaper, 'answers'> & {
  readonly answers: readonly (MarkedAnswer | undefined)[];
};

/** A row of the grid has a pupil's paper for each sheet on which they have one. */
export type GridRow = {
  readonly player: string;
  readonly papers: ReadonlyMap<MarkSheet, SheetPaper>;
  /** This is their share of all the points that they could have won, from 0 to 1. */
  readonly overall?: number;
};

/** Nothing was typed if the pupils gave no answer. */
export type Mistake = { readonly typed: string; readonly isNearly: boolean; readonly players: string[] };

/** The tests and the sheets are both oldest first. */
export function sheetsOf(tests: readonly TestPaper[]): MarkSheet[] {
  return groupsOf(tests).map((group, index) => {
    const labels = wordLabelsOf(group);
    const papers = group
      .map((paper) => ({ ...paper, answers: inOrder(paper, labels) }))
      .sort((one, other) => byName(one.player, other.player));
    const marks = group
      .filter(({ blank, outOf }) => !blank && outOf > 0)
      .map(({ mark, outOf }) => (mark * labels.length) / outOf);
    const { date = '', list = '' } = group[0] ?? {};
    const average = marks.length > 0 ? sum(marks) / marks.length : undefined;
    return { number: index + 1, date, list, words: labels, papers, average };
  });
}

/** A pupil's second paper on the same words goes with the others' second papers, so that no mark hides another. */
function groupsOf(tests: readonly TestPaper[]): TestPaper[][] {
  const keyOf = ({ wordsHash, player }: TestPaper): string => `${wordsHash} ${playerKey(player)}`;
  const written = new Set(tests.filter(({ blank }) => !blank).map(keyOf));
  const counts = new Map<string, number>();
  const groups = new Map<string, TestPaper[]>();
  for (const paper of tests) {
    const key = keyOf(paper);
    const earlier = counts.get(key) ?? 0;
    // A blank paper says only that its pupil has no mark, so any other paper of theirs takes its place.
    if (paper.blank && (written.has(key) || earlier > 0)) continue;
    counts.set(key, earlier + 1);
    const group = `${paper.wordsHash} ${earlier}`;
    if (!groups.get(group)?.push(paper)) groups.set(group, [paper]);
  }
  return [...groups.values()];
}

/** The grid has a row for each pupil, by name. */
export function gridOf(sheets: readonly MarkSheet[]): GridRow[] {
  const rows = new Map<string, { player: string; papers: Map<MarkSheet, SheetPaper> }>();
  for (const sheet of sheets) {
    for (const paper of sheet.papers) {
      const key = playerKey(paper.player);
      const row = rows.get(key) ?? { player: paper.player, papers: new Map() };
      row.papers.set(sheet, paper);
      rows.set(key, row);
    }
  }
  return [...rows.values()]
    .sort((one, other) => byName(one.player, other.player))
    .map((row) => {
      const marked = [...row.papers.values()].filter(({ blank }) => !blank);
      const possible = sum(marked.map(({ outOf }) => outOf));
      return { ...row, overall: possible > 0 ? sum(marked.map(({ mark }) => mark)) / possible : undefined };
    });
}

/** Groups the pupils by what they typed for one word of a sheet. The commonest mistake comes first. */
export function mistakesAt({ papers }: MarkSheet, place: number): Mistake[] {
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

/** Lists every word of some papers, in the order of the first that has it. */
export function wordLabelsOf(papers: readonly TestPaper[]): string[] {
  return [...new Set(papers.flatMap(({ answers }) => labelsOf(answers)))];
}

export function inOrder(
  { answers, blank }: TestPaper,
  labels: readonly string[],
): (MarkedAnswer | undefined)[] {
  const own = new Map(blank ? [] : labelsOf(answers).map((label, place) => [label, answers[place]]));
  return labels.map((label) => own.get(label));
}

/** A word that is in a test twice, with two clues, has two labels. */
function labelsOf(answers: readonly MarkedAnswer[]): string[] {
  const counts = new Map<string, number>();
  return answers.map(({ word }) => {
    const count = (counts.get(word) ?? 0) + 1;
    counts.set(word, count);
    return count > 1 ? `${word} (${count})` : word;
  });
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

import type { Report, TestPaper } from './report.ts';
import { rowsOf } from './report-rows.ts';
import { inOrder, wordLabelsOf } from './sheets.ts';
import type { MarkedAnswer } from './summary.ts';

const COLUMNS = ['player', 'word', 'state', 'tries', 'misses', 'due', 'lastWrong', 'helped', 'clue'] as const;
/** Without it, Excel reads the file in the machine's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';
/** A spreadsheet may also split at a semicolon or a comma, quotes or not, and so begin a cell there. */
const BEFORE_A_FORMULA = /(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g;

/** Gives a line at a time, since there may be one for every player and word. */
export function* csvOf({ players, tests }: Report): Generator<string> {
  yield BYTE_ORDER_MARK;
  if (tests) return yield* marksOf(tests);
  yield csvLine(COLUMNS);
  for (const row of rowsOf(players)) yield csvLine(COLUMNS.map((column) => row[column]));
}

/** Tests on different words share numbered columns, as a column for every word ever set would be nearly all empty. */
function* marksOf(tests: readonly TestPaper[]): Generator<string> {
  const byWords = new Map<number | undefined, TestPaper[]>();
  for (const test of tests) if (!byWords.get(test.wordsHash)?.push(test)) byWords.set(test.wordsHash, [test]);
  const labels = new Map(Array.from(byWords, ([hash, papers]) => [hash, wordLabelsOf(papers)]));
  const isNumbered = labels.size > 1;
  const longest = [...labels.values()].reduce((one, other) => (other.length > one.length ? other : one), []);
  const columns = isNumbered ? longest.map((_, place) => place + 1) : longest;
  yield csvLine(['date', 'player', 'mark', 'outOf', ...columns, 'list', 'class']);
  for (const test of tests) {
    const { date, player, mark, outOf, blank, list } = test;
    const answers = inOrder(test, labels.get(test.wordsHash) ?? []);
    const cells = columns.map((_, place) => answerText(answers[place], isNumbered));
    yield csvLine([date, player, blank ? undefined : mark, outOf, ...cells, list, test.class]);
  }
}

function answerText(answer: MarkedAnswer | undefined, namesWord: boolean): string | undefined {
  if (!answer) return undefined;
  const { word, mark, typed } = answer;
  const text = typed && mark !== 'right' ? `${mark}: ${typed}` : mark;
  return namesWord ? `${word} ${text}` : text;
}

/** The row follows RFC 4180. An apostrophe keeps any formula as text. */
export function csvLine(cells: readonly (string | number | undefined)[]): string {
  return `${cells.map((cell) => (typeof cell === 'string' ? cellOf(cell) : cell)).join()}\r\n`;
}

function cellOf(text: string): string {
  if (/^(\w[\w-]*)?$/.test(text)) return text;
  const safe = text.replace(BEFORE_A_FORMULA, "$1'");
  return /[",;\s]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

import type { Verdict } from '../../engine/rules.ts';
import type { View } from '../../engine/view.ts';
import type { Size } from '../display.ts';
import { BLANK, type Line, padded, span, widthOf } from '../line.ts';
import { BAD, GOOD, QUIET } from '../theme.ts';
import { keyboardLines } from './keyboard.ts';
import { moveLines } from './moves.ts';

const KEYBOARD_WIDTH = 39;
const COLUMN_GAP = 3;
const MOST_MOVES_SHOWN = 40;

/** A keyboard beside the history, or without room for that, a list of the letters above it. */
export function guessedLines(view: View, { columns, rows }: Size, hasRoomForKeyboard: boolean): Line[] {
  const keyboard = hasRoomForKeyboard ? keyboardLines(view) : undefined;
  if (!keyboard) return [lettersLine(view, columns), ...historyLines(view, { columns, rows: rows - 1 })];
  const history = historyLines(view, { columns: columns - KEYBOARD_WIDTH, rows });
  const missed = lettersLine(view, KEYBOARD_WIDTH - 2, ['miss']);
  return Array.from({ length: rows }, (_, row) => [
    ...padded(row === rows - 1 ? [span(' '), ...missed] : (keyboard[row] ?? BLANK), KEYBOARD_WIDTH),
    ...(history[row] ?? BLANK),
  ]);
}

/** Every letter guessed in this round, since repeating one costs the player. */
function lettersLine({ moves }: View, width: number, verdicts: Verdict[] = ['hit', 'miss']): Line {
  const withSpacing = (space: string): Line =>
    verdicts.flatMap((wanted) => {
      const letters = moves.filter(({ verdict }) => verdict === wanted).map(({ text }) => text);
      if (letters.length === 0) return [];
      const [label, style] = wanted === 'hit' ? ['Hit ', GOOD] : ['Missed ', BAD];
      return [span(label, QUIET), span(letters.join(space), style.bold), span(`${space} `)];
    });
  if (moves.length === 0) return [span('None yet', QUIET)];
  return widthOf(withSpacing(' ')) <= width ? withSpacing(' ') : withSpacing('');
}

/** The latest first, down each column in turn. */
function historyLines(view: View, { columns, rows }: Size): Line[] {
  const cells = moveLines(view, view.moves.slice(-MOST_MOVES_SHOWN).reverse());
  const width = Math.max(0, ...cells.map(widthOf)) + COLUMN_GAP;
  const count = Math.max(1, Math.floor((columns + COLUMN_GAP) / width));
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: count }, (_, column) => cells[column * rows + row] ?? BLANK).flatMap(
      (cell, column) => (column === count - 1 ? cell : padded(cell, width)),
    ),
  );
}

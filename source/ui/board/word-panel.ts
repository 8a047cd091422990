import { graphemesOf } from '../../engine/text.ts';
import type { Move, View } from '../../engine/view.ts';
import { clueText, isSuccess, verdictText } from '../../messages/play.ts';
import { revealText } from '../../messages/results.ts';
import { type Cell, HIDDEN, isBordered, tileLines } from '../components/tiles.ts';
import type { Size } from '../display.ts';
import { atMost, BLANK, balanced, centred, cut, type Line } from '../line.ts';
import { BAD, GOOD, NOTE, playerStyle, STRONG } from '../theme.ts';
import { pointsText } from './moves.ts';

/** The word is sized as if a verdict and a clue were showing, so that it stays still when they do. */
const ROWS_FOR_MESSAGES = 3;
const DOUBLE_WIDTH_SCRIPTS = ['Han', 'Hiragana', 'Katakana', 'Hangul'];

export type WordContent = { readonly word: Line[]; readonly messages: Line[] };

export function wordContent(view: View, hint: string | undefined, { columns, rows }: Size): WordContent {
  const letterWidth = DOUBLE_WIDTH_SCRIPTS.includes(view.script) ? 2 : 1;
  const { event, ending, clue } = view;
  const move = event && 'move' in event ? event.move : undefined;
  const reveal = ending && ending.outcome !== 'found' ? revealText(ending.word) : '';
  return {
    word: tileLines(cellsOf(view), columns, rows - ROWS_FOR_MESSAGES, letterWidth),
    messages: [
      ...(move ? balanced(verdictLine(view, move), columns, isSuccess(move) ? GOOD : BAD) : []),
      // A phrase too long for one line is there to read in the tiles.
      ...(reveal && cut(reveal, columns) === reveal ? balanced(reveal, columns, STRONG) : []),
      ...(hint ? balanced(hint, columns, NOTE) : []),
      ...(clue ? balanced(clueText(clue), columns) : []),
    ],
  };
}

/** The masked word over what was last said about it, filling the room exactly. */
export function wordPanelLines({ word, messages }: WordContent, { columns, rows }: Size): Line[] {
  const spare = rows - word.length - Math.max(ROWS_FOR_MESSAGES, messages.length);
  const between = spare > 0 && !isBordered(word) ? [BLANK] : [];
  const above = Array<Line>(Math.max(0, Math.ceil((spare - between.length) / 2))).fill(BLANK);
  const lines = atMost([...above, ...word, ...between, ...messages], rows).map((line) =>
    centred(line, columns),
  );
  return [...lines, ...Array<Line>(rows - lines.length).fill(BLANK)];
}

function verdictLine({ players }: View, move: Move): string {
  const scorer = cut(players[move.player] ?? '', 16);
  const penalty = move.points < 0 ? ` (${move.points})` : '';
  const points = move.points > 0 ? `: ${pointsText(move.points)} for ${scorer}` : penalty;
  return `${isSuccess(move) ? '✓' : '✗'} ${verdictText(move)}${points}`;
}

function cellsOf({ tiles, moves, ending, event, mode }: View): Cell[] {
  const revealed = ending ? graphemesOf(ending.word) : [];
  return tiles.map((tile, place): Cell => {
    if (tile.kind === 'mark') return { text: tile.text, isLetter: false };
    if (tile.kind === 'hidden')
      return { text: revealed[place] ?? HIDDEN, isLetter: true, style: ending && BAD };
    const finder = moves.find(
      ({ verdict, text }) => verdict === 'solved' || (verdict === 'hit' && text === tile.letter),
    );
    const hasJustScored = event?.type === 'move' && event.move === finder && finder.points > 0;
    return {
      text: tile.text,
      isLetter: true,
      style: (mode === 'duel' ? playerStyle(finder?.player ?? 0) : GOOD).bold,
      under: hasJustScored ? pointsText(finder.points / finder.found) : '',
    };
  });
}

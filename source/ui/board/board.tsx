import { Box } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { HOUSE_RULES } from '../../engine/rules.ts';
import type { View } from '../../engine/view.ts';
import { roundText } from '../../messages/board.ts';
import { Fill } from '../components/fill.tsx';
import { Heading } from '../components/heading.tsx';
import { insideOf } from '../components/panel.tsx';
import { type Size, useDisplay } from '../display.ts';
import { useMessages } from '../messages.ts';
import { cut } from '../text.ts';
import { GuessedLetters } from './guessed-letters.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { type Presence, rowsForStandings } from './standings.tsx';
import { WordPanel } from './word-panel.tsx';

type Props = {
  readonly title: string;
  readonly series?: string;
  readonly view: View;
  readonly hint?: string;
  readonly presence?: Presence;
  readonly size: Size;
  /** It is given only while a click on a key may guess it. */
  readonly onGuess?: (letter: string) => void;
};

const SPACE_FOR_FRAMES: Size = { columns: 64, rows: 16 };
const SPACE_FOR_SIGNS: Size = { columns: 110, rows: 30 };
/** The scoreboard's top border also holds its corners and a short name. */
const COLUMNS_BESIDE_A_TITLE = 19;
/** Beside its label, a figure of two large digits needs these, with the gap and the frame. */
const COLUMNS_FOR_A_LARGE_FIGURE = 16;
/** Two panels that stand one above the other have a rule each, and a row for the guessed letters. */
const ROWS_BESIDE_THE_SCORES = 3;

/** Draws the three panels. A long phrase or clue takes its rows from the two that are under the word. */
export function Board(props: Props): ReactElement {
  const { title, series, view, hint, presence, size } = props;
  const messages = useMessages();
  const hasSpaceFor = ({ columns, rows }: Size): boolean => size.columns >= columns && size.rows >= rows;
  const isLarge = !useDisplay().isAscii && hasSpaceFor(SPACE_FOR_SIGNS);
  const hasFrames = hasSpaceFor(SPACE_FOR_FRAMES);
  const scoreRows = rowsForStandings(view, presence, insideOf(size, 'rule').columns);
  const stackedRows = scoreRows + ROWS_BESIDE_THE_SCORES + Math.max(0, Math.round((size.rows - 7) * 0.4));
  const lowerRows = hasFrames ? framedRows(view, size, isLarge) : stackedRows;
  const word = { columns: size.columns, rows: Math.max(1, size.rows - Number(hasFrames) - lowerRows) };
  const round = view.mode === 'duel' || view.roundCount > 1 ? roundText(view, messages) : '';
  const rules = HOUSE_RULES.filter((rule) => view.rules[rule]).map((rule) => messages.game.houseRules[rule]);
  const note = [...rules, ...(series ? [series] : [])].join(' · ');
  return (
    <Box flexDirection="column" width={size.columns} height={size.rows}>
      {hasFrames && <Heading title={cut(title, size.columns / 2)} note={note} aside={round} />}
      <WordPanel
        {...{ view, hint }}
        size={word}
        grows
        {...(!hasFrames && { frame: 'rule', title, aside: round })}
      />
      <Fill minHeight={scoreRows + 1} expected={{ columns: size.columns, rows: lowerRows }}>
        {(space) =>
          hasFrames && space.rows >= view.players.length + 2 ? (
            <SideBySide {...props} size={space} hasSign={isLarge && view.mode === 'duel'} />
          ) : (
            <Stacked {...props} size={space} scoreRows={scoreRows} />
          )
        }
      </Fill>
    </Box>
  );
}

function framedRows({ players }: View, { rows }: Size, isLarge: boolean): number {
  if (isLarge) return Math.max(10, Math.round(rows * 0.3));
  return Math.max(players.length + 2, Math.min(13, Math.round(rows * 0.41)));
}

function SideBySide({
  view,
  presence,
  size,
  onGuess,
  hasSign,
}: Props & { readonly hasSign: boolean }): ReactElement {
  const { scoreboard, guessesLeft } = useMessages().screens.board;
  const columns = Math.max(
    stringWidth(scoreboard) + COLUMNS_BESIDE_A_TITLE,
    stringWidth(guessesLeft(2)) + COLUMNS_FOR_A_LARGE_FIGURE,
    Math.round(size.columns * (hasSign ? 0.6 : 0.31)),
  );
  return (
    <Box>
      <Scoreboard {...{ view, presence, hasSign }} size={{ ...size, columns }} />
      <GuessedLetters {...{ view, onGuess }} size={{ ...size, columns: size.columns - columns }} />
    </Box>
  );
}

function Stacked({
  view,
  presence,
  size,
  onGuess,
  scoreRows,
}: Props & { readonly scoreRows: number }): ReactElement {
  const frame = size.rows >= scoreRows + ROWS_BESIDE_THE_SCORES ? 'rule' : 'none';
  const rows = scoreRows + Number(frame === 'rule');
  return (
    <Box flexDirection="column">
      <Scoreboard {...{ view, presence, frame }} size={{ ...size, rows }} />
      <GuessedLetters {...{ view, onGuess, frame }} size={{ ...size, rows: size.rows - rows }} />
    </Box>
  );
}

import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { View } from '../../engine/view.ts';
import { roundText } from '../../messages/board.ts';
import { Heading } from '../components/heading.tsx';
import { insideOf } from '../components/panel.tsx';
import { type Size, useDisplay } from '../display.ts';
import { cut } from '../text.ts';
import { GuessedLetters } from './guessed-letters.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { type Presence, rowsForStandings } from './standings.tsx';
import { rowsForWord, WordPanel } from './word-panel.tsx';

type Props = {
  readonly title: string;
  readonly series?: string;
  readonly view: View;
  readonly hint?: string;
  readonly presence?: Presence;
  readonly size: Size;
  /** Given while a click on a key may guess it. */
  readonly onGuess?: (letter: string) => void;
};

const ROOM_FOR_FRAMES: Size = { columns: 64, rows: 16 };
const ROOM_FOR_SIGNS: Size = { columns: 110, rows: 30 };

/** The three panels, filling the room. The word has the whole width and most of the height. */
export function Board(props: Props): ReactElement {
  const { title, series, view, hint, presence, size, onGuess } = props;
  const hasRoomFor = ({ columns, rows }: Size): boolean => size.columns >= columns && size.rows >= rows;
  const isLarge = !useDisplay().isAscii && hasRoomFor(ROOM_FOR_SIGNS);
  const hasSign = isLarge && view.mode === 'duel';
  const lowerRows = isLarge
    ? Math.max(10, Math.round(size.rows * 0.3))
    : Math.max(view.players.length + 2, Math.min(13, Math.round(size.rows * 0.41)));
  const word = { columns: size.columns, rows: size.rows - 1 - lowerRows };
  const scoreboard = {
    columns: Math.max(28, Math.round(size.columns * (hasSign ? 0.6 : 0.31))),
    rows: lowerRows,
  };
  const guessed = { columns: size.columns - scoreboard.columns, rows: lowerRows };
  if (!hasRoomFor(ROOM_FOR_FRAMES) || rowsForWord(view, hint, insideOf(word).columns) > insideOf(word).rows)
    return <CompactBoard {...props} />;
  return (
    <Box flexDirection="column" width={size.columns} flexShrink={0}>
      <Heading
        title={cut(title, size.columns / 2)}
        note={[...houseRulesOf(view), ...(series ? [series] : [])].join(' · ')}
        aside={roundOf(view)}
      />
      <WordPanel view={view} hint={hint} size={word} />
      <Box>
        <Scoreboard view={view} presence={presence} size={scoreboard} hasSign={hasSign} />
        <GuessedLetters view={view} size={guessed} onGuess={onGuess} />
      </Box>
    </Box>
  );
}

/** One panel above another. A long phrase or clue takes the history's rows, and then those of the rules. */
function CompactBoard({ title, view, hint, presence, size, onGuess }: Props): ReactElement {
  const { columns } = size;
  const width = insideOf(size, 'rule').columns;
  const scoreRows = rowsForStandings(view, presence, width);
  const spare = size.rows - 1 - rowsForWord(view, hint, width) - scoreRows - 1;
  const [frame, ruleRows] = spare >= 2 ? (['rule', 1] as const) : (['none', 0] as const);
  const historyRows = Math.max(0, Math.min(spare - 2, Math.round((size.rows - 7) * 0.4)));
  const scoreboard = { columns, rows: ruleRows + scoreRows };
  const guessed = { columns, rows: ruleRows + 1 + historyRows };
  const word = { columns, rows: size.rows - scoreboard.rows - guessed.rows };
  return (
    <Box flexDirection="column" flexShrink={0}>
      <WordPanel view={view} hint={hint} size={word} frame="rule" title={title} aside={roundOf(view)} />
      <Scoreboard view={view} presence={presence} size={scoreboard} frame={frame} />
      <GuessedLetters view={view} size={guessed} frame={frame} onGuess={onGuess} />
    </Box>
  );
}

function roundOf(view: View): string {
  return view.mode === 'duel' || view.roundCount > 1 ? roundText(view) : '';
}

function houseRulesOf({ rules }: View): string[] {
  return Object.entries(rules).flatMap(([name, isOn]) => (isOn ? [name] : []));
}

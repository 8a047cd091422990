import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { View } from '../../engine/view.ts';
import { numeral } from '../../messages/phrasing.ts';
import { Lines } from '../components/lines.tsx';
import { insideOf, Panel } from '../components/panel.tsx';
import type { Size } from '../display.ts';
import { gap, type Line, span, spread } from '../line.ts';
import { ACCENT, QUIET } from '../theme.ts';
import { guessedLines } from './guessed-panel.ts';
import { scoreboardLines, scoreboardStrip } from './scoreboard-panel.ts';
import { wordContent, wordPanelLines } from './word-panel.ts';

type Props = { readonly title: string; readonly view: View; readonly hint?: string; readonly size: Size };

const SCOREBOARD_WIDTH = 26;
const ROOM_FOR_FRAMES: Size = { columns: 60, rows: 14 };
const ROOM_FOR_KEYBOARD: Size = { columns: 66, rows: 19 };

const hasRoom = (size: Size, needed: Size): boolean =>
  size.columns >= needed.columns && size.rows >= needed.rows;

/** The three panels. As room shrinks the keyboard goes, then the frames and the tile borders, but no facts. */
export function Board(props: Props): ReactElement {
  const { title, view, hint, size } = props;
  const hasKeyboard = hasRoom(size, ROOM_FOR_KEYBOARD);
  const guessed = { columns: size.columns, rows: hasKeyboard ? 7 : 4 };
  const word = { columns: size.columns - SCOREBOARD_WIDTH, rows: size.rows - 1 - guessed.rows };
  const scoreboard = { columns: SCOREBOARD_WIDTH, rows: word.rows };
  const content = hasRoom(size, ROOM_FOR_FRAMES) ? wordContent(view, hint, insideOf(word)) : undefined;
  if (!content || content.word.length + 2 > insideOf(word).rows) return <CompactBoard {...props} />;

  const heading = [span(` ${title}`, ACCENT.bold), span(houseRulesText(view), QUIET)];
  return (
    <>
      <Lines lines={[spread(heading, [span(`${roundText(view) ?? ''} `)], size.columns)]} />
      <Box flexShrink={0}>
        <Panel title="Word" width={word.columns} height={word.rows}>
          <Lines lines={wordPanelLines(content, insideOf(word))} />
        </Panel>
        <Panel title="Scoreboard" width={scoreboard.columns} height={scoreboard.rows}>
          <Lines lines={scoreboardLines(view, insideOf(scoreboard))} />
        </Panel>
      </Box>
      <Panel title="Guessed letters" width={guessed.columns} height={guessed.rows}>
        <Lines lines={guessedLines(view, insideOf(guessed), hasKeyboard)} />
      </Panel>
    </>
  );
}

/** Rules in place of frames. A long phrase or clue takes the history's row, and then the rules' rows. */
function CompactBoard({ title, view, hint, size }: Props): ReactElement {
  const columns = size.columns - 2;
  const historyRows = Math.max(1, Math.min(5, size.rows - 13));
  const usualRows = size.rows - 5 - historyRows;
  const content = wordContent(view, hint, { columns, rows: usualRows });
  const shortfall = content.word.length + content.messages.length - usualRows;
  const indented = (lines: readonly Line[]): Line[] => lines.map((line) => [gap(1), ...line]);
  const rule = (name: string, aside?: string): Line[] =>
    shortfall > historyRows ? [] : [titledRule(name, aside, size.columns)];
  const guessedRows = 1 + Math.max(0, historyRows - Math.max(0, shortfall));
  const below = [
    ...rule(
      'Scoreboard',
      view.mode === 'solo' && view.roundCount > 1 ? `${view.wordsFound} found` : undefined,
    ),
    ...indented([scoreboardStrip(view, columns)]),
    ...rule('Guessed letters'),
    ...indented(guessedLines(view, { columns, rows: guessedRows }, false)),
  ];
  const word = wordPanelLines(content, { columns, rows: size.rows - 1 - below.length });
  return <Lines lines={[titledRule(title, roundText(view), size.columns), ...indented(word), ...below]} />;
}

const titledRule = (title: string, aside = '', width: number): Line =>
  spread([span(title)], [span(aside)], width);

function roundText({ mode, roundNumber, roundCount }: View): string | undefined {
  return mode === 'duel' || roundCount > 1
    ? `Round ${numeral(roundNumber)} of ${numeral(roundCount)}`
    : undefined;
}

function houseRulesText({ rules }: View): string {
  return Object.entries(rules)
    .map(([name, isOn]) => (isOn ? ` · ${name}` : ''))
    .join('');
}

import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Result } from '../../engine/result.ts';
import { displayName } from '../../messages/names.ts';
import { seriesText, winnerText } from '../../messages/results.ts';
import { seriesAfter } from '../../progress/duel-record.ts';
import type { Series } from '../../progress/origin.ts';
import { Cell } from '../components/cell.tsx';
import { Figures } from '../components/figures.tsx';
import { Gap } from '../components/gap.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { Scroller } from '../components/scroller.tsx';
import type { Size } from '../display.ts';
import { useMessages } from '../messages.ts';
import { cut, widest } from '../text.ts';
import { COLOUR, playerColour, playerPaint } from '../theme.ts';
import { Headline } from './headline.tsx';

type Props = { readonly result: Result; readonly seriesBefore?: Series; readonly space: Size };

const LONGEST_NAME = 20;

/** Shows the winner, the scores, and what each player earned on each word. */
export function DuelResult({ result, seriesBefore, space }: Props): ReactElement {
  const { scores, winner, words, endedEarly } = result;
  const messages = useMessages();
  const { result: text, board } = messages.screens;
  const players = result.players.map((name) => displayName(name, messages));
  const { columns, rows } = space;
  const pointsWidth = Math.min(
    Math.max(4, widest(players) + 2),
    LONGEST_NAME,
    Math.floor((columns * 0.7) / players.length),
  );
  const wordWidth = Math.min(
    widest([board.word, ...words.map(({ word }) => word)]),
    columns - pointsWidth * players.length,
  );
  const leaders = players.filter((_, player) => scores[player] === Math.max(...scores));
  const notes = [
    leaders.length > 1 && leaders.length < players.length && text.sharedBy(leaders),
    endedEarly ? text.earlyScore : text.finalScore,
    seriesBefore && seriesText(seriesAfter(seriesBefore, result), messages),
  ].filter(Boolean);
  return (
    <Scroller isCentred>
      <Headline
        banner={winner === undefined ? text.drawBanner : (players[winner] ?? '').toUpperCase()}
        text={winnerText({ ...result, players: players.map((name) => cut(name, columns - 10)) }, messages)}
        winner={winner === undefined ? undefined : playerPaint(winner)}
        space={space}
      />
      <Paragraph text={notes.join(' · ')} width={columns} isCentred />
      <Figures
        figures={players.map((label, player) => ({
          label,
          value: scores[player] ?? 0,
          color: playerColour(player),
        }))}
        space={{ columns, rows: Math.floor(rows / 4) }}
      />
      <Gap />
      <Box justifyContent="center">
        <Cell text={board.word} width={wordWidth} color={COLOUR.quiet} />
        {players.map((name, player) => (
          <Cell
            key={player}
            text={cut(name, pointsWidth - 1)}
            width={pointsWidth}
            align="flex-end"
            color={playerColour(player)}
          />
        ))}
      </Box>
      {words.map(({ word, outcome, points }, round) => (
        <Box key={round} justifyContent="center">
          <Cell text={word} width={wordWidth} color={outcome === 'found' ? undefined : COLOUR.quiet} />
          {points.map((earned, player) => (
            <Cell key={player} text={earned} width={pointsWidth} align="flex-end" />
          ))}
        </Box>
      ))}
    </Scroller>
  );
}

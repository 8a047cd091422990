import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Result } from '../../engine/result.ts';
import { seriesText, winnerText } from '../../messages/results.ts';
import { seriesAfter } from '../../progress/duel-record.ts';
import type { Series } from '../../progress/origin.ts';
import { Cell } from '../components/cell.tsx';
import { Figures } from '../components/figures.tsx';
import { Gap } from '../components/gap.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { Scroller } from '../components/scroller.tsx';
import type { Size } from '../display.ts';
import { cut, widest } from '../text.ts';
import { COLOUR, playerColour, playerPaint } from '../theme.ts';
import { Headline } from './headline.tsx';

type Props = { readonly result: Result; readonly seriesBefore?: Series; readonly room: Size };

const LONGEST_NAME = 20;

/** The winner, the scores, and what each player earned on each word. */
export function DuelResult({ result, seriesBefore, room }: Props): ReactElement {
  const { players, scores, winner, words, endedEarly } = result;
  const { columns, rows } = room;
  const pointsWidth = Math.min(
    Math.max(4, widest(players) + 2),
    LONGEST_NAME,
    Math.floor((columns * 0.7) / players.length),
  );
  const wordWidth = Math.min(
    widest(['Word', ...words.map(({ word }) => word)]),
    columns - pointsWidth * players.length,
  );
  const leaders = players.filter((_, player) => scores[player] === Math.max(...scores));
  const notes = [
    leaders.length > 1 && leaders.length < players.length && `Shared by ${leaders.join(' and ')}`,
    endedEarly ? 'Score when ended early' : 'Final score',
    seriesBefore && seriesText(seriesAfter(seriesBefore, result)),
  ].filter(Boolean);
  return (
    <Scroller isCentred>
      <Headline
        banner={winner === undefined ? 'DRAW' : (players[winner] ?? '').toUpperCase()}
        text={winnerText({ ...result, players: players.map((name) => cut(name, columns - 10)) })}
        winner={winner === undefined ? undefined : playerPaint(winner)}
        room={room}
      />
      <Paragraph text={notes.join(' · ')} width={columns} isCentred />
      <Figures
        figures={players.map((label, player) => ({
          label,
          value: scores[player] ?? 0,
          color: playerColour(player),
        }))}
        room={{ columns, rows: Math.floor(rows / 4) }}
      />
      <Gap />
      <Box justifyContent="center">
        <Cell text="Word" width={wordWidth} color={COLOUR.quiet} />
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

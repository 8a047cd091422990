import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Move, View } from '../../engine/view.ts';
import type { Messages } from '../../messages/catalog.ts';
import { displayName } from '../../messages/names.ts';
import { isSuccess, outcomeWord } from '../../messages/play.ts';
import { Cell } from '../components/cell.tsx';
import { useMessages } from '../messages.ts';
import { cut, widest } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';

const MOST_MOVES_SHOWN = 40;
const LONGEST_NAME = 12;
const LONGEST_ENTRY = 10;

/** Lists the guesses at this word, one turn to a line. The oldest leave at the top when the space runs out. */
export function History({ view: { mode, players, moves } }: { readonly view: View }): ReactElement {
  const messages = useMessages();
  const names = players.map((name) => displayName(name, messages));
  const nameWidth = Math.min(LONGEST_NAME, widest(names));
  return (
    <Box flexDirection="column-reverse" overflowY="hidden">
      {moves.length === 0 && <Text color={COLOUR.quiet}>{messages.screens.board.noGuesses}</Text>}
      {turnsOf(moves.slice(-MOST_MOVES_SHOWN))
        .reverse()
        .map((turn, age) => (
          <Box key={age} flexShrink={0} gap={2}>
            {mode === 'duel' && (
              <Cell
                text={names[turn.player] ?? ''}
                width={nameWidth}
                color={playerColour(turn.player)}
                bold={age === 0}
              />
            )}
            <Box flexWrap="wrap" columnGap={2} flexGrow={1} flexBasis={0}>
              {turn.moves.map((move, place) => (
                <Text key={place}>
                  {mode === 'solo' && <Text color={COLOUR.quiet}>{move.guessNumber}. </Text>}
                  <MoveText move={move} />
                </Text>
              ))}
            </Box>
          </Box>
        ))}
    </Box>
  );
}

/** Shows an entry and what came of it: `T +2`, `A ✗`, `A repeat -1`. Only what earned or cost points has a colour. */
export function MoveText({ move }: { readonly move: Move }): ReactElement {
  const messages = useMessages();
  const failure = move.points < 0 ? COLOUR.bad : undefined;
  const color = isSuccess(move) ? COLOUR.good : failure;
  return (
    <Text color={color ? undefined : COLOUR.quiet}>
      <Text bold={isSuccess(move)}>{entryText(move)}</Text>{' '}
      <Text color={color}>{earningText(move, messages)}</Text>
    </Text>
  );
}

export function moveWidth(move: Move, messages: Messages): number {
  return stringWidth(`${entryText(move)} ${earningText(move, messages)}`);
}

/** In a hosted game, what others typed is withheld unless it was a letter. */
function entryText({ text }: Move): string {
  return cut(text, LONGEST_ENTRY) || '…';
}

function earningText(move: Move, messages: Messages): string {
  if (move.points > 0) return `+${move.points}`;
  if (move.points < 0) return `${outcomeWord(move, messages)} ${move.points}`;
  if (isSuccess(move)) return '✓';
  return move.verdict === 'miss' || move.verdict === 'wrong-word' ? '✗' : outcomeWord(move, messages);
}

function turnsOf(moves: readonly Move[]): { player: number; moves: Move[] }[] {
  const turns: { player: number; moves: Move[] }[] = [];
  for (const move of moves) {
    const last = turns.at(-1);
    if (last?.player === move.player) last.moves.push(move);
    else turns.push({ player: move.player, moves: [move] });
  }
  return turns;
}

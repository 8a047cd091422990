import { Box } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { View } from '../../engine/view.ts';
import { displayName } from '../../messages/names.ts';
import { remarksOn } from '../../messages/review.ts';
import type { GuessReview } from '../../solver/review.ts';
import type { Source } from '../../solver/vocabulary.ts';
import { MoveText, moveWidth } from '../board/history.tsx';
import { Bar } from '../components/bar.tsx';
import { Cell } from '../components/cell.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { useMessages } from '../messages.ts';
import { cut, widest } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';

type Props = {
  readonly view: View;
  readonly guesses: readonly GuessReview[];
  readonly whose: Source;
  readonly width: number;
};

const SHORTEST_NAME = 11;
const COUNT_WIDTH = 7;
const NARROWEST_REMARK = 28;
const INDENT = 2;

/** Lists each guess, with the words that still fitted and its chance. A narrow window has the remark underneath. */
export function ReviewTable({ view, guesses, whose, width }: Props): ReactElement {
  const messages = useMessages();
  const { format, screens } = messages;
  const names = view.players.map((name) => displayName(name, messages));
  const chanceWidth = Math.max(COUNT_WIDTH, stringWidth(screens.review.chance) + 1);
  const remarks = remarksOn(guesses, whose, messages);
  const nameWidth = Math.min(Math.max(SHORTEST_NAME, Math.floor(width / 7)), widest(names));
  const whoWidth = (view.mode === 'duel' ? nameWidth : 3) + 1;
  const guessWidth = Math.max(...guesses.map(({ move }) => moveWidth(move, messages))) + 1;
  const fixedWidth = whoWidth + guessWidth + COUNT_WIDTH + chanceWidth;
  const barWidth = Math.max(0, Math.min(Math.floor(width / 8), width - fixedWidth));
  const isWide = width - fixedWidth - barWidth - INDENT >= NARROWEST_REMARK;
  const remarkWidth = width - INDENT - (isWide ? fixedWidth + barWidth : 0);
  // On a linear scale, all but the first bar would be empty.
  const shareOf = (fits: number): number => Math.log(fits + 1) / Math.log((guesses[0]?.fitsBefore ?? 1) + 1);
  return (
    <Box flexDirection="column">
      <Box>
        <Cell
          text={screens.review.wordsLeft}
          width={whoWidth + guessWidth + barWidth + COUNT_WIDTH}
          align="flex-end"
          color={COLOUR.quiet}
        />
        <Cell text={screens.review.chance} width={chanceWidth} align="flex-end" color={COLOUR.quiet} />
      </Box>
      {guesses.map((guess, place) => {
        const { move, fitsBefore, chance, quality } = guess;
        const { remark, wordsLeft } = remarks[place] ?? {};
        return (
          <Box key={place} flexDirection={isWide ? 'row' : 'column'}>
            <Box flexShrink={0}>
              {view.mode === 'duel' ? (
                <Cell
                  text={cut(names[move.player] ?? '', nameWidth)}
                  width={whoWidth}
                  color={playerColour(move.player)}
                />
              ) : (
                <Cell text={`${move.guessNumber}. `} width={whoWidth} align="flex-end" color={COLOUR.quiet} />
              )}
              <Box width={guessWidth}>
                <MoveText move={move} />
              </Box>
              {barWidth > 0 && <Bar share={shareOf(fitsBefore)} width={barWidth} />}
              <Cell text={format.number(fitsBefore)} width={COUNT_WIDTH} align="flex-end" />
              <Cell
                text={chance === undefined ? '' : format.percent(chance)}
                width={chanceWidth}
                align="flex-end"
              />
            </Box>
            <Box flexDirection="column" paddingLeft={INDENT}>
              {remark && (
                <Paragraph
                  text={remark}
                  width={remarkWidth}
                  color={quality === 'best' || quality === 'sound' ? undefined : COLOUR.note}
                />
              )}
              {wordsLeft && <Paragraph text={wordsLeft} width={remarkWidth} color={COLOUR.quiet} />}
            </Box>
          </Box>
        );
      })}
    </Box>
  );
}

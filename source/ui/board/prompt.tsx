import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { WordResult } from '../../engine/result.ts';
import type { View } from '../../engine/view.ts';
import { guessCountText, LETTER_PROMPT, turnText } from '../../messages/play.ts';
import { outcomeText } from '../../messages/results.ts';
import { SelectedLine } from '../components/choices.tsx';
import { Field } from '../components/field.tsx';
import { LineText } from '../components/lines.tsx';
import { useDisplay } from '../display.ts';
import { cut, gap, type Line, span, widthOf } from '../line.ts';
import { GOOD, playerStyle, QUIET, STRONG } from '../theme.ts';

type Props = {
  readonly view: View;
  readonly finishedWord: WordResult | undefined;
  readonly isComputersTurn: boolean;
  readonly onGuess: (text: string) => void;
};

/** The prompt's own words, and a few columns to type in. */
const ROOM_BESIDE_NAME = 31;

/** There is a field only when a person may guess, so letters typed at other times go nowhere. */
export function Prompt({ view, finishedWord, isComputersTurn, onGuess }: Props): ReactElement {
  const { columns } = useDisplay().size;
  const seat = (finishedWord && view.moves.at(-1)?.player) ?? view.turn;
  const name = cut(view.players[seat] ?? '', Math.min(24, columns - ROOM_BESIDE_NAME));
  const style = playerStyle(view.turn).bold;
  if (finishedWord) return <SelectedLine line={[gap(1), ...endingLine(view, finishedWord, name)]} />;

  const lead =
    view.mode === 'duel' ? span(` ${turnText(name)}. `, style) : span(` ${guessCountText(view)}. `, STRONG);
  if (isComputersTurn) return <SelectedLine line={[lead, span('Thinking…', QUIET)]} />;
  const label = [lead, span(LETTER_PROMPT)];
  const submit = (text: string): string => {
    onGuess(text);
    return '';
  };
  return (
    <Box flexShrink={0}>
      <Box width={widthOf(label)} flexShrink={0}>
        <LineText line={label} />
      </Box>
      <Field width={columns - widthOf(label)} onSubmit={submit} />
    </Box>
  );
}

function endingLine({ mode, turn }: View, word: WordResult, name: string): Line {
  const isFound = word.outcome === 'found';
  if (mode === 'solo') return [span(outcomeText(word), isFound ? GOOD.bold : STRONG)];
  return [
    isFound
      ? span(`${name} finished the word!`, playerStyle(turn).bold)
      : span('Given up: nobody scores the rest.', STRONG),
  ];
}

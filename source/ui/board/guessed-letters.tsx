import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { keyboardFor } from '../../engine/keyboard.ts';
import type { View } from '../../engine/view.ts';
import { type Frame, insideOf, Panel } from '../components/panel.tsx';
import type { Size } from '../display.ts';
import { useMessages } from '../messages.ts';
import { widest } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { isHit } from './faces.ts';
import { History } from './history.tsx';
import { Keyboard, keyboardSize, keySizes } from './keyboard.tsx';

type Props = {
  readonly view: View;
  readonly size: Size;
  readonly frame?: Frame;
  /** It is given only while a click on a key may guess it. */
  readonly onGuess?: (letter: string) => void;
};

const LEAST_HISTORY: Size = { columns: 26, rows: 2 };

/** Shows every letter tried at this word, on a keyboard where one suits and fits, and the history of the turns. */
export function GuessedLetters({ view, size, frame, onGuess }: Props): ReactElement {
  const { screens } = useMessages();
  const inside = insideOf(size, frame);
  const rows = keysFor(view);
  const spareFor = (key: Size): Size => {
    const taken = keyboardSize(rows, key);
    return { columns: inside.columns - taken.columns, rows: inside.rows - taken.rows };
  };
  const keySize = keySizes(widest(rows.flat())).find((key) => {
    const spare = spareFor(key);
    if (rows.length === 0 || spare.columns < 0 || spare.rows < 0) return false;
    return spare.columns >= LEAST_HISTORY.columns || spare.rows >= LEAST_HISTORY.rows;
  });
  const isBeside = keySize !== undefined && spareFor(keySize).rows < LEAST_HISTORY.rows;
  const hasGap = keySize?.rows === 1 && spareFor(keySize).rows > LEAST_HISTORY.rows + 1;
  return (
    <Panel title={screens.board.guessedLetters} frame={frame} size={size}>
      <Box
        height={inside.rows}
        flexDirection={isBeside ? 'row' : 'column'}
        columnGap={3}
        rowGap={hasGap ? 1 : 0}
      >
        {keySize ? (
          <Keyboard view={view} rows={rows} keySize={keySize} onGuess={onGuess} />
        ) : (
          <LetterList view={view} width={inside.columns} />
        )}
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          <History view={view} />
        </Box>
      </Box>
    </Panel>
  );
}

/** A guessed letter that the keyboard lacks joins its last row. */
function keysFor(view: View): string[][] {
  const rows = (keyboardFor(view) ?? []).map((row) => [...row]);
  const keys = new Set(rows.flat());
  rows.at(-1)?.push(...view.guessed.filter((letter) => !keys.has(letter)));
  return rows;
}

/** Lists them all, even when the history has no space, since repeating one costs the player. */
function LetterList({ view, width }: { readonly view: View; readonly width: number }): ReactElement {
  const { board } = useMessages().screens;
  const hits = view.guessed.filter((letter) => isHit(view, letter));
  const misses = view.guessed.filter((letter) => !hits.includes(letter));
  const gap =
    stringWidth(`${board.hits} ${hits.join(' ')}  ${board.misses} ${misses.join(' ')}`) <= width ? ' ' : '';
  return (
    <Box flexShrink={0} flexWrap="wrap" columnGap={2}>
      {hits.length > 0 && (
        <Text color={COLOUR.quiet}>
          {board.hits}{' '}
          <Text bold color={COLOUR.good}>
            {hits.join(gap)}
          </Text>
        </Text>
      )}
      {misses.length > 0 && (
        <Text color={COLOUR.quiet}>
          {board.misses} {misses.join(gap)}
        </Text>
      )}
    </Box>
  );
}

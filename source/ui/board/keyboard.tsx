import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Keyboard as Rows } from '../../engine/keyboard.ts';
import type { View } from '../../engine/view.ts';
import { finderOf } from '../../messages/board.ts';
import { Clickable } from '../components/clickable.tsx';
import type { Size } from '../display.ts';
import { COLOUR, type Paint } from '../theme.ts';
import { Tile } from '../tiles/tile.tsx';
import { isHit, paintOf } from './faces.ts';

type Props = {
  readonly view: View;
  readonly rows: Rows;
  readonly keySize: Size;
  /** It is given only while a click may guess. */
  readonly onGuess?: (letter: string) => void;
};
type Key = { readonly letter: string; readonly hit?: Paint; readonly isMissed: boolean };

/** Gives the sizes of a key, from the most to the least. None is so large as to compete with the word. */
export function keySizes(letterWidth: number): Size[] {
  return [
    { columns: letterWidth + 5, rows: 3 },
    { columns: letterWidth + 3, rows: 1 },
    { columns: letterWidth + 2, rows: 1 },
  ];
}

export function keyboardSize(rows: Rows, key: Size): Size {
  return {
    columns: Math.max(...rows.map(({ length }) => length)) * key.columns,
    rows: rows.length * key.rows,
  };
}

/** The letters still to try stand out. A hit is filled with its finder's colour, and a miss fades. */
export function Keyboard({ view, rows, keySize, onGuess }: Props): ReactElement {
  const keyOf = (letter: string): Key =>
    isHit(view, letter)
      ? { letter, hit: paintOf(view, finderOf(view, letter)), isMissed: false }
      : { letter, isMissed: view.guessed.includes(letter) };
  // A letter that was tried ignores the mouse, or a double click would cost a repeat.
  const guess = (letter?: string): void => {
    if (letter && !view.guessed.includes(letter)) onGuess?.(letter);
  };
  const Row = keySize.rows === 1 ? SmallRow : KeycapRow;
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {rows.map((letters) => (
        <Clickable
          key={letters[0]}
          onClick={onGuess && (({ x }) => guess(letters[Math.floor(x / keySize.columns)]))}
        >
          <Row keys={letters.map(keyOf)} width={keySize.columns} />
        </Clickable>
      ))}
    </Box>
  );
}

type RowProps = { readonly keys: readonly Key[]; readonly width: number };

/** A row is one text in few parts, since Ink visits every box and styles every part again for each typed letter. */
function SmallRow({ keys, width }: RowProps): ReactElement {
  const parts: (ReactElement | string)[] = [];
  let untried = '';
  const endRun = (): void => {
    if (untried)
      parts.push(
        <Text key={parts.length} bold>
          {untried}
        </Text>,
      );
    untried = '';
  };
  for (const key of keys) {
    const spare = width - stringWidth(key.letter) - 1;
    if (key.hit || key.isMissed) {
      endRun();
      parts.push(<SmallKey key={key.letter} {...key} />, ' '.repeat(spare - 1));
    } else untried += ` ${key.letter}${' '.repeat(spare)}`;
  }
  endRun();
  return <Text>{parts}</Text>;
}

function SmallKey({ letter, hit, isMissed }: Key): ReactElement {
  if (hit) return <Text bold color={COLOUR.onFill} backgroundColor={hit.colour}>{` ${letter}✓`}</Text>;
  return isMissed ? <Text color={COLOUR.quiet}>{` ${letter}✗`}</Text> : <Text bold>{` ${letter}`}</Text>;
}

function KeycapRow({ keys, width }: RowProps): ReactElement[] {
  const look = { font: 1, columns: width - 1, rows: 3, gap: 1, below: 0 } as const;
  return keys.map((key) =>
    key.hit ? (
      <Box key={key.letter} width={width}>
        <Tile text={` ${key.letter}✓`} look={look} fill={key.hit} />
      </Box>
    ) : (
      <Box
        key={key.letter}
        width={look.columns}
        marginRight={1}
        padding={Number(key.isMissed)}
        borderStyle={key.isMissed ? undefined : 'round'}
        borderColor={COLOUR.quiet}
      >
        <SmallKey {...key} />
      </Box>
    ),
  );
}

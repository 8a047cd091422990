import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Keyboard as Rows } from '../../engine/keyboard.ts';
import type { View } from '../../engine/view.ts';
import type { Size } from '../display.ts';
import { COLOUR, type Paint } from '../theme.ts';
import { type Look, type Shapes, SMALLEST_BLOCK_LOOK } from '../tiles/looks.ts';
import { Tile } from '../tiles/tile.tsx';
import { paintOf } from './faces.ts';

type Props = { readonly view: View; readonly rows: Rows; readonly keySize: Size };
type KeyProps = { readonly letter: string; readonly hit?: Paint; readonly isMissed: boolean };

const KEYCAP: Look = { font: 1, columns: 5, rows: 3, gap: 1, below: 0 };
const WIDE_KEYCAP: Look = { ...KEYCAP, columns: 6 };

/** The room for each key, from the most to the least. */
export function keySizes({ hasGlyphs, width }: Shapes): Size[] {
  const blocks = [
    { columns: 8, rows: 5 },
    { columns: 7, rows: 5 },
  ];
  return [
    ...(hasGlyphs ? blocks : []),
    { columns: width + 5, rows: 3 },
    { columns: width + 3, rows: 1 },
    { columns: width + 2, rows: 1 },
  ];
}

export function keyboardSize(rows: Rows, key: Size): Size {
  return {
    columns: Math.max(...rows.map(({ length }) => length)) * key.columns,
    rows: rows.length * key.rows,
  };
}

/** A hit is filled with its finder's colour, and a miss is crossed. */
export function Keyboard({ view, rows, keySize }: Props): ReactElement {
  const keyOf = (letter: string): KeyProps => {
    const hit = view.moves.find(({ verdict, text }) => verdict === 'hit' && text === letter);
    return { letter, hit: hit && paintOf(view, hit), isMissed: !hit && view.guessed.includes(letter) };
  };
  const Key = keySize.rows > KEYCAP.rows ? BigKey : Keycap;
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {rows.map((letters) =>
        keySize.rows === 1 ? (
          <SmallRow key={letters[0]} keys={letters.map(keyOf)} width={keySize.columns} />
        ) : (
          <Box key={letters[0]} height={keySize.rows}>
            {letters.map((letter) => (
              <Box key={letter} width={keySize.columns}>
                <Key {...keyOf(letter)} />
              </Box>
            ))}
          </Box>
        ),
      )}
    </Box>
  );
}

/** One text, since Ink visits every box again for each typed letter. */
function SmallRow({
  keys,
  width,
}: {
  readonly keys: readonly KeyProps[];
  readonly width: number;
}): ReactElement {
  return (
    <Text>
      {keys.flatMap((key) => {
        const isMarked = key.hit !== undefined || key.isMissed;
        const gap = ' '.repeat(Math.max(0, width - stringWidth(key.letter) - 1 - Number(isMarked)));
        return [isMarked ? <SmallKey key={key.letter} {...key} /> : ` ${key.letter}`, gap];
      })}
    </Text>
  );
}

function SmallKey({ letter, hit, isMissed }: KeyProps): ReactElement {
  if (hit) return <Text bold color={COLOUR.onFill} backgroundColor={hit.colour}>{` ${letter}✓`}</Text>;
  return isMissed ? <Text color={COLOUR.bad}>{` ${letter}✗`}</Text> : <Text>{` ${letter}`}</Text>;
}

function Keycap({ letter, hit, isMissed }: KeyProps): ReactElement {
  const look = stringWidth(letter) > 1 ? WIDE_KEYCAP : KEYCAP;
  if (hit) return <Tile text={` ${letter}✓`} look={look} fill={hit} />;
  return (
    <Box width={look.columns} borderStyle="round" borderColor={isMissed ? COLOUR.bad : COLOUR.quiet}>
      <SmallKey letter={letter} isMissed={isMissed} />
    </Box>
  );
}

function BigKey({ letter, hit, isMissed }: KeyProps): ReactElement {
  return (
    <Box flexDirection="column">
      <Tile
        text={letter}
        look={SMALLEST_BLOCK_LOOK}
        fill={hit}
        color={isMissed ? COLOUR.bad : COLOUR.quiet}
      />
      {isMissed && (
        <Box marginTop={-1} justifyContent="center">
          <Text color={COLOUR.bad}>✗ ✗ ✗</Text>
        </Box>
      )}
    </Box>
  );
}

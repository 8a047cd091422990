import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { BigText } from '../components/big-text.tsx';
import type { Paint } from '../theme.ts';
import { type Look, spaceBetweenWords } from './looks.ts';
import { Tile } from './tile.tsx';

/** What one tile shows, and what goes under it if there is room. */
export type Face = {
  readonly text?: string;
  readonly fill?: Paint;
  readonly color?: string;
  readonly note?: string;
  readonly isNew?: boolean;
};

type Props = { readonly faces: readonly Face[]; readonly look: Look };

export function wordsOf(faces: readonly Face[]): Face[][] {
  const words: Face[][] = [[]];
  for (const face of faces) {
    if (face.text === ' ') words.push([]);
    else words.at(-1)?.push(face);
  }
  return words;
}

/** A word or a phrase in tiles, centred and wrapped at its spaces. */
export function TileRow({ faces, look }: Props): ReactElement {
  return (
    <Box flexWrap="wrap" justifyContent="center" columnGap={spaceBetweenWords(look)} flexShrink={0}>
      {wordsOf(faces).map((word, index) => (
        <Box key={index} flexWrap="wrap" columnGap={look.gap}>
          {word.map(({ note = '', isNew, ...tile }, place) => (
            <Box
              key={place}
              flexDirection="column"
              alignItems="center"
              width={look.columns}
              height={look.rows + look.below}
            >
              <Tile look={look} {...tile} />
              {look.below > 0 && (note || isNew) && (
                <Box>
                  {isNew && <Text color={tile.fill?.colour}>{look.below > 1 ? '▲ ' : '▲'}</Text>}
                  <BigText
                    text={look.columns > 2 ? note : ''}
                    size={isNew && look.below > 1 ? 3 : 1}
                    color={tile.fill?.colour}
                  />
                </Box>
              )}
            </Box>
          ))}
        </Box>
      ))}
    </Box>
  );
}

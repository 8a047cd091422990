import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useMotion } from '../hooks/use-motion.ts';
import { type Face, wordsOf } from './face.ts';
import { type Look, spaceBetweenWords } from './looks.ts';
import { Tile } from './tile.tsx';

/** Each new cue plays it once. A `hop` lifts the new tiles, and a `wave` runs along them all. */
export type Motion = { readonly kind: 'hop' | 'wave'; readonly cue: string };

type Props = { readonly faces: readonly Face[]; readonly look: Look; readonly motion?: Motion };

const STEPS_IN_THE_AIR = 2;
/** A long phrase takes no longer than this. */
const MOST_STEPS_OF_A_WAVE = 8;

/** A word or a phrase in tiles, centred and wrapped at its spaces. */
export function TileRow({ faces, look, motion }: Props): ReactElement {
  const waveSteps = motion?.kind === 'wave' ? Math.min(MOST_STEPS_OF_A_WAVE, faces.length) : 0;
  const step = useMotion(motion?.cue, waveSteps + STEPS_IN_THE_AIR);
  const isUp = (face: Face): boolean => {
    if (step === undefined || !face.fill) return false;
    const since = step - Math.floor((faces.indexOf(face) / faces.length) * waveSteps);
    return waveSteps > 0 ? since >= 0 && since < STEPS_IN_THE_AIR : Boolean(face.isNew);
  };
  return (
    <Box flexWrap="wrap" justifyContent="center" columnGap={spaceBetweenWords(look)} flexShrink={0}>
      {wordsOf(faces).map((word, index) => (
        <Box key={index} flexWrap="wrap" columnGap={look.gap}>
          {word.map((face, place) => (
            <Place key={place} face={face} look={look} isUp={isUp(face)} />
          ))}
        </Box>
      ))}
    </Box>
  );
}

type PlaceProps = { readonly face: Face; readonly look: Look; readonly isUp: boolean };

function Place({ face: { isNew, ...tile }, look, isUp }: PlaceProps): ReactElement {
  // A tile of one row would leave its word, so it only glows.
  const lift = Number(isUp && look.rows > 1);
  return (
    <Box
      flexDirection="column"
      alignItems="center"
      width={look.columns}
      height={look.rows + look.below}
      marginTop={-lift}
      marginBottom={lift}
    >
      <Tile look={look} {...tile} isLit={isUp} />
      {look.below > 0 && isNew && (
        <Text bold color={tile.fill?.colour}>
          ▲
        </Text>
      )}
    </Box>
  );
}

import { Box, Spacer, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import stringWidth from 'string-width';
import type { Script } from '../../engine/script.ts';
import type { View } from '../../engine/view.ts';
import { clueOf, lengthText } from '../../messages/board.ts';
import type { Messages } from '../../messages/catalog.ts';
import { useLettering } from '../components/large-text.tsx';
import { type Frame, insideOf, Panel } from '../components/panel.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { type Size, useDisplay } from '../display.ts';
import { useMeasure } from '../hooks/use-measure.ts';
import { useMessages } from '../messages.ts';
import type { Face } from '../tiles/face.ts';
import { heightOf, lookFor, type Shapes, shapesOf } from '../tiles/looks.ts';
import { type Motion, TileRow } from '../tiles/tile-row.tsx';
import { facesOf } from './faces.ts';
import { remarksOn } from './remarks.ts';

type Props = {
  readonly view: View;
  readonly hint?: string;
  readonly size: Size;
  readonly frame?: Frame;
  readonly title?: string;
  readonly aside?: string;
  /** The panel is taller than its size if even the smallest tiles and the remarks need that. */
  readonly grows?: boolean;
};

/** The word is sized as if a verdict and a clue were showing, so that it stays still when they do. */
const ROWS_FOR_REMARKS = 2;
const LONGEST_LINE = 100;
/** A clue is large only where this much is left for the smallest tiles of block letters. */
const SPACE_FOR_BLOCK_TILES: Size = { columns: 100, rows: 6 };
const BLOCK_SCRIPTS: readonly Script[] = ['Latin', 'Greek', 'Cyrillic'];
const DOUBLE_WIDTH_SCRIPTS: readonly string[] = ['Han', 'Hiragana', 'Katakana', 'Hangul'];

/** Shows the masked word in the largest tiles that fit, over what was last said about it. */
export function WordPanel({ view, hint, size, frame, title, aside, grows }: Props): ReactElement {
  const inside = insideOf(size, frame);
  const width = Math.min(inside.columns, LONGEST_LINE);
  const { isAscii } = useDisplay();
  const messages = useMessages();
  const [remarksBox, remarksSize] = useMeasure(true, { ...inside, rows: ROWS_FOR_REMARKS });
  const motion = useMotionOf(view);
  // A clue that comes only with the answer would shrink the word at the moment that it is found.
  const clue = !view.ending || view.rules.clues || view.helped ? clueOf(view, messages) : undefined;
  const sign = useLargeClue(clue, inside);
  const remarks = remarksOn(sign ? { ...view, clue: undefined } : view, hint, width, messages);
  const remarkRows = remarksSize?.rows ?? ROWS_FOR_REMARKS;
  const space = { ...inside, rows: inside.rows - remarkRows - (sign?.split('\n').length ?? 0) };
  const faces = facesOf(view);
  const look = lookFor(faces, shapesFor(view, faces, isAscii), space);
  const spare = space.rows - heightOf(faces, look, inside.columns);
  return (
    <Panel
      title={title ?? messages.screens.board.word}
      aside={
        aside ??
        summaryOf(view, faces, inside.columns - stringWidth(messages.screens.board.word) - 6, messages)
      }
      frame={frame}
      size={size}
      grows={grows}
    >
      <Box flexDirection="column" marginTop={Math.ceil(Math.max(0, spare) / 2)} flexShrink={0}>
        <TileRow faces={faces} look={look} motion={motion} />
      </Box>
      {sign && (
        <Box justifyContent="center" flexShrink={0}>
          <Text>{sign}</Text>
        </Box>
      )}
      {sign && <Spacer />}
      <Box ref={remarksBox} flexDirection="column" minHeight={ROWS_FOR_REMARKS} flexShrink={0}>
        {remarks.map((remark) => (
          <Paragraph key={remark.text} width={width} isCentred {...remark} />
        ))}
      </Box>
    </Panel>
  );
}

/** A short clue keeps to its share, so that the word stays the larger. A long one takes the lines that it needs. */
function useLargeClue(clue: string | undefined, { columns, rows }: Size): string | undefined {
  const spare =
    columns < SPACE_FOR_BLOCK_TILES.columns ? 0 : rows - ROWS_FOR_REMARKS - SPACE_FOR_BLOCK_TILES.rows;
  const short = useLettering(clue, { columns, rows: Math.min(spare, Math.floor(rows * 0.4)) });
  return useLettering(short ? undefined : clue, { columns, rows: spare }) ?? short;
}

/** A move that was made before the panel showed, as on coming back from a pause, is not played again. */
function useMotionOf({ roundNumber, moves, ending }: View): Motion | undefined {
  const cue = `${roundNumber} ${moves.length}`;
  const [firstCue] = useState(cue);
  const last = moves.at(-1);
  if (cue === firstCue || !last?.found) return undefined;
  return { kind: ending?.outcome === 'found' ? 'wave' : 'hop', cue };
}

/** The script decides where it can, so that tiles keep their size as letters are found. */
function shapesFor({ script }: View, faces: readonly Face[], isAscii: boolean): Shapes {
  const { width } = shapesOf(faces, true);
  return {
    hasGlyphs: !isAscii && BLOCK_SCRIPTS.includes(script),
    width: Math.max(width, DOUBLE_WIDTH_SCRIPTS.includes(script) ? 2 : 1),
  };
}

/** Gives the word as ordinary text, which can be selected and has every accent, or else its length. */
function summaryOf({ tiles }: View, faces: readonly Face[], width: number, messages: Messages): string {
  const length = lengthText(tiles, messages);
  const summary = `${faces.map(({ text = '_' }) => text).join(' ')} · ${length}`;
  return stringWidth(summary) <= width ? summary : length;
}

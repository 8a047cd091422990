import { Box } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Script } from '../../engine/script.ts';
import type { View } from '../../engine/view.ts';
import { plural } from '../../messages/phrasing.ts';
import { type Frame, insideOf, Panel } from '../components/panel.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { type Size, useDisplay } from '../display.ts';
import { linesOf } from '../text.ts';
import { heightOf, lookFor, type Shapes, shapesOf } from '../tiles/looks.ts';
import { type Face, TileRow, wordsOf } from '../tiles/tile-row.tsx';
import { facesOf } from './faces.ts';
import { type Remark, remarksOn } from './remarks.ts';
import { Spellings } from './spellings.tsx';

type Props = {
  readonly view: View;
  readonly hint?: string;
  readonly size: Size;
  readonly frame?: Frame;
  readonly title?: string;
  readonly aside?: string;
};

/** The word is sized as if a verdict and a clue were showing, so that it stays still when they do. */
const ROWS_FOR_REMARKS = 2;
const LONGEST_LINE = 100;
const BLOCK_SCRIPTS: readonly Script[] = ['Latin', 'Greek', 'Cyrillic'];
const DOUBLE_WIDTH_SCRIPTS: readonly string[] = ['Han', 'Hiragana', 'Katakana', 'Hangul'];

/** The masked word in the largest tiles that fit, over what was last said about it. */
export function WordPanel({ view, hint, size, frame, title = 'Word', aside }: Props): ReactElement {
  const inside = insideOf(size, frame);
  const width = Math.min(inside.columns, LONGEST_LINE);
  const remarks = remarksOn(view, hint, width);
  const remarkRows = rowsOf(remarks, width);
  const room = { ...inside, rows: inside.rows - remarkRows };
  const faces = facesOf(view);
  const look = lookFor(lengthsOf(faces), shapesFor(view, faces, useDisplay().isAscii), room);
  const spare = room.rows - heightOf(lengthsOf(faces), look, inside.columns);
  return (
    <Panel
      title={title}
      aside={aside ?? summaryOf(view, faces, inside.columns - 10)}
      frame={frame}
      width={size.columns}
      height={size.rows}
    >
      <Box
        flexDirection="column"
        marginTop={view.ending?.outcome === 'misspelt' ? 0 : Math.ceil(Math.max(0, spare) / 2)}
        flexShrink={0}
      >
        {view.ending?.outcome === 'misspelt' ? (
          <Spellings
            typed={view.moves.at(-1)?.typed ?? ''}
            written={view.ending.written}
            language={view.language}
            room={room}
          />
        ) : (
          <TileRow faces={faces} look={look} />
        )}
      </Box>
      {remarks.map((remark) => (
        <Paragraph key={remark.text} width={width} isCentred {...remark} />
      ))}
    </Panel>
  );
}

/** The fewest rows in which the word and all that is said about it can be read. */
export function rowsForWord(view: View, hint: string | undefined, columns: number): number {
  const faces = facesOf(view);
  const tightest = lookFor(lengthsOf(faces), shapesFor(view, faces, true), { columns, rows: 0 });
  const wordRows = view.ending?.outcome === 'misspelt' ? 3 : heightOf(lengthsOf(faces), tightest, columns);
  const width = Math.min(columns, LONGEST_LINE);
  return wordRows + rowsOf(remarksOn(view, hint, width), width);
}

function rowsOf(remarks: readonly Remark[], width: number): number {
  return Math.max(ROWS_FOR_REMARKS, remarks.flatMap(({ text }) => linesOf(text, width)).length);
}

function lengthsOf(faces: readonly Face[]): number[] {
  return wordsOf(faces).map(({ length }) => length);
}

/** Judged by the script where it can be, so that tiles keep their size as letters are found. */
function shapesFor({ script }: View, faces: readonly Face[], isAscii: boolean): Shapes {
  const { width } = shapesOf(
    faces.map(({ text = '' }) => text),
    true,
  );
  return {
    hasGlyphs: !isAscii && BLOCK_SCRIPTS.includes(script),
    width: Math.max(width, DOUBLE_WIDTH_SCRIPTS.includes(script) ? 2 : 1),
  };
}

/** The word as ordinary text, which can be selected and has every accent, or else its length. */
function summaryOf({ tiles }: View, faces: readonly Face[], width: number): string {
  const length = plural(tiles.filter(({ kind }) => kind !== 'mark').length, 'letter');
  const summary = `${faces.map(({ text = '_' }) => text).join(' ')} · ${length}`;
  return stringWidth(summary) <= width ? summary : length;
}

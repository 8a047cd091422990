import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { graphemesOf } from '../../engine/text.ts';
import { type Draft, Field } from '../components/field.tsx';
import { insideOf } from '../components/panel.tsx';
import { type Size, useDisplay } from '../display.ts';
import { BOOK_HEIGHT, bookLine } from '../font/book-face.ts';
import { blocksOf } from '../font/lettering.ts';
import { COLOUR } from '../theme.ts';

type Props = {
  readonly size: Size;
  readonly draft: Draft;
  readonly value: string;
  readonly placeholder: string;
  readonly formsOf?: (letter: string) => readonly string[];
  readonly onDraft: (draft: Draft) => void;
  readonly onChange: (text: string) => void;
  readonly onSubmit: (text: string) => string;
};

const USUAL_WIDTH = 52;
const FRAMED_ROWS = 3;
export const LARGE_ROWS = FRAMED_ROWS + BOOK_HEIGHT / 2;

/** In a large window, what is typed is also shown in large letters. In a small one it has no frame. */
export function answerBoxSize({ columns, rows }: Size, mayBeLarge: boolean): Size {
  if (mayBeLarge && rows >= 28 && columns >= 90) return { columns: 86, rows: LARGE_ROWS };
  return { columns: Math.min(columns, USUAL_WIDTH), rows: rows >= 13 ? FRAMED_ROWS : 1 };
}

/** Gives the columns that the box surely has for its text, in a window of this size. */
export function widthForText(window: Size): number {
  const { columns, rows } = answerBoxSize(insideOf(window), false);
  return columns - (rows > 1 ? 6 : 2);
}

export function AnswerBox({ size, draft, ...field }: Props): ReactElement {
  const isFramed = size.rows > 1;
  return (
    <Box
      width={size.columns}
      height={size.rows}
      flexShrink={0}
      flexDirection="column"
      justifyContent="flex-end"
      paddingX={Number(isFramed)}
      borderStyle={isFramed ? 'round' : undefined}
      borderColor={COLOUR.accent}
    >
      {size.rows === LARGE_ROWS && <Echo text={draft.before + draft.after} columns={size.columns - 6} />}
      <Box>
        <Box width={2} flexShrink={0}>
          <Text bold color={COLOUR.accent}>
            ›
          </Text>
        </Box>
        <Field {...field} />
      </Box>
    </Box>
  );
}

/** Draws as much of the end of a text as fits. */
function Echo({ text, columns }: { readonly text: string; readonly columns: number }): ReactElement | null {
  const line = bookLine(graphemesOf(text).slice(-columns).join(''));
  if (useDisplay().isAscii || !line) return null;
  return (
    <Box marginLeft={2}>
      <Text color={COLOUR.accent}>{blocksOf(line.map((row) => row.slice(-columns)))}</Text>
    </Box>
  );
}

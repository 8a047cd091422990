import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { PreviewEntry } from '../../setup/forms/form.ts';
import { Cell } from '../components/cell.tsx';
import { Fill } from '../components/fill.tsx';
import { Gap } from '../components/gap.tsx';
import { usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { widest } from '../text.ts';
import { COLOUR } from '../theme.ts';
import type { Feedback } from './use-form.ts';

type Props = {
  readonly feedback: Feedback;
  /** The selected row is too narrow for this value. */
  readonly value?: string;
  /** A narrow window describes the selected row here. */
  readonly about?: string;
  readonly showsWords: boolean;
  readonly indent: number;
};

const FEWEST_PREVIEW_ROWS = 3;
/** In a low window the notes give way to the words, and get their rows back when the words are hidden. */
const NOTE_ROWS = { fewest: 2, fewestAlone: 5, share: 0.4 };

/** Shows what a form says of its values: the count, any notes or problem, and the first words of a file. */
export function FormFeedback({ feedback, value, about, showsWords, indent }: Props): ReactElement {
  const { lines, preview = [], isProblem } = feedback;
  const [first, ...notes] = lines;
  const { rows } = usePageSize();
  const fewest = showsWords ? NOTE_ROWS.fewest : NOTE_ROWS.fewestAlone;
  const noteRows = Math.max(fewest, Math.floor(rows * NOTE_ROWS.share));
  return (
    <Box flexDirection="column" flexGrow={1} flexShrink={0} paddingLeft={indent}>
      <Gap />
      {value && !isProblem && <Paragraph text={value} bold />}
      {about && !isProblem && <Paragraph text={about} color={COLOUR.quiet} />}
      {first && (
        <Paragraph text={isProblem ? `✗ ${first}` : first} color={isProblem ? COLOUR.bad : undefined} />
      )}
      {notes.length > 0 && <Paragraph text={notes.join('\n')} mostRows={noteRows} color={COLOUR.note} />}
      {showsWords && (
        <Box height={Math.min(FEWEST_PREVIEW_ROWS, preview.length)} flexGrow={1}>
          <Fill>{(space) => <Preview entries={preview} space={space} />}</Fill>
        </Box>
      )}
    </Box>
  );
}

function Preview({
  entries,
  space,
}: {
  readonly entries: readonly PreviewEntry[];
  readonly space: Size;
}): ReactElement {
  const shown = entries.slice(0, space.rows);
  const wordWidth = Math.min(widest(shown.map(({ word }) => word)), Math.floor(space.columns / 2));
  return (
    <Box flexDirection="column">
      {shown.map(({ word, clue = '', isDoubted }, row) => (
        <Box key={row}>
          <Cell text={isDoubted ? '?' : ''} width={2} color={COLOUR.note} bold />
          <Cell text={word} width={wordWidth} color={isDoubted ? COLOUR.note : undefined} bold />
          <Cell text={`  ${clue}`} width={space.columns - wordWidth - 2} color={COLOUR.quiet} />
        </Box>
      ))}
    </Box>
  );
}

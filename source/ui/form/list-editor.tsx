import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { numeral, plural } from '../../messages/phrasing.ts';
import type { LinesRow } from '../../setup/forms/form.ts';
import { isPasteCut, KEYS, LONGEST_PASTE, pastedLines } from '../../terminal/key-decoder.ts';
import { Cell } from '../components/cell.tsx';
import { Field, MASK } from '../components/field.tsx';
import { List } from '../components/list.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { useFirstClaim } from '../display.ts';
import { useSteps } from '../hooks/use-choice.ts';
import { useSelectableText } from '../hooks/use-mouse.ts';
import { linesOf } from '../text.ts';
import { COLOUR } from '../theme.ts';

type Props = {
  readonly row: LinesRow;
  readonly text: string;
  readonly isHidden: boolean;
  readonly onToggleHidden: () => void;
  readonly onDone: (text: string) => void;
};

const BEFORE_A_CLUE = ' - ';
/** As long for every word, so that it gives nothing away. */
const HIDDEN_LINE = MASK.repeat(6);
const HELP = 'One word to a line, with a clue if you like: otter - it swims';
const TOO_LONG = `✗ A paste holds under ${numeral(LONGEST_PASTE)} characters. Use a file for more.`;

/** A word list to type or paste. The selected line is a field. */
export function ListEditor({ row, text, isHidden, onToggleHidden, onDone }: Props): ReactElement {
  const { columns, rows } = usePageSize();
  const [lines, setLines] = useState(() => [...(text.trim() ? text.trimEnd().split(/\r?\n/) : []), '']);
  // Counting visits gives the field a fresh start, even where a new line has taken the old one's place.
  const [{ place, visit }, setCursor] = useState({ place: lines.length - 1, visit: 0 });
  const [isRefused, setRefused] = useState(false);
  const line = lines[place] ?? '';
  const select = (next: number): void => setCursor({ place: next, visit: visit + 1 });

  function replaceLine(...others: string[]): void {
    const changed = [...lines.slice(0, place), ...others, ...lines.slice(place + 1)];
    setLines(changed);
    row.keep(changed.join('\n').trim());
    setRefused(false);
  }

  function breakLine(...above: string[]): void {
    replaceLine(...above, '');
    select(place + above.length);
  }

  /** A word or a clue goes in at the cursor. More than that follows the selected line, on lines of its own. */
  function paste(key: string, pasted: string[]): boolean {
    const [first = '', second] = pasted;
    if (second === undefined && !first.includes('\t') && first.length < columns) return false;
    // A spreadsheet puts a tab between a word and its clue.
    const added = pasted.map((one) =>
      one
        .trim()
        .replace(/ *\t+ */, BEFORE_A_CLUE)
        .replaceAll('\t', ' '),
    );
    if (isPasteCut(key)) setRefused(true);
    else breakLine(...[line, ...added].join('\n').trim().split('\n'));
    return true;
  }

  // With the mouse reported, a right or middle click would not paste.
  useSelectableText();
  useSteps((step) => select(step(place, lines.length)));
  useFirstClaim((key) => {
    const pasted = pastedLines(key);
    if (pasted) return paste(key, pasted);
    if (key === KEYS.escape) onDone(lines.join('\n').trim());
    else if (key === KEYS.reveal) onToggleHidden();
    else if (key === KEYS.enter && line.trim() !== '') breakLine(line);
    else if ((key === KEYS.backspace || key === KEYS.delete) && line === '' && lines.length > 1) {
      replaceLine();
      select(Math.max(0, Math.min(lines.length - 2, key === KEYS.backspace ? place - 1 : place)));
    } else return false;
    return true;
  });

  const help = isRefused ? TOO_LONG : HELP;
  const headRows = linesOf(help, columns).length + Number(rows > 12);
  return (
    <Page
      title={row.label}
      aside={plural(lines.filter((one) => one.trim() !== '').length, 'line')}
      keys={[
        ['esc', 'done'],
        ['ctrl+r', isHidden ? 'show words' : 'hide words'],
        ['enter', 'new line'],
        ['tab', 'clue'],
        ['↑↓', 'move'],
      ]}
    >
      <Box height={headRows} flexShrink={0}>
        <Paragraph text={help} width={columns} color={isRefused ? COLOUR.bad : COLOUR.quiet} />
      </Box>
      <List items={lines} selected={place} rows={rows - headRows}>
        {(one, isSelected) =>
          isSelected ? (
            <Field
              key={visit}
              value={one}
              masked={isHidden}
              placeholder={lines.length === 1 ? 'type or paste' : ''}
              onChange={replaceLine}
              onTab={(typed) =>
                typed.trim() && !typed.includes(BEFORE_A_CLUE) ? typed.trimEnd() + BEFORE_A_CLUE : typed
              }
              onSubmit={(typed) => typed}
            />
          ) : (
            <Cell
              text={one.trim() ? (isHidden ? HIDDEN_LINE : one.replaceAll('\t', ' ')) : ' '}
              width={columns - 2}
            />
          )
        }
      </List>
    </Page>
  );
}

import { type ReactElement, useState } from 'react';
import type { LinesRow } from '../../setup/forms/form.ts';
import { isPasteCut, KEYS, LONGEST_PASTE, pastedLines } from '../../terminal/key-decoder.ts';
import { Cell } from '../components/cell.tsx';
import { Field, MASK } from '../components/field.tsx';
import { Gap } from '../components/gap.tsx';
import { List } from '../components/list.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { useFirstClaim } from '../display.ts';
import { useSteps } from '../hooks/use-choice.ts';
import { useSelectableText } from '../hooks/use-mouse.ts';
import { useMessages } from '../messages.ts';
import { COLOUR } from '../theme.ts';

type Props = {
  readonly row: LinesRow;
  readonly text: string;
  readonly isHidden: boolean;
  readonly onToggleHidden: () => void;
  readonly onDone: (text: string) => void;
};

const BEFORE_A_CLUE = ' - ';
/** It is as long for every word, so that it gives nothing away. */
const HIDDEN_LINE = MASK.repeat(6);

/** Edits a word list that is typed or pasted. The selected line is a field. */
export function ListEditor({ row, text, isHidden, onToggleHidden, onDone }: Props): ReactElement {
  const { columns } = usePageSize();
  const { keys, formScreen } = useMessages();
  const { listEditor } = formScreen;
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

  /** Says whether the key removed the selected line. */
  function removeEmptyLine(key: string): boolean {
    const isErasing = key === KEYS.backspace || key === KEYS.delete;
    if (!isErasing || line !== '' || lines.length === 1) return false;
    replaceLine();
    select(Math.max(0, Math.min(lines.length - 2, key === KEYS.backspace ? place - 1 : place)));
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
    else return removeEmptyLine(key);
    return true;
  });

  const help = isRefused ? `✗ ${listEditor.pasteTooLong(LONGEST_PASTE)}` : listEditor.help;
  return (
    <Page
      title={row.label}
      aside={listEditor.lineCount(lines.filter((one) => one.trim() !== '').length)}
      keys={[
        ['esc', formScreen.keys.done],
        ['ctrl+r', isHidden ? keys.showWords : keys.hideWords],
        ['enter', formScreen.keys.newLine],
        ['tab', formScreen.keys.clue],
        ['↑↓', keys.move],
      ]}
    >
      <Paragraph text={help} color={isRefused ? COLOUR.bad : COLOUR.quiet} />
      <Gap />
      <List items={lines} selected={place} shrinksTo={1}>
        {(one, isSelected) =>
          isSelected ? (
            <Field
              key={visit}
              value={one}
              masked={isHidden}
              placeholder={lines.length === 1 ? listEditor.placeholder : ''}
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

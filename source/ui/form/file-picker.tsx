import { sep } from 'node:path';
import { Box, Text, useInput } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import type { PathRow } from '../../setup/forms/form.ts';
import { absolutePath, completePath, folderIn, namesAfter, shortPath } from '../../storage/paths.ts';
import { KEYS } from '../../terminal/key-decoder.ts';
import { Badge } from '../components/badge.tsx';
import { Field } from '../components/field.tsx';
import { List } from '../components/list.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { useDisplay } from '../display.ts';
import { useSteps } from '../hooks/use-choice.ts';
import { cut } from '../text.ts';
import { COLOUR } from '../theme.ts';

type Props = {
  readonly row: PathRow;
  readonly onPick: (path: string) => void;
  readonly onBack: () => void;
};

type Place = { readonly label: string; readonly path: string; readonly note?: string };

/** A path to type or drag in, over the recent files and the names that the path could go on to. */
export function FilePicker({ row, onPick, onBack }: Props): ReactElement {
  const { columns, rows } = usePageSize();
  const [typed, setTyped] = useState('');
  // Nothing is selected at first, so that Enter takes the path as typed.
  const [selected, select] = useState(-1);
  const places = useMemo(() => placesAfter(typed, row.offers?.() ?? []), [typed, row]);

  useSteps((step) => select(step(selected + 1, places.length + 1) - 1));
  useInput((_, key) => {
    if (key.escape) onBack();
  });
  const { press } = useDisplay();
  function click(_: Place, place: number): void {
    select(place);
    // Only the field can put a folder's path into itself.
    press(KEYS.enter);
  }

  function type(text: string): void {
    setTyped(text);
    select(-1);
  }

  function open(text: string): string {
    const isOnlyMatch = places.length === 1 && text !== folderIn(text);
    const chosen = places[isOnlyMatch ? 0 : selected]?.path ?? text;
    if (chosen !== '' && !chosen.endsWith(sep)) onPick(chosen);
    return chosen;
  }

  const fieldRows = rows > 12 ? 2 : 1;
  return (
    <Page
      title="Word file"
      keys={[
        ['enter', 'open'],
        ['↑↓', 'move'],
        ['tab', 'complete'],
        ['esc', 'back'],
      ]}
    >
      <Box height={fieldRows}>
        <Text>Path: </Text>
        <Field placeholder="type, drag or pick one" onChange={type} onTab={completePath} onSubmit={open} />
      </Box>
      <Text color={COLOUR.quiet}>
        {places.length > 0
          ? `In ${cut(shortPath(absolutePath(folderIn(typed))), columns - 3, 'start')}`
          : 'No name begins like that.'}
      </Text>
      <List items={places} selected={selected} rows={rows - fieldRows - 1} onClick={click}>
        {({ label, note = '' }, isSelected) => {
          const text = cut(label, columns - 5 - note.length, note ? 'start' : 'end');
          return (
            <>
              {isSelected ? <Badge text={text} /> : <Text bold={label.endsWith(sep)}> {text} </Text>}
              <Text color={COLOUR.quiet}> {note}</Text>
            </>
          );
        }}
      </List>
    </Page>
  );
}

function placesAfter(typed: string, recent: readonly string[]): Place[] {
  const folder = folderIn(typed);
  const names = namesAfter(typed).map((label) => ({ label, path: folder + label }));
  if (typed !== folder) return names;
  const parent = absolutePath(`${folder}..`);
  return [
    ...(typed === '' ? recent.map((path) => ({ label: shortPath(path), path, note: 'recent' })) : []),
    { label: `..${sep}`, path: shortPath(parent.endsWith(sep) ? parent : parent + sep) },
    ...names,
  ];
}

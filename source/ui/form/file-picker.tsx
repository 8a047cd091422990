import { sep } from 'node:path';
import { Box, Text, useInput } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import stringWidth from 'string-width';
import type { PathRow } from '../../setup/forms/form.ts';
import { absolutePath, completePath, folderIn, namesAfter, shortPath } from '../../storage/paths.ts';
import { KEYS } from '../../terminal/key-decoder.ts';
import { Badge } from '../components/badge.tsx';
import { Field } from '../components/field.tsx';
import { Gap } from '../components/gap.tsx';
import { List } from '../components/list.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { useDisplay } from '../display.ts';
import { useSteps } from '../hooks/use-choice.ts';
import { useMessages } from '../messages.ts';
import { cut } from '../text.ts';
import { COLOUR } from '../theme.ts';

type Props = {
  readonly row: PathRow;
  readonly onPick: (path: string) => void;
  readonly onBack: () => void;
};

type Place = { readonly label: string; readonly path: string; readonly isRecent?: boolean };

/** Takes a path that is typed or dragged in, and lists the recent files and the names that the path could go on to. */
export function FilePicker({ row, onPick, onBack }: Props): ReactElement {
  const { columns } = usePageSize();
  const { keys, formScreen } = useMessages();
  const { filePicker } = formScreen;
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

  const folderWidth = columns - stringWidth(filePicker.folder(''));
  return (
    <Page
      title={filePicker.title}
      keys={[
        ['enter', formScreen.keys.open],
        ['↑↓', keys.move],
        ['tab', formScreen.keys.complete],
        ['esc', keys.back],
      ]}
    >
      <Box flexShrink={0} gap={1}>
        <Text>{filePicker.prompt}</Text>
        <Field placeholder={filePicker.placeholder} onChange={type} onTab={completePath} onSubmit={open} />
      </Box>
      <Gap />
      <Paragraph
        text={
          places.length > 0
            ? filePicker.folder(cut(shortPath(absolutePath(folderIn(typed))), folderWidth, 'start'))
            : filePicker.noMatch
        }
        color={COLOUR.quiet}
      />
      <List items={places} selected={selected} shrinksTo={1} onClick={click}>
        {({ label, isRecent }, isSelected) => {
          const note = isRecent ? filePicker.recent : '';
          const text = cut(label, columns - 5 - stringWidth(note), note ? 'start' : 'end');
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
    ...(typed === '' ? recent.map((path) => ({ label: shortPath(path), path, isRecent: true })) : []),
    { label: `..${sep}`, path: shortPath(parent.endsWith(sep) ? parent : parent + sep) },
    ...names,
  ];
}

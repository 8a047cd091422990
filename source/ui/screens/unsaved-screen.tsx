import { Box, Text, useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import { printable } from '../../engine/text.ts';
import { factsOf, problemText } from '../../messages/problem.ts';
import type { Machine } from '../../setup/machine.ts';
import { completePath } from '../../storage/paths.ts';
import { Dialog } from '../components/dialog.tsx';
import { Field } from '../components/field.tsx';
import { Gap } from '../components/gap.tsx';
import { Page } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { useMessages } from '../messages.ts';
import { COLOUR } from '../theme.ts';

type Props = {
  readonly folder: Machine['folder'];
  readonly onBack: () => void;
  /** `lastWord` says where the work went. It is for the terminal, once the full screen has closed. */
  readonly onQuit: (lastWord: string) => void;
};

/** Asks what is to become of unsaved work before the game closes. */
export function UnsavedScreen({ folder, onBack, onQuit }: Props): ReactElement {
  const { unsaved } = useMessages();
  const [isTyping, setTyping] = useState(false);
  const [cause] = useState(folder.unsaved.failure?.cause ?? '');
  if (isTyping) return <FolderPrompt {...{ folder, onQuit }} onBack={() => setTyping(false)} />;
  function tryAgain(): void {
    if (folder.unsaved.retry()) onQuit(unsaved.savedAfterAll);
  }
  const choices = [
    { label: unsaved.goBack, choose: onBack },
    { label: unsaved.tryAgain, choose: tryAgain },
    { label: unsaved.saveElsewhere, choose: () => setTyping(true) },
    {
      label: unsaved.lose,
      choose: () => onQuit(folder.unsaved.retry() ? unsaved.savedAfterAll : unsaved.lost(cause)),
    },
  ];
  return <Dialog title={unsaved.title} text={unsaved.question(cause)} choices={choices} />;
}

function FolderPrompt({ folder, onBack, onQuit }: Props): ReactElement {
  const messages = useMessages();
  const { unsaved, keys, formScreen } = messages;
  const [problem, setProblem] = useState<string>();
  useInput((_, key) => {
    if (key.escape) onBack();
  });
  function save(typed: string): string {
    try {
      if (folder.unsaved.retry()) onQuit(unsaved.savedAfterAll);
      else if (typed.trim())
        onQuit(unsaved.savedIn(printable(folder.unsaved.copyTo(typed.trim())), printable(folder.pathTo(''))));
    } catch (error) {
      setProblem(problemText(factsOf(error), messages));
    }
    return typed;
  }
  return (
    <Page
      title={unsaved.saveElsewhere}
      keys={[
        ['enter', keys.choose],
        ['esc', keys.back],
        ['tab', formScreen.keys.complete],
      ]}
    >
      <Box flexShrink={0}>
        <Text>{unsaved.folderPrompt}</Text>
        <Field onTab={completePath} onSubmit={save} />
      </Box>
      <Gap />
      <Paragraph text={problem ?? unsaved.folderAdvice} color={problem ? COLOUR.bad : COLOUR.quiet} shrinks />
    </Page>
  );
}

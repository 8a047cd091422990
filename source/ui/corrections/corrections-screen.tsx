import { Box, useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Correcting, Marks } from '../../match/snapshot.ts';
import { type CorrectionStep, changeText, firstCorrectionStep } from '../../messages/corrections.ts';
import { problemText } from '../../messages/problem.ts';
import { Field } from '../components/field.tsx';
import { Gap } from '../components/gap.tsx';
import { Page } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { useMessages } from '../messages.ts';
import type { Sender } from '../props.ts';
import { COLOUR } from '../theme.ts';
import { ChoicePage, type Notice } from './choice-page.tsx';

type Props = Sender & { readonly marks: Marks; readonly onBack: () => void };

/** Leads a teacher through the steps of a correction, and then offers the next. */
export function CorrectionsScreen({ snapshot, send, marks, onBack }: Props): ReactElement | null {
  const messages = useMessages();
  const [taken, setTaken] = useState<readonly CorrectionStep[]>([]);
  const [notice, setNotice] = useState<Notice>();
  const [sent, setSent] = useState<Correcting>();
  // The snapshot of the render that follows a change says whether it was refused.
  if (sent) {
    const { problem } = snapshot;
    // A new name is told as it was tidied.
    const done = sent.type === 'move' ? (marks.corrections.at(-1) ?? sent) : sent;
    setSent(undefined);
    if (!problem) setTaken([]);
    setNotice(
      problem
        ? { text: `✗ ${problemText(problem, messages)}`, color: COLOUR.bad }
        : { text: `✓ ${changeText(done, marks, messages)}`, color: COLOUR.good },
    );
  }

  function correct(change: Correcting): void {
    send({ type: 'correct', change });
    setSent(change);
  }
  function showSteps(steps: readonly CorrectionStep[]): void {
    setTaken(steps);
    setNotice(undefined);
  }
  const take = (next: CorrectionStep): void =>
    next.type === 'send' ? correct(next.change) : showSteps([...taken, next]);
  const back = (): void => (taken.length > 0 ? showSteps(taken.slice(0, -1)) : onBack());

  const step = taken.at(-1) ?? firstCorrectionStep(marks, messages);
  const page = { title: messages.offers.correct, notice, onBack: back };
  if (step.type === 'send') return null;
  if (step.type === 'ask')
    return <NamePage {...page} prompt={step.prompt} onSubmit={(text) => correct(step.changeFor(text))} />;
  const choices =
    step.type === 'choose'
      ? step.choices.map(({ label, next }) => ({ label, choose: () => take(next()) }))
      : [
          { label: messages.roomScreens.notNow, choose: back },
          { label: messages.corrections.delete, choose: () => correct(step.change) },
        ];
  // Each step starts at its first choice, and so does the first step after a correction.
  return (
    <ChoicePage
      key={`${taken.length} ${notice?.color}`}
      {...page}
      question={step.question}
      choices={choices}
    />
  );
}

type NameProps = {
  readonly title: string;
  readonly prompt: string;
  readonly notice?: Notice;
  readonly onSubmit: (text: string) => void;
  readonly onBack: () => void;
};

function NamePage({ title, prompt, notice, onSubmit, onBack }: NameProps): ReactElement {
  const { keys } = useMessages();
  useInput((_, key) => {
    if (key.escape) onBack();
  });
  function submit(text: string): string {
    onSubmit(text);
    // If the name is refused, it is there to be put right.
    return text;
  }
  return (
    <Page
      title={title}
      keys={[
        ['enter', keys.move],
        ['esc', keys.back],
      ]}
    >
      <Paragraph text={prompt} bold />
      <Box borderStyle="round" borderColor={COLOUR.accent} paddingX={1} flexShrink={0}>
        <Field onSubmit={submit} />
      </Box>
      <Gap />
      {notice && <Paragraph {...notice} />}
    </Page>
  );
}

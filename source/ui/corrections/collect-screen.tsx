import { useInput } from 'ink';
import type { ReactElement } from 'react';
import type { ClassTest } from '../../match/snapshot.ts';
import { warningsBefore } from '../../messages/corrections.ts';
import { Choices, keysWithChoices } from '../components/choices.tsx';
import { Gap } from '../components/gap.tsx';
import { Page } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { Scroller } from '../components/scroller.tsx';
import type { Choice } from '../hooks/use-choice.ts';
import { useMessages } from '../messages.ts';
import { COLOUR } from '../theme.ts';

type Props = {
  readonly test: ClassTest;
  readonly question: string;
  /** These follow the choice that does nothing, which Enter takes at first. */
  readonly choices: readonly Choice[];
  readonly onBack: () => void;
};

/** Names whoever is cut off or has gaps, before the papers are collected. The names change as pupils catch up. */
export function CollectScreen({ test, question, choices: others, onBack }: Props): ReactElement {
  const messages = useMessages();
  const { notNow, collecting } = messages.roomScreens;
  const warnings = warningsBefore('end', test, messages);
  const choices = [{ label: notNow, choose: onBack }, ...others];
  useInput((_, key) => {
    if (key.escape) onBack();
  });
  const wordsLeft = test.wordCount - test.wordNumber;
  return (
    <Page
      title={messages.offers.collect}
      keys={keysWithChoices(choices, [['esc', messages.keys.back]], messages)}
    >
      <Scroller isCentred>
        {warnings.map((warning) => (
          <Paragraph key={warning} text={warning} isCentred bold color={COLOUR.note} />
        ))}
        {warnings.length === 0 && <Paragraph text={collecting.noGaps} isCentred color={COLOUR.good} />}
        {wordsLeft > 0 && <Paragraph text={collecting.early(test.wordNumber, test.wordCount)} isCentred />}
      </Scroller>
      <Gap />
      <Paragraph text={question} isCentred bold />
      <Gap />
      <Choices choices={choices} justifyContent="center" />
    </Page>
  );
}

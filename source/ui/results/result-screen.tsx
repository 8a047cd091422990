import { useInput } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Result } from '../../engine/result.ts';
import type { Board, Link, Snapshot } from '../../match/snapshot.ts';
import { titleText } from '../../messages/play.ts';
import { shareLines } from '../../messages/results.ts';
import { waitingText } from '../../messages/room.ts';
import type { Statistics } from '../../progress/statistics.ts';
import { Choices, keysWithChoices } from '../components/choices.tsx';
import { Clickable } from '../components/clickable.tsx';
import { Gap } from '../components/gap.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Choice } from '../hooks/use-choice.ts';
import { useCopy } from '../hooks/use-copy.ts';
import { useSelectableText } from '../hooks/use-mouse.ts';
import { useMessages } from '../messages.ts';
import { COLOUR } from '../theme.ts';
import { DuelResult } from './duel-result.tsx';
import { ListResult } from './list-result.tsx';
import { SingleResult } from './single-result.tsx';

type Props = {
  readonly snapshot: Snapshot;
  readonly screen: Board;
  readonly result: Result;
  readonly review: Link['review'];
  readonly buttons: readonly Choice[];
  readonly readStatistics?: () => Statistics;
  /** It is given after a loss under the default rules. */
  readonly onEasier?: () => void;
  readonly onLeave: () => void;
};

export function ResultScreen(props: Props): ReactElement {
  const { snapshot, screen, result, review, buttons, readStatistics, onEasier, onLeave } = props;
  const { series } = screen;
  const messages = useMessages();
  const share = shareLines(screen, messages);
  const space = usePageSize({ isFull: true });
  // These lines are there to be passed on.
  useSelectableText(share.length > 0);
  const { easier, easierKey } = messages.screens.result;
  useInput((input, key) => {
    if (key.escape) onLeave();
    else if (input.toLowerCase() === easierKey && !key.ctrl) onEasier?.();
  });

  const keys = [
    ...useCopy(share.join('\n'), messages.screens.keys.copyToShare),
    ...(onEasier ? [[easierKey, messages.screens.keys.easier] as const] : []),
    ...keysWithChoices(buttons, buttons.length > 0 ? [] : [['esc', messages.keys.leave]], messages),
  ];
  const title = titleText(snapshot.title, messages);
  const aside = messages.screens.result.title;
  const [word, another] = result.words;
  return (
    <Page
      title={title}
      aside={stringWidth(title + aside) + 4 <= space.columns ? aside : undefined}
      isFull
      keys={keys}
    >
      {result.mode === 'duel' ? (
        <DuelResult result={result} seriesBefore={series} space={space} />
      ) : word && !another ? (
        <SingleResult
          review={review}
          view={screen.view}
          word={word}
          share={share}
          readStatistics={readStatistics}
          space={space}
        />
      ) : (
        <ListResult result={result} space={space} />
      )}
      {onEasier && (
        <Clickable onClick={onEasier} flexDirection="column">
          <Paragraph text={easier} width={space.columns} isCentred bold color={COLOUR.accent} />
          <Gap />
        </Clickable>
      )}
      {buttons.length > 0 ? (
        <Choices choices={buttons} justifyContent="center" columnGap={space.columns > 50 ? 2 : 0} />
      ) : (
        <Paragraph
          text={waitingText(snapshot, messages) ?? ''}
          width={space.columns}
          isCentred
          color={COLOUR.quiet}
        />
      )}
    </Page>
  );
}

import { useInput } from 'ink';
import type { ReactElement } from 'react';
import type { Result } from '../../engine/result.ts';
import type { Board, Link, Snapshot } from '../../match/snapshot.ts';
import { titleText } from '../../messages/play.ts';
import { shareLines } from '../../messages/results.ts';
import { waitingText } from '../../messages/room.ts';
import type { Statistics } from '../../progress/statistics.ts';
import { Cell } from '../components/cell.tsx';
import { Choices, keysWithChoices } from '../components/choices.tsx';
import { Page, usePageSize } from '../components/page.tsx';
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
  readonly onLeave: () => void;
};

export function ResultScreen(props: Props): ReactElement {
  const { snapshot, screen, result, review, buttons, readStatistics, onLeave } = props;
  const { series } = screen;
  const share = shareLines(screen);
  const room = usePageSize({ isFull: true });
  // These lines are there to be passed on.
  useSelectableText(share.length > 0);
  useInput((_, key) => {
    if (key.escape) onLeave();
  });

  const keys = [
    ...useCopy(share.join('\n'), 'copy to share'),
    ...keysWithChoices(buttons, buttons.length > 0 ? [] : [['esc', 'leave']], useMessages()),
  ];
  const [word, another] = result.words;
  return (
    <Page title={titleText(snapshot.title)} aside="Result" isFull keys={keys}>
      {result.mode === 'duel' ? (
        <DuelResult result={result} seriesBefore={series} room={room} />
      ) : word && !another ? (
        <SingleResult
          review={review}
          view={screen.view}
          word={word}
          share={share}
          readStatistics={readStatistics}
          room={room}
        />
      ) : (
        <ListResult result={result} room={room} />
      )}
      {buttons.length > 0 ? (
        <Choices choices={buttons} justifyContent="center" columnGap={room.columns > 50 ? 2 : 0} />
      ) : (
        <Cell text={waitingText(snapshot) ?? ''} width={room.columns} align="center" color={COLOUR.quiet} />
      )}
    </Page>
  );
}

import { useInput } from 'ink';
import type { ReactElement } from 'react';
import type { Result } from '../../engine/result.ts';
import type { View } from '../../engine/view.ts';
import type { Match, Viewer } from '../../match/match.ts';
import { titleOf } from '../../messages/play.ts';
import { shareLines } from '../../messages/results.ts';
import type { Statistics } from '../../progress/statistics.ts';
import { Buttons } from '../components/buttons.tsx';
import { Cell } from '../components/cell.tsx';
import type { KeyHelp } from '../components/footer.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { useChoice } from '../hooks/use-choice.ts';
import { useCopy } from '../hooks/use-copy.ts';
import { DuelResult } from '../results/duel-result.tsx';
import { ListResult } from '../results/list-result.tsx';
import { SingleResult } from '../results/single-result.tsx';
import { COLOUR } from '../theme.ts';

type Props = {
  readonly match: Match;
  readonly viewer: Viewer;
  readonly view: View;
  readonly result: Result;
  readonly readStatistics?: () => Statistics;
  readonly onRematch?: () => void;
  readonly onLeave: () => void;
};

export function ResultScreen({
  match,
  viewer,
  view,
  result,
  readStatistics,
  onRematch,
  onLeave,
}: Props): ReactElement {
  const { origin } = match.plan;
  const room = usePageSize({ isFull: true });
  const share = shareLines(result, origin);
  const again =
    origin.kind === 'practice' ? 'More practice' : { duel: 'Rematch', solo: 'Play again' }[result.mode];
  // A guest has no button, or one Enter too many would cost them the rematch.
  const choices = [
    ...(onRematch ? [{ label: again, choose: onRematch }] : []),
    ...(viewer.isHost ? [{ label: 'Menu', choose: onLeave }] : []),
  ];
  const selected = useChoice(choices, 'across');
  useInput((_, key) => {
    if (key.escape) onLeave();
  });

  const keys: KeyHelp[] = [viewer.isHost ? ['enter', 'choose'] : ['esc', 'leave']];
  if (choices.length > 1) keys.push(['←→', 'move']);
  keys.unshift(...useCopy(share.join('\n'), 'copy to share'));
  const [word, another] = result.words;
  return (
    <Page title={titleOf(result.mode, origin)} aside="Result" isFull keys={keys}>
      {result.mode === 'duel' ? (
        <DuelResult result={result} seriesBefore={origin.series} room={room} />
      ) : word && !another && !view.rules.spell ? (
        <SingleResult
          match={match}
          view={view}
          word={word}
          share={share}
          readStatistics={readStatistics}
          room={room}
        />
      ) : (
        <ListResult result={result} isSitting={view.rules.spell} room={room} />
      )}
      {viewer.isHost ? (
        <Buttons choices={choices} selected={selected} justifyContent="center" columnGap={2} />
      ) : (
        <Cell text="The host may start a rematch." width={room.columns} align="center" color={COLOUR.quiet} />
      )}
    </Page>
  );
}

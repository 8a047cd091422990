import { type ReactElement, useCallback, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { Match } from '../../match/match.ts';
import type { Intent, Link, Snapshot } from '../../match/snapshot.ts';
import { titleText } from '../../messages/play.ts';
import type { Statistics } from '../../progress/statistics.ts';
import type { GameVisit, Way } from '../../setup/destination.ts';
import { useMatch } from '../hooks/use-match.ts';
import { useMessages } from '../messages.ts';
import { useHalfTyped } from '../spelling/half-typed.ts';
import type { SpellingScreen } from '../spelling/spelling-screen.tsx';
import { GameScreen } from './game-screen.tsx';
import { PauseScreen } from './pause-screen.tsx';
import { WelcomeScreen } from './welcome-screen.tsx';

type Props = {
  readonly visit: GameVisit;
  /** It is loaded only for practice or a test. */
  readonly Spelling?: typeof SpellingScreen;
  readonly onGo: (way: Way) => void;
  readonly onLeave: () => void;
  readonly onSnapshot: (snapshot: Snapshot) => void;
  readonly readStatistics: () => Statistics;
};

/** Shows a game at this keyboard, from its welcome to its result. */
export function LocalGame(props: Props): ReactElement {
  const { visit, Spelling, onGo, onLeave } = props;
  const { match, welcome, earlier } = visit;
  const messages = useMessages();
  const { spellBanner, guessBanner, tabGivesClue } = messages.screens.welcome;
  const [hasBegun, setBegun] = useState(false);
  if (hasBegun || !welcome)
    return match instanceof Match ? <GameInPlay {...props} match={match} /> : <TestInPlay {...props} />;
  const { mode, rules, entries } = match.game.setup;
  const hasHiddenClue = mode === 'solo' && !rules.clues && entries[0]?.clue !== undefined;
  return (
    <WelcomeScreen
      title={titleText(match.link.snapshot().title, messages)}
      banner={Spelling ? spellBanner : guessBanner}
      lines={hasHiddenClue ? [...welcome.lines, tabGivesClue] : welcome.lines}
      onStart={() => setBegun(true)}
      onBack={onLeave}
      onEarlier={earlier && (() => onGo(earlier))}
    />
  );
}

function GameInPlay({ match, ...props }: Props & { readonly match: Match }): ReactElement {
  const link = useMemo(() => match.link, [match]);
  const hold = useCallback(() => match.holdComputer(), [match]);
  return <InPlay {...props} link={link} snapshot={useMatch(match)} hold={hold} />;
}

function TestInPlay(props: Props): ReactElement {
  const { link } = props.visit.match;
  return <InPlay {...props} link={link} snapshot={useSyncExternalStore(link.subscribe, link.snapshot)} />;
}

type InPlayProps = Props & {
  readonly link: Link;
  readonly snapshot: Snapshot;
  /** Keeps the computer waiting during a pause, and gives the way to let it go on. */
  readonly hold?: () => () => void;
};

function InPlay(props: InPlayProps): ReactElement | null {
  const { visit, link, snapshot, hold, Spelling, onGo, onLeave, onSnapshot, readStatistics } = props;
  const { match, again, earlier } = visit;
  const { pause, result } = useMessages().screens;
  const { screen } = snapshot;
  const [isPaused, setPaused] = useState(false);
  const typed = useHalfTyped(snapshot);
  useEffect(() => onSnapshot(snapshot), [snapshot, onSnapshot]);
  useEffect(() => (isPaused ? hold?.() : undefined), [isPaused, hold]);

  const onPause = (): void => setPaused(true);
  if (isPaused) {
    const leave = { label: match.isSaved ? pause.leaveSaved : pause.leave, choose: onLeave };
    return (
      <PauseScreen snapshot={snapshot} send={link.send} choices={[leave]} onResume={() => setPaused(false)} />
    );
  }
  if (screen.type === 'spelling' && Spelling) {
    const more = again && screen.paper ? [{ type: 'again', code: 'morePractice' } as const] : [];
    const send = (intent: Intent): void =>
      intent.type === 'again' && again ? onGo(again) : link.send(intent);
    return (
      <Spelling
        snapshot={{ ...snapshot, actions: [...snapshot.actions, ...more] }}
        {...{ screen, send, typed, onPause, onLeave }}
      />
    );
  }
  if (screen.type !== 'board') return null;
  const easier = visit.easier?.();
  const button = (way: Way | undefined) => (way ? [{ label: way.label, choose: () => onGo(way) }] : []);
  return (
    <GameScreen
      {...{ snapshot, screen, onPause, onLeave, readStatistics }}
      send={link.send}
      review={link.review}
      onEasier={easier && (() => onGo(easier))}
      buttons={[...button(again), { label: result.menu, choose: onLeave }, ...button(earlier)]}
      onEarlier={earlier && (() => onGo(earlier))}
    />
  );
}

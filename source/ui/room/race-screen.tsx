import { Box, useInput } from 'ink';
import type { ReactElement } from 'react';
import type { View } from '../../engine/view.ts';
import { offerOf, type Race } from '../../match/snapshot.ts';
import { wordNumberText } from '../../messages/board.ts';
import type { Messages } from '../../messages/catalog.ts';
import { displayName } from '../../messages/names.ts';
import { GuessedLetters } from '../board/guessed-letters.tsx';
import { Prompt } from '../board/prompt.tsx';
import { WordPanel } from '../board/word-panel.tsx';
import { Fill } from '../components/fill.tsx';
import { Footer } from '../components/footer.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { type Size, useDisplay } from '../display.ts';
import { useMessages } from '../messages.ts';
import type { RoomProps } from '../props.ts';
import { COLOUR } from '../theme.ts';
import { betweenGames, offered, type RoomButton } from './actions.ts';
import { Podium } from './podium.tsx';
import { CrowdPanels, type PanelsProps, Scores, wordTitle } from './race-panels.tsx';
import { RoomLayout } from './room-layout.tsx';
import { SettingScreen } from './setting-screen.tsx';

type Props = RoomProps<Race>;

/** Draws a race as one viewer sees it: the shared screen, a board of their own, a word to set, or the podium. */
export function RaceScreen(props: Props): ReactElement {
  const { snapshot, screen, onPause } = props;
  const messages = useMessages();
  const isOver = screen.phase === 'over';
  const aside = isOver ? messages.roomScreens.race.result : wordNumberText(screen, messages);
  if (offerOf(snapshot, 'set-word')) return <SettingScreen key={screen.wordNumber} {...props} />;
  // Others may be able to see the host's screen, so the host's letters leave it as soon as they can.
  if (screen.own && (snapshot.room?.you || offerOf(snapshot, 'guess')))
    return <OwnBoard key={screen.wordNumber} {...props} view={screen.own} />;
  const actions: RoomButton[] = isOver
    ? betweenGames(props, messages)
    : offered(props, 'next', messages, warningOf(screen, messages));
  const Panels = isOver ? Podium : CrowdPanels;
  return (
    <RoomLayout key={aside} snapshot={snapshot} aside={aside} actions={actions} onEscape={onPause}>
      {(space, frame) => <Panels race={screen} space={space} frame={frame} />}
    </RoomLayout>
  );
}

function warningOf({ phase, setter, racers }: Race, messages: Messages): string | undefined {
  const { race, notFinished } = messages.roomScreens;
  if (phase === 'setting') return race.notSet(displayName(setter, messages));
  const count = racers.filter(({ state }) => state === 'guessing').length;
  return count > 0 ? notFinished(count) : undefined;
}

function OwnBoard(props: Props & { readonly view: View }): ReactElement {
  const { snapshot, screen, send, view, onPause } = props;
  const { columns } = useDisplay().size;
  const messages = useMessages();
  const { keys } = messages;
  const menu = ['esc', keys.menu] as const;
  const giveUp = view.canWin ? undefined : offerOf(snapshot, 'give-up');
  useInput((_, key) => {
    if (key.tab && giveUp) send({ type: 'give-up' });
  });
  const you = screen.racers.find(({ isYou }) => isYou);
  const isFound = you?.state === 'found';
  const onGuess = offerOf(snapshot, 'guess') && ((text: string): void => send({ type: 'guess', text }));
  const prompt = onGuess ? (
    <Prompt
      view={view}
      keys={[['enter', keys.guess], ...(giveUp ? [['tab', keys.giveUp] as const] : []), menu]}
      onGuess={onGuess}
    />
  ) : (
    <>
      <Box paddingLeft={1}>
        <Paragraph
          text={isFound ? messages.race.youFound(you.points) : messages.roomScreens.race.notFound}
          width={columns - 2}
          bold
          color={isFound ? COLOUR.good : COLOUR.note}
        />
      </Box>
      <Footer keys={[menu]} />
    </>
  );
  // A racer's board has no ending, so its warning would stay after they are out.
  const board = { view: { ...view, canWin: !giveUp }, onGuess };
  return (
    <RoomLayout
      snapshot={snapshot}
      aside={wordNumberText(screen, messages)}
      prompt={prompt}
      onEscape={onPause}
    >
      {(space, frame) => <OwnPanels race={screen} {...board} space={space} frame={frame} />}
    </RoomLayout>
  );
}

type OwnProps = PanelsProps & {
  readonly view: View;
  readonly onGuess?: (letter: string) => void;
};

function OwnPanels({ race, view, onGuess, space: { columns, rows }, frame }: OwnProps): ReactElement {
  const isBeside = frame === 'box';
  const word = { columns, rows: Math.round(rows * (isBeside ? 0.57 : 0.5)) };
  function lowerPanels(below: Size): ReactElement {
    const scores = isBeside
      ? { ...below, columns: Math.max(28, Math.round(columns * 0.31)) }
      : { columns, rows: Math.floor(below.rows / 2) };
    const letters = isBeside
      ? { ...below, columns: columns - scores.columns }
      : { columns, rows: below.rows - scores.rows };
    const lowerFrame = scores.rows > 1 ? frame : 'none';
    return (
      <Box flexDirection={isBeside ? 'row' : 'column'}>
        <Scores race={race} size={scores} frame={lowerFrame} />
        <GuessedLetters view={view} onGuess={onGuess} size={letters} frame={lowerFrame} />
      </Box>
    );
  }
  return (
    <>
      <WordPanel
        view={view}
        title={wordTitle(race, useMessages())}
        size={word}
        frame={isBeside ? frame : 'none'}
        grows
      />
      <Fill flexBasis={isBeside ? 3 : 2} flexShrink={0}>
        {lowerPanels}
      </Fill>
    </>
  );
}

import { type ReactElement, useState } from 'react';
import type { ClassTest } from '../../match/snapshot.ts';
import { askedClue, wordNumberText } from '../../messages/board.ts';
import type { Messages } from '../../messages/catalog.ts';
import { warningsBefore } from '../../messages/corrections.ts';
import { displayName } from '../../messages/names.ts';
import { Fill } from '../components/fill.tsx';
import { LargeText } from '../components/large-text.tsx';
import { type Frame, insideOf, Panel } from '../components/panel.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { CollectScreen } from '../corrections/collect-screen.tsx';
import { CorrectionsScreen } from '../corrections/corrections-screen.tsx';
import type { Size } from '../display.ts';
import { useMessages } from '../messages.ts';
import type { RoomProps } from '../props.ts';
import { COLOUR, playerColour } from '../theme.ts';
import { betweenGames, guarded, offered, type RoomButton } from './actions.ts';
import { RoomLayout } from './room-layout.tsx';
import { type Item, Roster } from './roster.tsx';

type Props = RoomProps<ClassTest>;
type Pupil = ClassTest['pupils'][number];

/** A pupil's name reads well at this width. */
const NAME_WIDTH = 14;
/** In a larger class, bars would crowd names out. */
const MOST_BARS = 40;

/** Draws the teacher's screen of a test, which the whole class may be able to see. */
export function ClassTestScreen(props: Props): ReactElement {
  return props.screen.isOver ? <Collected {...props} /> : <InPlay key={props.screen.wordNumber} {...props} />;
}

function InPlay(props: Props): ReactElement {
  const { snapshot, screen, send, onPause } = props;
  const { pupils, wordNumber, wordCount } = screen;
  const messages = useMessages();
  const { test, collecting } = messages.roomScreens;
  const [isCollecting, setCollecting] = useState(false);
  const [warning] = warningsBefore('next', screen, messages);
  const collect = { label: messages.offers.collect, choose: () => send({ type: 'next' }) };
  if (isCollecting)
    return (
      <CollectScreen
        test={screen}
        question={collecting.question}
        choices={[collect]}
        onBack={() => setCollecting(false)}
      />
    );

  const moveOn: RoomButton[] =
    wordNumber < wordCount
      ? offered(props, 'next', messages, warning)
      : [warning ? { ...collect, choose: () => setCollecting(true) } : collect];
  const actions = [
    ...moveOn,
    ...offered(props, 'say', messages),
    ...offered(props, 'show', messages, screen.word ? undefined : test.showsWord),
    ...offered(props, 'back', messages),
  ];
  const answered = pupils.filter(({ hasAnswered }) => hasAnswered).length;
  const isWriting = pupils.some(({ hasAnswered, hasWritten }) => hasWritten && !hasAnswered);
  return (
    <RoomLayout
      snapshot={snapshot}
      aside={wordNumberText(screen, messages)}
      actions={actions}
      onEscape={onPause}
    >
      {({ columns, rows }, frame) => {
        const wanted = 2 + Math.ceil(pupils.length / Math.floor(columns / NAME_WIDTH));
        const lower = Math.round(Math.max(rows * 0.3, Math.min(wanted, rows * 0.55)));
        return (
          <>
            <WordInPlay test={screen} size={{ columns, rows: rows - lower }} frame={frame} />
            <Roster
              title={test.answered(answered, pupils.length)}
              aside={isWriting ? `› ${test.writing}` : undefined}
              items={pupils.map(progressOf)}
              size={{ columns, rows: lower }}
              frame={frame}
            />
          </>
        );
      }}
    </RoomLayout>
  );
}

function progressOf({ name, isAway, hasAnswered, hasWritten }: Pupil): Item {
  // A tick would be read as a mark.
  if (hasAnswered) return { lead: '●', name, color: COLOUR.accent };
  if (isAway) return { lead: '○', name, color: COLOUR.quiet, rank: 1 };
  return { lead: hasWritten ? '›' : '…', name, color: COLOUR.note, rank: 2 };
}

/** With no room, the test was opened from a report. */
function Collected(props: Props): ReactElement {
  const { snapshot, screen, send, onPause } = props;
  const { marks, wordCount } = screen;
  const messages = useMessages();
  const { test } = messages.roomScreens;
  const [isCorrecting, setCorrecting] = useState(false);
  if (isCorrecting && marks)
    return <CorrectionsScreen {...{ snapshot, send, marks }} onBack={() => setCorrecting(false)} />;

  const showsMarks = !snapshot.actions.some((offer) => 'code' in offer && offer.code === 'showMarks');
  const correct = { label: messages.offers.correct, choose: () => setCorrecting(true) };
  const actions = [
    ...offered(props, 'marks', messages, showsMarks ? undefined : test.showsMarks),
    ...(marks?.papers.length ? [guarded(correct, messages, showsMarks ? undefined : test.showsAnswers)] : []),
    ...offered(props, 'catch-up', messages),
    ...(snapshot.room ? betweenGames(props, messages) : []),
  ];
  return (
    <RoomLayout
      snapshot={snapshot}
      aside={test.finished}
      actions={actions}
      keys={[['esc', snapshot.room ? messages.keys.menu : messages.keys.back]]}
      onEscape={onPause}
    >
      {(size, frame) =>
        showsMarks ? (
          <Roster
            title={test.marksOutOf(wordCount)}
            items={markItems(screen, messages)}
            size={size}
            frame={frame}
          />
        ) : (
          <WordInPlay test={screen} isUnsaved={snapshot.unsaved} size={size} frame={frame} />
        )
      }
    </RoomLayout>
  );
}

function markItems({ pupils, wordCount }: ClassTest, messages: Messages): Item[] {
  return pupils.map(({ name, mark }, seat): Item => {
    const item = { name: displayName(name, messages), color: playerColour(seat) };
    const share = pupils.length > MOST_BARS ? undefined : (mark ?? 0) / wordCount;
    if (mark !== undefined) return { ...item, share, figure: mark };
    return { ...item, color: COLOUR.quiet, share, figure: messages.roomScreens.test.blank };
  });
}

type WordProps = {
  readonly test: ClassTest;
  readonly isUnsaved?: boolean;
  readonly size: Size;
  readonly frame: Frame;
};

function WordInPlay({ test, isUnsaved, size, frame }: WordProps): ReactElement {
  const { isOver, wordNumber, word } = test;
  const messages = useMessages();
  const { title, spellIt, allDone } = messages.roomScreens.test;
  const advice = isOver && isUnsaved ? undefined : adviceOn(test, messages);
  const text = isOver
    ? allDone
    : (word ?? askedClue(test, messages) ?? messages.spellingScreens.wordNumber(wordNumber));
  const ownFrame = frame === 'box' ? frame : 'none';
  return (
    <Panel title={isOver ? title : spellIt} frame={ownFrame} size={size}>
      <Fill justifyContent="center" flexBasis={1} flexShrink={0}>
        {(space) => <LargeText text={text} space={space} color={isOver ? COLOUR.good : COLOUR.accent} />}
      </Fill>
      {advice && <Paragraph text={advice} width={insideOf(size, ownFrame).columns} shrinks isCentred />}
    </Panel>
  );
}

function adviceOn({ isOver, isSpoken, clue, wordNumber }: ClassTest, messages: Messages): string | undefined {
  const { test } = messages.roomScreens;
  if (isOver) return test.marksAreKept;
  if (isSpoken) return test.listen;
  return clue ? undefined : test.readAloud(wordNumber);
}

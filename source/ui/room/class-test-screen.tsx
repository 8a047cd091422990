import type { ReactElement } from 'react';
import type { ClassTest } from '../../match/snapshot.ts';
import { wordNumberText } from '../../messages/board.ts';
import type { Messages } from '../../messages/catalog.ts';
import { Fill } from '../components/fill.tsx';
import { LargeText } from '../components/large-text.tsx';
import { type Frame, insideOf, Panel } from '../components/panel.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { useMessages } from '../messages.ts';
import type { RoomProps } from '../props.ts';
import { COLOUR, playerColour } from '../theme.ts';
import { betweenGames, offered } from './actions.ts';
import { RoomLayout } from './room-layout.tsx';
import { type Item, Roster } from './roster.tsx';

/** The width that a pupil's name would like. */
const NAME_WIDTH = 14;
/** In a larger class, bars would crowd names out. */
const MOST_BARS = 40;

/** The host's screen in a test, which the whole class may be able to see. */
export function ClassTestScreen(props: RoomProps<ClassTest>): ReactElement {
  const { snapshot, screen, onPause } = props;
  const { pupils, isOver, wordNumber, wordCount } = screen;
  const messages = useMessages();
  const { test, lobby, notAnswered } = messages.roomScreens;
  const hasMarks = pupils.some(({ mark }) => mark !== undefined);
  // Someone who has dropped out would lose the mark too.
  const late = pupils.filter(({ hasAnswered }) => !hasAnswered).length;
  const actions = isOver
    ? [
        ...offered(props, 'marks', messages, hasMarks ? undefined : test.showsMarks),
        ...betweenGames(props, messages),
      ]
    : [
        ...offered(props, 'next', messages, late > 0 ? notAnswered(late) : undefined),
        ...offered(props, 'say', messages),
        ...offered(props, 'show', messages, screen.word ? undefined : test.showsWord),
      ];

  const items = pupils.map(({ name, isAway, hasAnswered, mark }, seat): Item => {
    if (isOver)
      return {
        name,
        color: playerColour(seat),
        ...(mark !== undefined && {
          share: pupils.length > MOST_BARS ? undefined : mark / wordCount,
          figure: mark,
        }),
      };
    // A tick would be read as a mark.
    if (hasAnswered) return { lead: '●', name, color: COLOUR.accent };
    return isAway
      ? { lead: '○', name, color: COLOUR.quiet, rank: 1 }
      : { lead: '…', name, color: COLOUR.note, rank: 2 };
  });
  const answered = test.answered(pupils.length - late, pupils.length);
  return (
    <RoomLayout
      key={wordNumber}
      snapshot={snapshot}
      aside={isOver ? test.finished : wordNumberText(screen, messages)}
      actions={actions}
      onEscape={onPause}
    >
      {({ columns, rows }, frame) => {
        if (isOver && !hasMarks && frame !== 'box')
          return <WordInPlay test={screen} size={{ columns, rows }} frame="none" />;
        const wanted = 2 + Math.ceil(pupils.length / Math.floor(columns / NAME_WIDTH));
        const lower = hasMarks ? rows : Math.round(Math.max(rows * 0.3, Math.min(wanted, rows * 0.55)));
        return (
          <>
            {!hasMarks && (
              <WordInPlay
                test={screen}
                size={{ columns, rows: rows - lower }}
                frame={frame === 'box' ? frame : 'none'}
              />
            )}
            <Roster
              title={hasMarks ? test.marksOutOf(wordCount) : isOver ? lobby.players : answered}
              items={items}
              size={{ columns, rows: lower }}
              frame={frame}
            />
          </>
        );
      }}
    </RoomLayout>
  );
}

type WordProps = { readonly test: ClassTest; readonly size: Size; readonly frame: Frame };

function WordInPlay({ test, size, frame }: WordProps): ReactElement {
  const { isOver, wordNumber, clue, word } = test;
  const messages = useMessages();
  const { title, spellIt, allDone } = messages.roomScreens.test;
  const advice = adviceOn(test, messages);
  const text = isOver ? allDone : (word ?? clue ?? messages.spellingScreens.wordNumber(wordNumber));
  return (
    <Panel title={isOver ? title : spellIt} frame={frame} size={size}>
      <Fill justifyContent="center" flexBasis={1} flexShrink={0}>
        {(space) => <LargeText text={text} space={space} color={isOver ? COLOUR.good : COLOUR.accent} />}
      </Fill>
      {advice && <Paragraph text={advice} width={insideOf(size, frame).columns} shrinks isCentred />}
    </Panel>
  );
}

function adviceOn({ isOver, isSpoken, clue, wordNumber }: ClassTest, messages: Messages): string | undefined {
  const { test } = messages.roomScreens;
  if (isOver) return test.marksAreKept;
  if (isSpoken) return test.listen;
  return clue ? undefined : test.readAloud(wordNumber);
}

import type { ReactElement } from 'react';
import type { ClassTest } from '../../match/snapshot.ts';
import { wordNumberText } from '../../messages/board.ts';
import { LargeText } from '../components/large-text.tsx';
import { type Frame, insideOf, Panel } from '../components/panel.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import type { RoomProps } from '../props.ts';
import { linesOf } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';
import { betweenGames, offered, warningOfLate } from './actions.ts';
import { type Item, Roster } from './roster.tsx';
import { Stage } from './stage.tsx';

/** The width that a pupil's name would like. */
const NAME_WIDTH = 14;
/** In a larger class, bars would crowd names out. */
const MOST_BARS = 40;
const SHOWS_WORD = 'Everyone who can see this screen will see the word.';
const SHOWS_MARKS = 'Everyone who can see this screen will see the marks.';

/** The host's screen in a test, which the whole class may be able to see. */
export function ClassTestScreen(props: RoomProps<ClassTest>): ReactElement {
  const { snapshot, screen, onPause } = props;
  const { pupils, isOver, wordNumber, wordCount } = screen;
  const hasMarks = pupils.some(({ mark }) => mark !== undefined);
  // Someone who has dropped out would lose the mark too.
  const late = pupils.filter(({ hasAnswered }) => !hasAnswered).length;
  const actions = isOver
    ? [...offered(props, 'marks', hasMarks ? undefined : SHOWS_MARKS), ...betweenGames(props)]
    : [
        ...offered(props, 'next', warningOfLate(late, 'answered')),
        ...offered(props, 'say'),
        ...offered(props, 'show', screen.word ? undefined : SHOWS_WORD),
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
  const answered = `${pupils.length - late} of ${pupils.length} answered`;
  return (
    <Stage
      key={wordNumber}
      snapshot={snapshot}
      aside={isOver ? 'Finished' : wordNumberText(screen)}
      actions={actions}
      onEscape={onPause}
    >
      {({ columns, rows }, frame) => {
        const wanted = 2 + Math.ceil(pupils.length / Math.floor(columns / NAME_WIDTH));
        const lower = hasMarks ? rows : Math.round(Math.max(rows * 0.3, Math.min(wanted, rows * 0.55)));
        return (
          <>
            {!hasMarks && (
              <Question
                test={screen}
                size={{ columns, rows: rows - lower }}
                frame={frame === 'box' ? frame : 'none'}
              />
            )}
            <Roster
              title={hasMarks ? `Marks out of ${wordCount}` : isOver ? 'Players' : answered}
              items={items}
              size={{ columns, rows: lower }}
              frame={frame}
            />
          </>
        );
      }}
    </Stage>
  );
}

type QuestionProps = { readonly test: ClassTest; readonly size: Size; readonly frame: Frame };

function Question({ test, size, frame }: QuestionProps): ReactElement {
  const { isOver, wordNumber, clue, word } = test;
  const { columns, rows } = insideOf(size, frame);
  const advice = adviceOn(test);
  const adviceRows = advice ? linesOf(advice, columns, rows - 1).length : 0;
  return (
    <Panel
      title={isOver ? 'Test' : 'Spell it'}
      frame={frame}
      size={size}
      justifyContent="space-evenly"
      alignItems="center"
    >
      <LargeText
        text={isOver ? 'All done' : (word ?? clue ?? `Word ${wordNumber}`)}
        room={{ columns, rows: rows - adviceRows }}
        color={isOver ? COLOUR.good : COLOUR.accent}
      />
      {advice && <Paragraph text={advice} width={columns} mostRows={adviceRows} isCentred />}
    </Panel>
  );
}

function adviceOn({ isOver, isSpoken, clue, wordNumber }: ClassTest): string | undefined {
  if (isOver) return 'The marks are kept under Report in the menu, which can save a spreadsheet.';
  if (isSpoken) return 'Listen to the word.';
  return clue ? undefined : `Read word ${wordNumber} of your list aloud.`;
}

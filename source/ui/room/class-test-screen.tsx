import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { ClassTest } from '../../match/snapshot.ts';
import { plural } from '../../messages/phrasing.ts';
import { LargeText, rowsForLargeText } from '../components/large-text.tsx';
import { type Frame, insideOf, Panel } from '../components/panel.tsx';
import { type Size, useDisplay } from '../display.ts';
import { COLOUR } from '../theme.ts';
import { betweenGames, offered } from './actions.ts';
import type { RoomProps } from './props.ts';
import { type Item, Roster, seatColour } from './roster.tsx';
import { Stage } from './stage.tsx';

/** The width that a pupil's name would like. */
const NAME_WIDTH = 14;
/** In a larger class, bars would crowd names out. */
const MOST_BARS = 40;

/** The host's screen in a test, which the whole class may be able to see. */
export function ClassTestScreen(props: RoomProps<ClassTest>): ReactElement {
  const { snapshot, screen, onPause } = props;
  const { pupils, isOver, wordNumber, wordCount } = screen;
  const hasMarks = pupils.some(({ mark }) => mark !== undefined);
  const late = pupils.filter(({ hasAnswered, isAway }) => !hasAnswered && !isAway).length;
  const actions = isOver
    ? [
        ...offered(
          props,
          'marks',
          hasMarks ? undefined : 'Everyone who can see this screen will see the marks.',
        ),
        ...betweenGames(props),
      ]
    : [
        ...offered(
          props,
          'next',
          late > 0 ? `${plural(late, 'player has', 'players have')} not answered.` : undefined,
        ),
        ...offered(props, 'say'),
      ];

  const items = pupils.map(({ name, isAway, hasAnswered, mark }, seat): Item => {
    if (isOver)
      return {
        name,
        color: seatColour(seat),
        ...(mark !== undefined && {
          share: pupils.length > MOST_BARS ? undefined : mark / wordCount,
          figure: mark,
        }),
      };
    if (hasAnswered) return { lead: '✓', name, color: COLOUR.good };
    return isAway
      ? { lead: '○', name, color: COLOUR.quiet, rank: 1 }
      : { lead: '…', name, color: COLOUR.note, rank: 2 };
  });
  const answered = `${pupils.filter(({ hasAnswered }) => hasAnswered).length} of ${pupils.length} answered`;
  return (
    <Stage
      key={wordNumber}
      snapshot={snapshot}
      aside={isOver ? plural(wordCount, 'word') : `Word ${wordNumber} of ${wordCount}`}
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
              empty="Nobody has come yet."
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

function Question({
  test: { isOver, wordNumber, clue, isSpoken },
  size,
  frame,
}: QuestionProps): ReactElement {
  const { isAscii } = useDisplay();
  const { columns, rows } = insideOf(size, frame);

  const clueRoom = { columns, rows: Math.max(1, Math.min(rows - 4, Math.floor(rows * 0.6))) };
  const text = isOver ? undefined : clue;
  const left = text
    ? Math.min(8, rows - rowsForLargeText(text, clueRoom, isAscii) - 2 * Number(rows > 8))
    : rows;
  return (
    <Panel
      title={isOver ? 'Finished' : isSpoken ? 'Listen, then spell it' : 'Spell it'}
      frame={frame}
      width={size.columns}
      height={size.rows}
    >
      <Box flexDirection="column" flexGrow={1} justifyContent="space-evenly">
        <LargeText
          text={isOver ? 'All done' : `Word ${wordNumber}`}
          room={{ columns, rows: left }}
          color={isOver ? COLOUR.good : COLOUR.accent}
        />
        {text && <LargeText text={text} room={clueRoom} />}
      </Box>
    </Panel>
  );
}

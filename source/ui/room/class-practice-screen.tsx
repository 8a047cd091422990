import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { ClassPractice } from '../../match/snapshot.ts';
import { KEYS } from '../../terminal/key-decoder.ts';
import { insideOf } from '../components/panel.tsx';
import { useControlKey } from '../display.ts';
import { useMessages } from '../messages.ts';
import type { RoomProps } from '../props.ts';
import { COLOUR, playerColour } from '../theme.ts';
import { betweenGames, offered } from './actions.ts';
import { RoomLayout } from './room-layout.tsx';
import { type Item, Roster } from './roster.tsx';

/** Shows the host who is where in a practice, and which words are hard. */
export function ClassPracticeScreen(props: RoomProps<ClassPractice>): ReactElement {
  const { snapshot, screen, onPause } = props;
  const messages = useMessages();
  const { practice, people, notFinished } = messages.roomScreens;
  const pupils = screen.pupils.map(
    ({ name, isAway, done, total }, seat): Item => ({
      name,
      color: isAway ? COLOUR.quiet : playerColour(seat),
      share: total > 0 ? done / total : 1,
      note: practice.toGo(total - done),
      rank: Number(done < total),
      ...(isAway && { note: people.away, noteColor: COLOUR.quiet }),
      ...(done >= total && { note: '✓', noteColor: COLOUR.good }),
    }),
  );
  const hardest = screen.hardest.map(
    ({ word, misses }): Item => ({
      name: word,
      color: COLOUR.bad,
      share: misses / (screen.hardest[0]?.misses ?? 1),
      figure: misses,
    }),
  );
  const busy = screen.pupils.filter(({ done, total }) => done < total).length;
  // These are answers, and the class may be able to see this screen.
  const [isAsked, setAsked] = useState(false);
  useControlKey(KEYS.reveal, () => setAsked(!isAsked));
  const areSecret = busy > 0 && !screen.isOver;
  const isHidden = areSecret && !isAsked;
  const warning = busy > 0 ? notFinished(busy) : undefined;
  const { showWords, hideWords, menu } = messages.keys;
  return (
    <RoomLayout
      snapshot={snapshot}
      aside={practice.finished(pupils.length - busy, pupils.length)}
      actions={screen.isOver ? betweenGames(props, messages) : offered(props, 'end', messages, warning)}
      keys={
        areSecret
          ? [
              ['ctrl+r', isHidden ? showWords : hideWords],
              ['esc', menu],
            ]
          : undefined
      }
      onEscape={onPause}
    >
      {({ columns, rows }, frame) => {
        const isBeside = frame === 'box';
        const side = isBeside
          ? { columns: Math.max(26, Math.round(columns * 0.28)), rows }
          : { columns, rows: Math.max(2, Math.floor(rows / 3)) };
        const rest = isBeside
          ? { columns: columns - side.columns, rows }
          : { columns, rows: rows - side.rows };
        return (
          <Box flexDirection={isBeside ? 'row' : 'column'}>
            <Roster title={practice.wordsDone} items={pupils} size={rest} frame={frame} />
            <Roster
              title={practice.missedMost}
              items={isHidden ? [] : hardest.slice(0, insideOf(side, frame).rows)}
              empty={isHidden ? practice.hidden : practice.noMisses}
              size={side}
              frame={frame}
            />
          </Box>
        );
      }}
    </RoomLayout>
  );
}

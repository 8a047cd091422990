import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { ClassPractice } from '../../match/snapshot.ts';
import { KEYS } from '../../terminal/key-decoder.ts';
import { insideOf } from '../components/panel.tsx';
import { useControlKey } from '../display.ts';
import type { RoomProps } from '../props.ts';
import { COLOUR, playerColour } from '../theme.ts';
import { betweenGames, offered, warningOfLate } from './actions.ts';
import { type Item, Roster } from './roster.tsx';
import { MENU, Stage } from './stage.tsx';

/** The host's screen while each guest practises: who is where, and which words are hard. */
export function ClassPracticeScreen(props: RoomProps<ClassPractice>): ReactElement {
  const { snapshot, screen, onPause } = props;
  const pupils = screen.pupils.map(
    ({ name, isAway, done, total }, seat): Item => ({
      name,
      color: isAway ? COLOUR.quiet : playerColour(seat),
      share: total > 0 ? done / total : 1,
      note: `${total - done} to go`,
      rank: Number(done < total),
      ...(isAway && { note: 'away', noteColor: COLOUR.quiet }),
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
  return (
    <Stage
      snapshot={snapshot}
      aside={`${pupils.length - busy} of ${pupils.length} finished`}
      actions={screen.isOver ? betweenGames(props) : offered(props, 'end', warningOfLate(busy, 'finished'))}
      keys={areSecret ? [['ctrl+r', isHidden ? 'show words' : 'hide words'], MENU] : undefined}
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
            <Roster title="Words done" items={pupils} size={rest} frame={frame} />
            <Roster
              title="Missed most"
              items={isHidden ? [] : hardest.slice(0, insideOf(side, frame).rows)}
              empty={isHidden ? 'Hidden until the end.' : 'None so far.'}
              size={side}
              frame={frame}
            />
          </Box>
        );
      }}
    </Stage>
  );
}

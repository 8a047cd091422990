import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Race, Racer } from '../../match/snapshot.ts';
import { clueOf, lengthText } from '../../messages/board.ts';
import { isProgressLive, settingText, shareOf } from '../../messages/race.ts';
import { revealText } from '../../messages/results.ts';
import { Figures } from '../components/figures.tsx';
import { LargeText, rowsForLargeText } from '../components/large-text.tsx';
import { type Frame, insideOf, Panel } from '../components/panel.tsx';
import { type Size, useDisplay } from '../display.ts';
import { cut } from '../text.ts';
import { COLOUR, PAINT, playerColour } from '../theme.ts';
import type { Face } from '../tiles/face.ts';
import { lookFor, shapesOf } from '../tiles/looks.ts';
import { TileRow } from '../tiles/tile-row.tsx';
import { CROWD, type Item, Roster } from './roster.tsx';

type Props = { readonly race: Race; readonly size: Size; readonly frame: Frame };
export type PanelsProps = Omit<Props, 'size'> & { readonly room: Size };

/** The width that a line of the scoreboard would like. */
const SCORE_WIDTH = 24;
/** With this many, one can be spared to keep the tiles off the panel's title. */
const ROWS_FOR_A_MARGIN = 10;

/** The three panels, for a crowd. The more players there are, the more room their scores get. */
export function CrowdPanels({ race, room: { columns, rows }, frame }: PanelsProps): ReactElement {
  const isBeside = frame === 'box';
  const hasSide = isBeside && race.phase !== 'setting';
  const side = hasSide ? Math.max(21, Math.round(columns * (race.racers.length > 8 ? 0.22 : 0.36))) : 0;
  const wanted = 2 + Math.ceil(race.racers.length / Math.floor((columns - side) / SCORE_WIDTH));
  const lower = Math.round(Math.max(rows * 0.4, Math.min(wanted, rows * 0.58)));
  const below = !isBeside && race.phase === 'shown' ? Math.floor(lower / 2) : 0;
  return (
    <>
      <Word race={race} size={{ columns, rows: rows - lower }} frame={isBeside ? frame : 'none'} />
      <Box flexDirection={isBeside ? 'row' : 'column'}>
        <Scores race={race} size={{ columns: columns - side, rows: lower - below }} frame={frame} />
        {hasSide && <Letters race={race} size={{ columns: side, rows: lower }} frame={frame} />}
        {below > 0 && <Letters race={race} size={{ columns, rows: below }} frame={frame} />}
      </Box>
    </>
  );
}

export function wordTitle({ setter }: Race): string {
  return setter ? `${setter}'s word` : 'Word';
}

function Word({ race, size, frame }: Props): ReactElement {
  const { phase, tiles, word } = race;
  const clue = clueOf(race) ?? '';
  const { isAscii } = useDisplay();
  const inside = insideOf(size, frame);
  const faces = tiles.map(
    (tile): Face =>
      tile.kind === 'hidden'
        ? {}
        : { text: tile.text, fill: tile.kind === 'letter' ? PAINT.good : undefined },
  );
  const clueRoom = { columns: inside.columns, rows: Math.max(1, Math.floor(inside.rows * 0.4)) };
  const clueRows = clue ? rowsForLargeText(clue, clueRoom, isAscii) : 0;
  const shapes = shapesOf(faces, isAscii);
  const aside = word ? cut(revealText(word), inside.columns / 2) : lengthText(tiles);
  const margin = Number(inside.rows >= ROWS_FOR_A_MARGIN);
  const look = lookFor(faces, shapes, { ...inside, rows: inside.rows - clueRows - margin });
  return (
    <Panel
      title={wordTitle(race)}
      aside={phase === 'setting' ? '' : aside}
      frame={frame}
      size={size}
      justifyContent="center"
      paddingTop={margin}
    >
      {phase === 'setting' ? (
        <LargeText
          text={settingText(race)}
          room={{ ...inside, rows: Math.min(inside.rows, 8) }}
          color={COLOUR.accent}
        />
      ) : (
        <TileRow faces={faces} look={{ ...look, below: Math.min(1, look.below) }} />
      )}
      {clue && <LargeText text={clue} room={clueRoom} />}
    </Panel>
  );
}

/** Each player's place, how far they are with this word, and their score. */
export function Scores({ race, size, frame }: Props): ReactElement {
  const items = race.racers.map(
    (racer): Item => ({
      lead: `${racer.place}.`,
      name: racer.name,
      color: racer.isAway ? COLOUR.quiet : playerColour(racer.seat),
      figure: racer.score,
      isMarked: racer.isYou,
      share: shareOf(racer, race),
      ...noteOn(racer, race),
    }),
  );
  return <Roster title="Scoreboard" items={items} size={size} frame={frame} />;
}

function noteOn({ state, isAway, points, guessesUsed }: Racer, race: Race): Partial<Item> {
  const { phase, guessLimit, racers } = race;
  if (phase === 'over' || phase === 'setting') return {};
  if (state === 'found') return { note: racers.length > CROWD ? '✓' : `✓+${points}`, noteColor: COLOUR.good };
  if (state === 'setter') return { note: phase === 'shown' ? `+${points}` : 'set', noteColor: COLOUR.note };
  if (isAway) return { note: 'away', noteColor: COLOUR.quiet };
  if (state === 'out' || phase === 'shown') return { note: '✗', noteColor: COLOUR.bad };
  return isProgressLive(race) ? { note: `${guessLimit - guessesUsed} left` } : {};
}

/** Letters would help whoever is still guessing, so until the word is shown there is only a count. */
function Letters({ race: { phase, tried, racers }, size, frame }: Props): ReactElement {
  const inside = insideOf(size, frame);
  if (phase === 'guessing') {
    const count = (wanted: Racer['state']): number => racers.filter(({ state }) => state === wanted).length;
    const figures = [
      { value: count('found'), label: 'found', color: COLOUR.good },
      { value: count('guessing'), label: 'to go' },
    ];
    return (
      <Panel title="The room" frame={frame} size={size} justifyContent="center">
        <Figures figures={figures} room={{ ...inside, rows: Math.min(inside.rows, 8) }} />
      </Panel>
    );
  }
  const items = tried.map(
    ({ letter, count, isHit }): Item => ({
      lead: isHit ? '✓' : '✗',
      name: letter,
      color: isHit ? COLOUR.good : COLOUR.bad,
      figure: count,
    }),
  );
  return <Roster title="Guessed letters" items={items} empty="None." size={size} frame={frame} />;
}

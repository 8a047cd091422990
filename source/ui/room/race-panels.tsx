import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Race, Racer } from '../../match/snapshot.ts';
import { clueOf, lengthText } from '../../messages/board.ts';
import type { Messages } from '../../messages/catalog.ts';
import { displayName } from '../../messages/names.ts';
import { isProgressLive, settingText, shareOf } from '../../messages/race.ts';
import { Figures } from '../components/figures.tsx';
import { Fill } from '../components/fill.tsx';
import { LargeText } from '../components/large-text.tsx';
import { type Frame, insideOf, Panel } from '../components/panel.tsx';
import { type Size, useDisplay } from '../display.ts';
import { useMessages } from '../messages.ts';
import { cut } from '../text.ts';
import { COLOUR, PAINT, playerColour } from '../theme.ts';
import type { Face } from '../tiles/face.ts';
import { lookFor, shapesOf } from '../tiles/looks.ts';
import { TileRow } from '../tiles/tile-row.tsx';
import { CROWD, type Item, Roster } from './roster.tsx';

type Props = { readonly race: Race; readonly size: Size; readonly frame: Frame };
export type PanelsProps = Omit<Props, 'size'> & { readonly space: Size };

/** A line of the scoreboard reads well at this width. */
const SCORE_WIDTH = 24;
/** With this many rows, one can be spared to keep the tiles off the panel's title. */
const ROWS_FOR_A_MARGIN = 10;

/** Draws the three panels for a screen that everyone can see. The more players there are, the more space their scores get. */
export function CrowdPanels({ race, space: { columns, rows }, frame }: PanelsProps): ReactElement {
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

export function wordTitle({ setter }: Race, messages: Messages): string {
  const { word, wordOf } = messages.roomScreens.race;
  return setter ? wordOf(displayName(setter, messages)) : word;
}

function Word({ race, size, frame }: Props): ReactElement {
  const { phase, tiles, word } = race;
  const messages = useMessages();
  const inside = insideOf(size, frame);
  const panel = { title: wordTitle(race, messages), frame, size };
  if (phase === 'setting') {
    const space = { ...inside, rows: Math.min(inside.rows, 8) };
    return (
      <Panel {...panel} justifyContent="center">
        <LargeText text={settingText(race, messages)} space={space} color={COLOUR.accent} />
      </Panel>
    );
  }
  const clue = clueOf(race, messages);
  const aside = word ? cut(messages.results.reveal(word), inside.columns / 2) : lengthText(tiles, messages);
  return (
    <Panel {...panel} aside={aside} paddingTop={Number(inside.rows >= ROWS_FOR_A_MARGIN)}>
      <Fill justifyContent="center">{(space) => <Tiles race={race} space={space} />}</Fill>
      {clue && (
        <LargeText text={clue} space={{ ...inside, rows: Math.max(1, Math.floor(inside.rows * 0.4)) }} />
      )}
    </Panel>
  );
}

function Tiles({ race, space }: Omit<PanelsProps, 'frame'>): ReactElement {
  const { isAscii } = useDisplay();
  const faces = race.tiles.map(
    (tile): Face =>
      tile.kind === 'hidden'
        ? {}
        : { text: tile.text, fill: tile.kind === 'letter' ? PAINT.good : undefined },
  );
  const look = lookFor(faces, shapesOf(faces, isAscii), space);
  return <TileRow faces={faces} look={{ ...look, below: Math.min(1, look.below) }} />;
}

/** Lists each player's place, how far they are with this word, and their score. */
export function Scores({ race, size, frame }: Props): ReactElement {
  const messages = useMessages();
  const items = race.racers.map(
    (racer): Item => ({
      lead: `${racer.place}.`,
      name: displayName(racer.name, messages),
      color: racer.isAway ? COLOUR.quiet : playerColour(racer.seat),
      figure: racer.score,
      isMarked: racer.isYou,
      share: shareOf(racer, race),
      ...noteOn(racer, race, messages),
    }),
  );
  return <Roster title={messages.roomScreens.race.scoreboard} items={items} size={size} frame={frame} />;
}

function noteOn(racer: Racer, race: Race, { roomScreens }: Messages): Partial<Item> {
  const { state, isAway, points, guessesUsed } = racer;
  const { phase, guessLimit, racers } = race;
  const isShown = phase === 'shown';
  if (phase === 'over' || phase === 'setting') return {};
  if (state === 'found') return { note: racers.length > CROWD ? '✓' : `✓+${points}`, noteColor: COLOUR.good };
  if (state === 'setter')
    return { note: isShown ? `+${points}` : roomScreens.race.set, noteColor: COLOUR.note };
  if (isAway) return { note: roomScreens.people.away, noteColor: COLOUR.quiet };
  if (state === 'out' || isShown) return { note: '✗', noteColor: COLOUR.bad };
  return isProgressLive(race) ? { note: roomScreens.race.guessesLeft(guessLimit - guessesUsed) } : {};
}

/** Letters would help whoever is still guessing, so until the word is shown there is only a count. */
function Letters({ race: { phase, tried, racers }, size, frame }: Props): ReactElement {
  const inside = insideOf(size, frame);
  const { found, toGo, theRoom, letters, noLetters } = useMessages().roomScreens.race;
  if (phase === 'guessing') {
    const count = (wanted: Racer['state']): number => racers.filter(({ state }) => state === wanted).length;
    const figures = [
      { value: count('found'), label: found, color: COLOUR.good },
      { value: count('guessing'), label: toGo },
    ];
    return (
      <Panel title={theRoom} frame={frame} size={size} justifyContent="center">
        <Figures figures={figures} space={{ ...inside, rows: Math.min(inside.rows, 8) }} />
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
  return <Roster title={letters} items={items} empty={noLetters} size={size} frame={frame} />;
}

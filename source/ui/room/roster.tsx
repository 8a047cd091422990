import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { Bar } from '../components/bar.tsx';
import { type Frame, insideOf, Panel } from '../components/panel.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { useMessages } from '../messages.ts';
import { cut, widest } from '../text.ts';
import { COLOUR } from '../theme.ts';

/** These are the parts of one row, from left to right. */
export type Item = {
  readonly lead?: string;
  readonly name: string;
  readonly color?: string;
  /** It is drawn as a bar, and goes from 0 to 1. */
  readonly share?: number;
  /** It stands beside the bar if there is space. Otherwise one with a colour takes the bar's place. */
  readonly note?: string;
  readonly noteColor?: string;
  readonly figure?: string | number;
  /** It marks the viewer, or whoever is selected, who is always in sight. */
  readonly isMarked?: boolean;
  /** When not all fit, those of the highest rank are shown. */
  readonly rank?: number;
};

type Props = {
  readonly title: string;
  readonly aside?: string;
  readonly items: readonly Item[];
  readonly size: Size;
  readonly frame: Frame;
  /** It is shown when there are no items. */
  readonly empty?: string;
};

/** Each width includes the gap between that part and the name. */
type Widths = { lead: number; name: number; middle: number; note: number; figure: number };
type Grid = { across: number; down: number; isCards: boolean; widths: Widths };

/** With more people than this, each row is kept plainer. */
export const CROWD = 12;
const GAP = 2;
/** A card needs this much around its text. */
const CARD: Size = { columns: 4, rows: 3 };
/** Names are cut to the first if that brings everyone into sight, and otherwise only to the second. */
const SHORTEST_NAME = { forAll: 6, forSome: 9 };
const NARROWEST_CARD = 10;
const BAR = { least: 4, beside: 7, most: 60 };

/** Lists 3 or 100 people or words: as cards while they fit, and then as rows in ever more columns. */
export function Roster({ title, aside, items, size, frame, empty }: Props): ReactElement {
  const { people } = useMessages().roomScreens;
  const inside = insideOf(size, frame);
  const { across, down, isCards, widths } = gridFor(items, inside);
  const shown = foremost(items, across * down);
  const more = shown.length < items.length ? people.more(items.length - shown.length) : '';
  const both = [aside, more].filter(Boolean).join(' · ');
  const columns = Array.from({ length: across }, (_, column) =>
    shown.slice(column * down, (column + 1) * down),
  );
  return (
    <Panel
      title={title}
      aside={stringWidth(title + both) + 4 <= inside.columns ? both : more}
      frame={frame}
      size={size}
    >
      <Box height={inside.rows} justifyContent="center" alignItems="center">
        {items.length === 0 && (
          <Paragraph text={empty ?? people.nobody} width={inside.columns} isCentred color={COLOUR.quiet} />
        )}
        <Box columnGap={isCards ? 1 : GAP} flexShrink={0}>
          {columns.map((column, place) => (
            <Box key={place} flexDirection="column">
              {column.map((item, row) => (
                <Box
                  key={`${row} ${isCards}`}
                  {...(isCards && {
                    borderStyle: 'round',
                    borderColor: item.color ?? COLOUR.quiet,
                    paddingX: 1,
                  })}
                >
                  <RosterRow item={item} widths={widths} isInCrowd={items.length > CROWD} />
                </Box>
              ))}
            </Box>
          ))}
        </Box>
      </Box>
    </Panel>
  );
}

/** Says whether a roster of this size would show every item, with its name whole. */
export function holdsWhole(items: readonly Item[], size: Size, frame: Frame): boolean {
  const { across, down, widths } = gridFor(items, insideOf(size, frame));
  return across * down >= items.length && widths.name >= widest(items.map(({ name }) => name));
}

type RowProps = { readonly item: Item; readonly widths: Widths; readonly isInCrowd: boolean };

/** A row is one text, since each box costs Ink time. A crowd's names are easier to read in one colour. */
function RosterRow({ item, widths, isInCrowd }: RowProps): ReactElement {
  const { lead = '', color, share, note = '', noteColor, figure = '', isMarked } = item;
  const name = cut(item.name, widths.name);
  const isQuiet = color === COLOUR.quiet;
  const isBold = isMarked || !(isInCrowd || isQuiet);
  const isColoured = isMarked || isQuiet || !isInCrowd;
  const { hasBar, noteWidth } = middleOf(item, widths);
  const padding = ' '.repeat(widths.name - stringWidth(name) + Number(hasBar));
  return (
    <Text>
      {widths.lead > 0 && <Text color={color}>{`${lead} `.padStart(widths.lead)}</Text>}
      <Text bold={isBold} color={isColoured ? color : undefined} inverse={isMarked}>
        {name}
      </Text>
      {share !== undefined && padding}
      {hasBar && <Bar share={share ?? 0} width={widths.middle - noteWidth - 1} color={color} />}
      {noteWidth > 0 && <Text color={noteColor ?? COLOUR.quiet}>{` ${note}`.padEnd(noteWidth)}</Text>}
      {share === undefined && padding}
      <Text bold>{`${figure}`.padStart(widths.figure)}</Text>
    </Text>
  );
}

/** Shares the middle of a row between its bar and its note. */
function middleOf({ share, noteColor }: Item, widths: Widths): { hasBar: boolean; noteWidth: number } {
  const fitsBoth = widths.middle >= widths.note + BAR.beside;
  if (share === undefined || (noteColor && !fitsBoth)) return { hasBar: false, noteWidth: widths.middle };
  return { hasBar: true, noteWidth: fitsBoth ? widths.note : 0 };
}

/** Finds the fewest columns that hold everyone, as far as there is space for them. */
function gridFor(items: readonly Item[], { columns, rows }: Size): Grid {
  const spaced = (texts: readonly (string | number | undefined)[]): number => {
    const width = widest(texts.map((text) => `${text ?? ''}`));
    return width && width + 1;
  };
  const lead = spaced(items.map((item) => item.lead));
  const note = spaced(items.map((item) => item.note));
  const figure = spaced(items.map((item) => item.figure));
  const longest = widest(items.map((item) => item.name));
  const hasBars = items.some(({ share }) => share !== undefined);
  const leastMiddle = hasBars
    ? Math.max(BAR.least, spaced(items.map((item) => item.noteColor && item.note)))
    : note;
  const fixed = lead + leastMiddle + figure;
  const grid = (across: number, most: number, isCards: boolean): Grid => {
    const margin = isCards ? CARD.columns + 1 : GAP;
    const spare = Math.floor((columns + (isCards ? 1 : GAP)) / across) - margin - fixed;
    const name = Math.max(
      1,
      Math.min(spare, isCards && !hasBars ? Math.max(longest, NARROWEST_CARD) : longest),
    );
    const middle = leastMiddle + (hasBars ? Math.max(0, Math.min(spare - name, BAR.most)) : 0);
    const down = Math.min(most, Math.ceil(items.length / across));
    return { across, down, isCards, widths: { lead, name, middle, note, figure } };
  };
  const needed = (most: number): number => Math.max(1, Math.ceil(items.length / most));

  const cardsDown = Math.floor(rows / CARD.rows);
  const cards = cardsDown > 0 && longest > 2 ? grid(needed(cardsDown), cardsDown, true) : undefined;
  if (cards && cards.widths.name >= longest && (!hasBars || cards.widths.middle >= note + BAR.beside))
    return cards;
  const mostAcross = (name: number): number =>
    Math.floor((columns + GAP) / (fixed + Math.min(longest, name) + GAP));
  const holdsAll = needed(rows) <= mostAcross(SHORTEST_NAME.forAll);
  const across = holdsAll ? needed(rows) : mostAcross(SHORTEST_NAME.forSome);
  return grid(Math.max(1, across), Math.max(0, rows), false);
}

/** Keeps so many of the highest rank, in their own order. */
function foremost(items: readonly Item[], count: number): readonly Item[] {
  if (items.length <= count) return items;
  const ranked = items.toSorted(
    (one, other) => Number(!!other.isMarked) - Number(!!one.isMarked) || (other.rank ?? 0) - (one.rank ?? 0),
  );
  const kept = new Set(ranked.slice(0, count));
  return items.filter((item) => kept.has(item));
}

import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { MenuItem } from '../../setup/destination.ts';
import { Cell } from '../components/cell.tsx';
import { Footer } from '../components/footer.tsx';
import { Label } from '../components/label.tsx';
import { List } from '../components/list.tsx';
import { useDisplay } from '../display.ts';
import { useChoice } from '../hooks/use-choice.ts';
import { useMessages } from '../messages.ts';
import { widest } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';
import { Logo } from '../tiles/logo.tsx';

type Props = {
  readonly items: readonly MenuItem[];
  /** The label where the cursor was. */
  readonly selected?: string;
  readonly onGo: (item: MenuItem) => void;
};

/** The two games come first, and stand apart in the colours of the title. */
const GAMES = 2;
const COLUMNS_FOR_DETAILS = 66;
const HEADING_COLUMNS = 8;
/** Fixed, so that nothing moves when a status arrives. */
const DETAIL_COLUMNS = 38;
const ROWS_FOR_A_TAGLINE = 28;

export function MenuScreen({ items, selected, onGo }: Props): ReactElement {
  const { columns, rows } = useDisplay().size;
  const messages = useMessages();
  const choices = items.map((item) => ({ label: item.label, choose: () => onGo(item) }));
  const place = useChoice(choices, 'down', selected);
  // A narrow window has room to describe only the selected item.
  const isWide = columns >= COLUMNS_FOR_DETAILS;
  const labelWidth = widest(items.map(({ label }) => label)) + 4;
  const detailWidth = Math.min(DETAIL_COLUMNS, columns - labelWidth - (isWide ? HEADING_COLUMNS : 0) - 4);
  const room = rows - 3 - Number(!isWide);
  const grouped = blocksOf(items);
  const blocks = items.length + grouped.length - 1 < room ? grouped : [items];
  const listRows = Math.min(room, items.length + blocks.length - 1);
  const hasTagline = rows >= ROWS_FOR_A_TAGLINE;
  const bannerRows = Math.max(1, room - listRows + 1 - (hasTagline ? 5 : 0));

  const rowOf = (item: MenuItem, isSelected: boolean): ReactElement => {
    const index = items.indexOf(item);
    const isGame = index < GAMES;
    const color = item.status ? COLOUR.note : isSelected || isGame ? undefined : COLOUR.quiet;
    return (
      <>
        <Label
          text={item.label}
          isSelected={isSelected}
          width={labelWidth}
          color={isGame ? playerColour(index) : undefined}
        />
        <Cell text={item.status ?? (isWide ? item.about : '')} width={detailWidth} color={color} />
      </>
    );
  };
  return (
    <>
      <Box
        flexDirection="column"
        width={columns}
        height={rows - 1}
        alignItems="center"
        justifyContent="center"
      >
        <Logo room={{ columns: columns - 2, rows: bannerRows }} />
        <Box height={1} flexShrink={0} />
        {hasTagline && (
          <Box marginBottom={2}>
            <Text italic color={COLOUR.quiet}>
              Find the word, one letter at a time
            </Text>
          </Box>
        )}
        <Box flexDirection="column" flexShrink={0} gap={1}>
          {blocks.map((block, row) => {
            const first = block[0] ? items.indexOf(block[0]) : 0;
            const group = block[0]?.group;
            const heading = blocks.length > 1 && group !== items[first - 1]?.group ? group : '';
            return (
              <Box key={row}>
                {isWide && (
                  <Cell text={heading?.toUpperCase() ?? ''} width={HEADING_COLUMNS} color={COLOUR.quiet} />
                )}
                <List
                  items={block}
                  selected={place - first}
                  rows={Math.min(room, block.length)}
                  onClick={(item) => onGo(item)}
                >
                  {rowOf}
                </List>
              </Box>
            );
          })}
        </Box>
        {!isWide && (
          <Cell text={items[place]?.about ?? ''} width={columns} align="center" color={COLOUR.quiet} />
        )}
      </Box>
      <Footer
        keys={[
          ['↑↓', 'move'],
          ['enter', 'choose'],
          ['?', messages.keys.allKeys],
        ]}
      />
    </>
  );
}

function blocksOf(items: readonly MenuItem[]): MenuItem[][] {
  const blocks: MenuItem[][] = [];
  items.forEach((item, place) => {
    if (place === 0 || place === GAMES || item.group !== items[place - 1]?.group) blocks.push([]);
    blocks.at(-1)?.push(item);
  });
  return blocks;
}

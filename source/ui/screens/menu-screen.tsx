import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { MenuItem } from '../../setup/destination.ts';
import { Cell } from '../components/cell.tsx';
import { Footer } from '../components/footer.tsx';
import { Label } from '../components/label.tsx';
import { List } from '../components/list.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { useDisplay } from '../display.ts';
import { useChoice } from '../hooks/use-choice.ts';
import { useMessages } from '../messages.ts';
import { widest } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';
import { Logo } from '../tiles/logo.tsx';

type Props = {
  readonly items: readonly MenuItem[];
  /** The cursor begins on the item with this label. */
  readonly selected?: string;
  readonly onGo: (item: MenuItem) => void;
};

/** The two games come first, and stand apart in the colours of the title. */
const GAMES = 2;
/** Statuses come later, and nothing must move when they do. */
const COLUMNS_FOR_A_STATUS = 38;
const ROWS_FOR_A_TAGLINE = 28;

export function MenuScreen({ items, selected, onGo }: Props): ReactElement {
  const { columns, rows } = useDisplay().size;
  const messages = useMessages();
  const choices = items.map((item) => ({ label: item.label, choose: () => onGo(item) }));
  const place = useChoice(choices, 'down', selected);
  const labelWidth = widest(items.map(({ label }) => label)) + 4;
  const headingWidth = widest(items.map(({ group }) => group)) + 3;
  const aboutWidth = widest(items.map(({ about }) => about));
  // A narrow window describes only the selected item, under the list.
  const isWide = headingWidth + labelWidth + aboutWidth + 4 <= columns;
  const detailWidth = Math.min(
    Math.max(COLUMNS_FOR_A_STATUS, aboutWidth),
    columns - labelWidth - (isWide ? headingWidth : 0) - 4,
  );
  const fitsBeside = (status = ''): boolean => stringWidth(status) <= detailWidth;
  const isAllBeside = isWide && items.every(({ status }) => fitsBeside(status));
  // Measuring would slow the start, and a description is never more than two lines.
  const aboutRows = isAllBeside
    ? 0
    : Math.ceil(widest(items.flatMap(({ about, status = '' }) => [about, status])) / columns);
  const current = items[place];
  const space = rows - 3 - aboutRows;
  const grouped = blocksOf(items);
  const blocks = items.length + grouped.length - 1 < space ? grouped : [items];
  const listRows = Math.min(space, items.length + blocks.length - 1);
  const hasTagline = rows >= ROWS_FOR_A_TAGLINE;
  const bannerRows = Math.max(1, space - listRows + 1 - (hasTagline ? 5 : 0));

  const rowOf = (item: MenuItem, isSelected: boolean): ReactElement => {
    const index = items.indexOf(item);
    const isGame = index < GAMES;
    const aboutColour = isSelected || isGame ? undefined : COLOUR.quiet;
    const status = fitsBeside(item.status) ? item.status : '●';
    return (
      <>
        <Label
          text={item.label}
          isSelected={isSelected}
          width={labelWidth}
          color={isGame ? playerColour(index) : undefined}
        />
        <Cell
          text={status ?? (isWide ? item.about : '')}
          width={detailWidth}
          color={status ? COLOUR.note : aboutColour}
        />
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
        <Logo space={{ columns: columns - 2, rows: bannerRows }} />
        <Box height={1} flexShrink={0} />
        {hasTagline && (
          <Box marginBottom={2}>
            <Text italic color={COLOUR.quiet}>
              {messages.screens.tagline}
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
                  <Cell text={heading?.toUpperCase() ?? ''} width={headingWidth} color={COLOUR.quiet} />
                )}
                <List
                  items={block}
                  selected={place - first}
                  rows={Math.min(space, block.length)}
                  onClick={(item) => onGo(item)}
                >
                  {rowOf}
                </List>
              </Box>
            );
          })}
        </Box>
        {!isAllBeside && (
          <Box height={aboutRows} flexShrink={0}>
            <Paragraph
              text={(fitsBeside(current?.status) ? current?.about : current?.status) ?? ''}
              width={columns}
              isCentred
              color={COLOUR.quiet}
            />
          </Box>
        )}
      </Box>
      <Footer
        keys={[
          ['↑↓', messages.keys.move],
          ['enter', messages.keys.choose],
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

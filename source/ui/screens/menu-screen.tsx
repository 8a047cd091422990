import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Destination } from '../../setup/destination.ts';
import type { MenuItem } from '../../setup/menu.ts';
import { Cell } from '../components/cell.tsx';
import { ChoiceList } from '../components/choice-list.tsx';
import { Footer } from '../components/footer.tsx';
import { Gap } from '../components/gap.tsx';
import { useDisplay } from '../display.ts';
import { useChoice } from '../hooks/use-choice.ts';
import { COLOUR, playerPaint } from '../theme.ts';
import { Banner } from '../tiles/banner.tsx';

type Props = { readonly items: readonly MenuItem[]; readonly onGo: (destination: Destination) => void };

const COLUMNS_FOR_DETAILS = 58;
const ROWS_FOR_A_TAGLINE = 20;
const ROWS_FOR_DOUBLE_SPACING = 38;

export function MenuScreen({ items, onGo }: Props): ReactElement {
  const { columns, rows } = useDisplay().size;
  // A narrow window has room to describe only the selected item.
  const isWide = columns >= COLUMNS_FOR_DETAILS;
  const choices = items.map(({ label, about, open }) => ({
    label,
    about: isWide ? about : undefined,
    choose: () => onGo(open()),
  }));
  const selected = useChoice(choices);
  const bannerRows = Math.max(1, rows - items.length - 6);
  return (
    <>
      <Box
        flexDirection="column"
        width={columns}
        height={rows - 1}
        alignItems="center"
        justifyContent="center"
      >
        <Banner
          text="WORDGUESS"
          fill={(place) => playerPaint(place < 4 ? 0 : 1)}
          room={{ columns: columns - 2, rows: bannerRows }}
        />
        <Gap />
        {rows >= ROWS_FOR_A_TAGLINE && (
          <Box marginBottom={Math.floor(rows / ROWS_FOR_A_TAGLINE)}>
            <Text italic color={COLOUR.quiet}>
              Find the word, one letter at a time
            </Text>
          </Box>
        )}
        <ChoiceList
          choices={choices}
          selected={selected}
          rows={rows - 3}
          gap={rows >= ROWS_FOR_DOUBLE_SPACING ? 1 : 0}
        />
        {!isWide && (
          <Cell text={items[selected]?.about ?? ''} width={columns} align="center" color={COLOUR.quiet} />
        )}
      </Box>
      <Footer
        keys={[
          ['↑↓', 'move'],
          ['enter', 'choose'],
        ]}
      />
    </>
  );
}

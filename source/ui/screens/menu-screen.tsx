import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Destination } from '../../setup/destination.ts';
import type { MenuItem } from '../../setup/menu.ts';
import { ChoiceList, useChoice } from '../components/choices.tsx';
import { Footer } from '../components/footer.tsx';
import { Lines } from '../components/lines.tsx';
import { tileLines } from '../components/tiles.ts';
import { useDisplay } from '../display.ts';
import { BLANK, centred, gap, span } from '../line.ts';
import { playerStyle, QUIET } from '../theme.ts';

type Props = { readonly items: readonly MenuItem[]; readonly onGo: (destination: Destination) => void };

const TITLE = [...'WORDGUESS'].map((text, place) => ({
  text,
  isLetter: true,
  style: playerStyle(place < 4 ? 0 : 1).bold,
}));
const LABEL_WIDTH = 15;
const COLUMNS_FOR_DETAILS = 56;

export function MenuScreen({ items, onGo }: Props): ReactElement {
  const { columns, rows } = useDisplay().size;
  const choices = items.map((item) => ({ ...item, choose: () => onGo(item.open()) }));
  const selected = useChoice(choices);

  // A narrow window has room to describe only the selected item.
  const isWide = columns >= COLUMNS_FOR_DETAILS;
  const about = isWide ? [] : [[span(items[selected]?.about ?? '', QUIET)]];
  const spare = rows - 1 - items.length - about.length;
  const tagline = spare >= 8 ? [[span('Find the word, one letter at a time', QUIET)], BLANK] : [];
  const title = [...tileLines(TITLE, columns, spare), ...tagline];
  const below = isWide || spare <= title.length ? about : [BLANK, ...about];
  return (
    <>
      <Box flexDirection="column" flexGrow={1} justifyContent="center">
        <Lines lines={title.map((line) => centred(line, columns))} />
        <Box justifyContent="center">
          <ChoiceList
            items={choices}
            selected={selected}
            rows={rows - 1 - title.length - below.length}
            detail={
              isWide ? (item) => [gap(LABEL_WIDTH - item.label.length), span(item.about, QUIET)] : undefined
            }
          />
        </Box>
        <Lines lines={below.map((line) => centred(line, columns))} />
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

import { Box, Text } from 'ink';
import { expect, test } from 'vitest';
import { Scroller } from '../../../source/ui/components/scroller.tsx';
import { openScreen } from '../../support/app.tsx';
import { DOWN, UP } from '../../support/keys.ts';

const PAGE_DOWN = '\x1b[6~';

const open = (children, props) =>
  openScreen(
    <Box height={4} flexDirection="column">
      <Scroller {...props}>{children}</Scroller>
    </Box>,
    { columns: 16, rows: 4 },
  );
const linesOf = (frame) => frame.split('\n').map((line) => line.trim());

test('it scrolls row by row through children of any height, and stops at each end', async () => {
  const screen = await open(['a\nb\nc', 'd', 'e\nf'].map((text) => <Text key={text}>{text}</Text>));
  expect(linesOf(await screen.press(UP))).toEqual(['a', 'b', 'c', '↓ more']);
  expect(linesOf(await screen.press(DOWN))).toEqual(['b', 'c', 'd', '↑ more  ↓ more']);
  expect(linesOf(await screen.press(PAGE_DOWN, DOWN))).toEqual(['d', 'e', 'f', '↑ more']);
  expect(linesOf(await screen.press(UP))).toEqual(['c', 'd', 'e', '↑ more  ↓ more']);
});

test('content that fits has no sign of more, and can sit in the middle', async () => {
  const screen = await open(<Text>{'a\nb'}</Text>, { isCentred: true });
  expect(linesOf(await screen.press(DOWN))).toEqual(['', 'a', 'b', '']);
});

test('of thousands of rows, only those near the view are drawn', async () => {
  const drawn = new Set();
  function Row({ number }) {
    drawn.add(number);
    return <Text>{number}</Text>;
  }
  const screen = await open([...Array(5000).keys()].map((number) => <Row key={number} number={number} />));
  expect(linesOf(await screen.press(PAGE_DOWN, PAGE_DOWN)).slice(0, 3)).toEqual(['6', '7', '8']);
  expect(drawn.size).toBe(10);
});

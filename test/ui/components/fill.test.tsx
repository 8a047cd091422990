import { Box, Text, useInput } from 'ink';
import { useState } from 'react';
import { expect, onTestFinished, test } from 'vitest';
import { Fill } from '../../../source/ui/components/fill.tsx';
import { Paragraph } from '../../../source/ui/components/paragraph.tsx';
import { show } from '../../../source/ui/mount/show.ts';
import { openScreen } from '../../support/app.tsx';
import { fakeTerminal } from '../../support/fake-terminal.ts';
import { ENTER } from '../../support/keys.ts';

function Growing() {
  const [count, setCount] = useState(1);
  useInput(() => setCount(count + 2));
  return <Paragraph text={Array(count).fill('abcdefghijklmno').join(' ')} />;
}

test('a Fill is told the space that its siblings leave, and no other size is ever painted', async () => {
  const terminal = fakeTerminal(40, 12);
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const tree = (
    <Box flexDirection="column" width={20} height={10}>
      <Fill>{({ columns, rows }) => <Text>{`<${columns}x${rows}>`}</Text>}</Fill>
      <Growing />
    </Box>
  );
  show(tree, terminal, stop.signal);
  await terminal.shows('<20x9>');
  terminal.type(ENTER);
  await terminal.shows('<20x7>');
  expect(terminal.output.match(/<\d+x\d+>/g)).toEqual(['<20x9>', '<20x7>']);
});

test('a paragraph that shrinks ends with a mark, and leaves its siblings whole', async () => {
  const screen = await openScreen(
    <Box flexDirection="column" width={9} height={3}>
      <Paragraph text="one two three four five six" shrinks />
      <Paragraph text="end" />
    </Box>,
  );
  expect(screen.frame().split('\n')).toEqual(['one two', 'three fo…', 'end']);
});

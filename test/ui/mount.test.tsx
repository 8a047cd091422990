import { Box, Text, Transform, useInput, useStdout } from 'ink';
import { useState } from 'react';
import { expect, onTestFinished, test } from 'vitest';
import { show } from '../../source/ui/mount/show.ts';
import { fakeTerminal } from '../support/fake-terminal.ts';
import { CTRL_C, ENTER } from '../support/keys.ts';

function shown(tree, terminal) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  return show(tree, terminal, stop.signal);
}

function boom() {
  throw new Error('boom');
}

/** It counts the keys, and draws its children in place of the count after the first. */
function Presses({ children }) {
  const [count, setCount] = useState(0);
  useInput(() => setCount(count + 1));
  return count > 0 && children ? children : <Text>pressed {count}</Text>;
}

function FaultyHandler() {
  useInput(boom);
  return <Text>pressed 0</Text>;
}

function FaultyRender() {
  return boom();
}

/** Ink reads the window's width as it lays a tree out, which is in the middle of React's commit. */
function FaultyLayout() {
  Object.defineProperty(useStdout().stdout, 'columns', { get: boom });
  return <Box />;
}

test.each([
  ['a key handler', <FaultyHandler />],
  [
    'a render',
    <Presses>
      <FaultyRender />
    </Presses>,
  ],
  [
    'the layout',
    <Presses>
      <FaultyLayout />
    </Presses>,
  ],
  [
    'the drawing',
    <Presses>
      <Transform transform={boom}>
        <Text>text</Text>
      </Transform>
    </Presses>,
  ],
])('a fault in %s ends that tree alone, and gives its terminal back', async (_, tree) => {
  const [faulty, sound] = [fakeTerminal(40, 12), fakeTerminal(40, 12)];
  const closed = shown(tree, faulty);
  shown(<Presses />, sound);
  await faulty.shows('pressed 0');
  await sound.shows('pressed 0');

  faulty.type(ENTER);
  sound.type(ENTER);
  await expect(closed).rejects.toThrow('boom');
  expect(faulty.isTaken()).toBe(false);
  // A guest must see neither the message nor the source that Ink would draw with it.
  expect(faulty.output).not.toMatch(/boom|ERROR/);
  await sound.shows('pressed 1');
  sound.type(ENTER);
  await sound.shows('pressed 2');
});

test('Ctrl+C does not wait behind a flood of keys', async () => {
  let heard = 0;
  function Counter() {
    useInput(() => heard++);
    return <Text>ready</Text>;
  }
  const terminal = fakeTerminal(40, 12);
  shown(<Counter />, terminal);
  await terminal.shows('ready');
  terminal.type(ENTER.repeat(5000));
  setImmediate(() => terminal.type(CTRL_C));
  await expect.poll(() => terminal.signals).toContain('interrupt');
  expect(heard).toBeLessThan(100);
});

import { Text, useInput } from 'ink';
import { expect, onTestFinished, test } from 'vitest';
import { show } from '../../source/ui/mount/show.ts';
import { fakeTerminal } from '../support/fake-terminal.ts';
import { CTRL_C, ENTER } from '../support/keys.ts';

function shown(tree, terminal) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  return show(tree, terminal, stop.signal);
}

test('a fault in one tree ends that tree alone, and gives its terminal back', async () => {
  function Faulty() {
    useInput(() => {
      throw new Error('boom');
    });
    return <Text>ready</Text>;
  }
  const terminal = fakeTerminal(40, 12);
  const closed = shown(<Faulty />, terminal);
  await terminal.shows('ready');
  terminal.type(ENTER);
  await expect(closed).rejects.toThrow('boom');
  expect(terminal.isTaken()).toBe(false);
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

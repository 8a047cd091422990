import { Text } from 'ink';
import { useState } from 'react';
import { expect, test } from 'vitest';
import { Buttons } from '../../source/ui/components/buttons.tsx';
import { Dialog } from '../../source/ui/components/dialog.tsx';
import { Footer } from '../../source/ui/components/footer.tsx';
import { TextPage } from '../../source/ui/components/text-page.tsx';
import { useCopy } from '../../source/ui/hooks/use-copy.ts';
import { ENTER } from '../support/keys.ts';
import { WHEEL_DOWN, WHEEL_UP, withMouse } from '../support/mouse.ts';

async function openDialog() {
  const chosen = [];
  const choices = ['Stay', 'Pass', 'Leave'].map((label) => ({ label, choose: () => chosen.push(label) }));
  const terminal = withMouse(<Dialog title="Paused" choices={choices} />);
  await terminal.shows('Leave');
  return { terminal, chosen };
}

test('a click chooses, but not one that misses, a drag, or another button', async () => {
  const { terminal, chosen } = await openDialog();
  const { x, y } = terminal.placeOf('Pass');
  terminal.click('Paused');
  terminal.type(`\x1b[<0;${x};${y}M\x1b[<0;${x};${y + 1}m\x1b[<2;${x};${y}M\x1b[<2;${x};${y}m`);
  terminal.click('Leave');
  await expect.poll(() => chosen).toEqual(['Leave']);
});

test('a terminal that reports in the old form clicks too, and types nothing', async () => {
  const { terminal, chosen } = await openDialog();
  const { x, y } = terminal.placeOf('Pass');
  const place = String.fromCharCode(32 + x, 32 + y);
  for (const character of `\x1b[M ${place}\x1b[M#${place}`) terminal.type(character);
  await expect.poll(() => chosen).toEqual(['Pass']);
});

test('a click on a key in the footer presses it', async () => {
  const { terminal, chosen } = await openDialog();
  terminal.type('j');
  terminal.click('enter choose');
  await expect.poll(() => chosen).toEqual(['Pass']);
});

test('j and k go round a list, and the wheel stops at its ends', async () => {
  const { terminal, chosen } = await openDialog();
  for (const keys of ['k', 'jj', WHEEL_DOWN.repeat(5), WHEEL_UP.repeat(5)]) terminal.type(keys + ENTER);
  await expect.poll(() => chosen).toEqual(['Leave', 'Pass', 'Leave', 'Stay']);
});

test('? lists the keys, and the key that closes the list does nothing else', async () => {
  const { terminal, chosen } = await openDialog();
  terminal.type('?');
  await terminal.shows(/j k wheel +move.*Any key closes/s);
  terminal.type(`${ENTER}j${ENTER}`);
  await expect.poll(() => chosen).toEqual(['Pass']);
});

test('the wheel scrolls a page', async () => {
  const lines = Array.from({ length: 50 }, (_, line) => <Text key={line}>line {line}.</Text>);
  const terminal = withMouse(<TextPage title="Rules">{lines}</TextPage>);
  await terminal.shows('↓ more');
  terminal.type(WHEEL_DOWN.repeat(3));
  expect(await terminal.shows('↑ more')).toMatch(/│ +│\n│ +line 3\./);
});

test('a text is never called copied, and can be selected until the next key', async () => {
  function Screen() {
    const [code, setCode] = useState();
    const keys = useCopy(code);
    return (
      <>
        <Buttons choices={[{ label: 'Make a code', choose: () => setCode('ABC') }]} selected={0} />
        <Footer keys={keys} />
      </>
    );
  }
  const terminal = withMouse(<Screen />);
  await terminal.shows('Make a code');
  expect(terminal.hasMouse()).toBe(true);
  terminal.click('Make a code');
  await terminal.shows('c copy');
  expect(terminal.hasMouse()).toBe(true);
  terminal.type('c');
  expect(await terminal.shows('asked the terminal to copy; or select it')).not.toMatch(/copied/i);
  expect(terminal.output).toContain('\x1b]52;c;QUJD\x07');
  expect(terminal.hasMouse()).toBe(false);
  terminal.type('x');
  await terminal.shows('c copy');
  expect(terminal.hasMouse()).toBe(true);
});

test('with nothing to click, the mouse is never asked for', async () => {
  const terminal = withMouse(<Text>Only words</Text>);
  await terminal.shows('Only words');
  expect(terminal.output).not.toContain('?1000h');
});

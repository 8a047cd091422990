import { useState } from 'react';
import { expect, test } from 'vitest';
import { MenuScreen } from '../../../source/ui/screens/menu-screen.tsx';
import { openScreen } from '../../support/app.tsx';
import { UP } from '../../support/keys.ts';
import { withMouse } from '../../support/mouse.ts';

const GROUPS = {
  Play: ['Duel', 'Guess Master', 'Continue', 'Daily word', 'Play together', 'Challenge'],
  Learn: ['Practice', 'Spelling test', 'Report'],
  More: ['Statistics', 'Settings', 'How to play', 'Quit'],
};
const ITEMS = Object.entries(GROUPS).flatMap(([group, labels]) =>
  labels.map((label) => ({ label, group, about: `About item ${label.length}` })),
);
const KNOWN = ITEMS.map((item) =>
  item.label === 'Daily word' ? { ...item, status: 'done, streak 4' } : item,
);

test('at 80×24 every item shows in its group, under the title', async () => {
  const frame = (await openScreen(<MenuScreen items={KNOWN} />)).frame();
  expect(frame.split('\n')).toHaveLength(24);
  expect(frame).toMatch(
    /█.*PLAY +► +Duel.*Guess Master.*\n\n +Continue.*streak 4.*LEARN +Practice.*MORE.*Quit/s,
  );
});

test('at 40×12 it scrolls, and keeps the statuses', async () => {
  const menu = await openScreen(<MenuScreen items={KNOWN} />, { columns: 40, rows: 12 });
  expect(menu.frame()).toMatch(/► +Duel.*Guess Master.*done, streak 4.*↓/s);
  expect(await menu.press(UP)).toMatch(/► +Quit.*About item 4/s);
  expect(menu.frame().split('\n')).toHaveLength(12);
});

test('the cursor begins where it was, and stays there when more is known', async () => {
  let learn = null;
  function Menu() {
    const [items, setItems] = useState(ITEMS.filter(({ label }) => label !== 'Continue'));
    learn = () => setItems(KNOWN);
    return <MenuScreen items={items} selected="Practice" />;
  }
  const menu = await openScreen(<Menu />);
  expect(menu.frame()).toMatch(/► +Practice/);
  expect(await menu.after(learn)).toMatch(/streak 4.*► +Practice/s);
});

test('a click goes to its item', async () => {
  const gone = [];
  const terminal = withMouse(<MenuScreen items={KNOWN} onGo={({ label }) => gone.push(label)} />);
  await terminal.shows('Quit');
  for (const text of ['Settings', 'streak 4', 'LEARN', 'Duel']) terminal.click(text);
  await expect.poll(() => gone).toEqual(['Settings', 'Daily word', 'Duel']);
});

import { expect, test } from 'vitest';
import { playAt } from '../../support/hosting.ts';
import { ENTER, ESC, RIGHT } from '../../support/keys.ts';
import { NEXT, openScreens, PLANET, START } from './screens.tsx';

const REVEAL = '\x12';

test('practice shows the host who is where, and the missed words only on request or at the end', async () => {
  const { host, guest, crowd, play } = await openScreens({ game: 'practice', words: [PLANET] });
  const [ben] = crowd(2);
  const dev = guest('Dev');
  play(START);
  playAt(ben, 'planet', NEXT);
  await dev.shows('It goes round a star');
  await host.shows('Hidden until the end');
  dev.type(`planit${ENTER}`);
  await dev.shows('Not quite');
  host.type(REVEAL);
  const screen = await host.shows(/planet .* 1 /);
  for (const part of [/1 of 3 finished/, /Ben .*✓/, /Cara .*1 to go/]) expect(screen).toMatch(part);
  host.type(REVEAL);
  expect(await host.shows('Hidden until the end')).not.toContain('planet');
  expect(host.output).not.toContain('planit');

  host.type(ENTER);
  await host.shows('2 players have not finished.');
  host.type(RIGHT + ENTER);
  await dev.shows('Waiting for the host');
  await host.shows(/1 of 3 finished.*planet.*Change game/s);
});

test('a test shows the host who has answered, and the marks only on request', async () => {
  const { host, guest, crowd, play } = await openScreens({ game: 'test', words: [PLANET, 'because'] });
  const [ben] = crowd(1);
  const cara = guest('Cara');
  play(START);
  playAt(ben, 'planit');
  expect(await host.shows('1 of 2 answered')).toMatch(/● Ben.*… Cara/s);
  await cara.shows('It goes round a star');
  cara.type(`planet${ENTER}`);
  await host.shows('2 of 2 answered');
  host.type(ENTER);
  await host.shows('Read word 2 of your list aloud.');
  await cara.shows('Word 2 of 2');
  playAt(ben, 'because');
  cara.type(`because${ENTER}`);
  await host.shows('2 of 2 answered');

  // Two more than it takes to finish.
  host.type(ENTER + ENTER + ENTER + ESC);
  await cara.shows('Mark: 2 of 2');
  await host.shows('Go on');
  host.type(ESC);
  await host.shows('can save a');
  expect(host.output).not.toMatch(/planit|planet|because|Marks out of/i);
  host.type(ENTER + RIGHT + ENTER);
  await host.shows(/Marks out of 2.*Ben .* 1 .*Cara .* 2 /s);
});

test('the host of a test can look at a word that has no clue, after a warning', async () => {
  const { host, crowd, play } = await openScreens({
    game: 'test',
    words: ['because', 'island'],
    abilities: { isAscii: true },
  });
  crowd(1);
  play(START);
  await host.shows('Read word 1');
  host.type(RIGHT + ENTER);
  expect(await host.shows('will see the word')).not.toContain('because');
  host.type(RIGHT + ENTER);
  await host.shows('because');
  play(NEXT);
  expect(await host.shows('Read word 2')).not.toMatch(/because|island/);
});

import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { de } from '../../../source/messages/de/index.ts';
import { en } from '../../../source/messages/en/index.ts';
import { showGuest } from '../../../source/ui/guest-app.tsx';
import { fakeTerminal } from '../../support/fake-terminal.ts';
import { playAt } from '../../support/hosting.ts';
import { DOWN, ENTER, ESC, guesses, LEFT, RIGHT, UP } from '../../support/keys.ts';
import { namesOnRecord } from '../../support/room.ts';
import { openScreens, START } from './screens.tsx';

const CTRL_K = '\x0b';

/** Ana races at the host's keyboard, and the guests that are named have dropped out. */
async function raceWithout(...names) {
  const stage = await openScreens({ game: 'race', words: ['yawning'] });
  const links = names.map((name) => stage.join(name));
  const keys = links.map((link) => link.snapshot().room.you.key);
  stage.play(START);
  for (const link of links) link.leave();
  await stage.host.shows('Enter a letter');
  return { ...stage, keys, guessed: () => stage.room.host.snapshot().screen.own.guessed.join('') };
}

test.each([
  ['keeps', RIGHT, ['Ben']],
  ['erases', RIGHT + RIGHT, []],
])('a host who removes a guest %s their finished work', async (_, keys, names) => {
  const { host, crowd, play, machine } = await openScreens({ game: 'race', watch: true, words: ['hi'] });
  const [ben] = crowd(1);
  play(START);
  playAt(ben, ...'hi');
  host.type(ESC);
  await host.shows('People');
  host.type(UP + UP + UP + ENTER);
  await host.shows('► Ben');
  host.type(RIGHT + ENTER);
  await host.shows('Their finished work can stay');
  host.type(keys + ENTER);
  await expect.poll(() => ben.snapshot().screen.reason).toBe('removed');
  expect(namesOnRecord(machine)).toEqual(names);
});

describe('a seat', () => {
  test('is taken back with its key, and not with another', async () => {
    const { guest, keys } = await raceWithout('Ben');
    const ben = guest();
    ben.type(`ben${ENTER}`);
    await ben.shows('A seat is being kept for Ben');
    ben.type(`${keys[0]}0${ENTER}`);
    await ben.shows('That is not the key');
    ben.type(keys[0] + ENTER);
    expect(await ben.shows('Enter a letter')).toContain(`Your key is ${keys[0]}`);
  });

  test('whose player is here sends a namesake back for another name', async () => {
    const { guest, crowd } = await openScreens({ game: 'race' });
    crowd(1);
    const other = guest();
    other.type(`Ben${ENTER}`);
    await other.shows('Ben is here already');
    other.type(`${ENTER}Benny${ENTER}`);
    await other.shows(/Benny +Your key is/);
  });
});

describe('a knock', () => {
  test('is not answered by typing guesses, nor does its answer spoil one', async () => {
    const { host, guest, guessed } = await raceWithout('Ben');
    const ben = guest();
    ben.type(`Ben${ENTER}${ENTER}`);
    await host.shows('Ben  wants their seat back');
    host.type(guesses('yn'));
    await host.shows('N is in the word');
    await ben.shows('Waiting for the host');
    host.type(`w${CTRL_K}y${ENTER}`);
    await ben.shows('Enter a letter');
    await expect.poll(guessed).toBe('YNW');
  });

  test('can be refused', async () => {
    const { host, guest } = await raceWithout('Ben');
    const ben = guest();
    ben.type(`Ben${ENTER}${ENTER}`);
    await host.shows('ctrl+k answer');
    host.type(`${CTRL_K}n`);
    await ben.shows('The host said no');
  });

  test.each(['j', 'y'])('is answered in German with %s', async (letter) => {
    const { host, join, play } = await openScreens({ game: 'race', messages: de });
    const ben = join('Ben');
    play(START);
    ben.leave();
    const again = join('Ben', { key: '' });
    await host.shows('strg+k antworten');
    host.type(CTRL_K + letter);
    await expect.poll(() => again.snapshot().screen.type).toBe('race');
  });

  test('is never answered for the next in line', async () => {
    const { host, join, guessed } = await raceWithout('Ben', 'Dev');
    const [ben, dev] = ['Ben', 'Dev'].map((name) => join(name, { key: '' }));
    await host.shows('Ben  wants');
    host.type(CTRL_K);
    await host.shows('y yes');
    ben.leave();
    await host.shows('Dev  wants');
    host.type(guesses('y'));
    await expect.poll(guessed).toBe('Y');
    expect(dev.snapshot().screen.type).toBe('knocking');
  });
});

describe("the host's list of people", () => {
  async function openPeople(count, options) {
    const stage = await openScreens({ game: 'test', ...options });
    const links = stage.crowd(count);
    await stage.host.shows(`${count} here`);
    stage.host.type(RIGHT + RIGHT + ENTER);
    await stage.host.shows('► Ben');
    return { ...stage, links };
  }

  test('reaches the last of 100 in the smallest window, and asks before it removes', async () => {
    const { host, links } = await openPeople(100, { size: [40, 12] });
    host.type(DOWN.repeat(99) + RIGHT + ENTER);
    expect(await host.shows('Remove Pia F?')).toContain('► Pia F');
    expect(links[99].snapshot().screen.type).toBe('lobby');
    host.type(RIGHT + ENTER);
    await host.shows('99 here');
    expect(links[99].snapshot().screen.reason).toBe('removed');
  });

  test('finds a guest by a letter, renames them, and says why a name will not do', async () => {
    const { host, links } = await openPeople(30);
    host.type(`k${ENTER} B${ENTER}`);
    await host.shows('Kofi B is here already');
    host.type(`${ENTER} A${ENTER}`);
    await host.shows('► Kofi A');
    expect(links[9].snapshot().room.you.name).toBe('Kofi A');
  });

  test('drops a question whose guest has gone', async () => {
    const { host, play } = await openPeople(3);
    host.type(RIGHT + ENTER + RIGHT);
    await host.shows('Remove Ben?');
    play({ type: 'remove', name: 'Ben' });
    expect(await host.shows('► Cara')).not.toContain('?');
  });

  test('locks the room against newcomers', async () => {
    const { host, guest } = await openPeople(1);
    host.type(LEFT + ENTER + ESC);
    await host.shows(/1 here · locked.*Start +Unlock/s);
    const late = guest();
    late.type(`Cara${ENTER}`);
    await late.shows('The host has locked the room');
  });
});

test('nothing of a guest is kept once they have dropped out', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const { join } = await raceWithout();
  async function visit(name) {
    const [link, terminal] = [join(name, { hasFullScreen: true }), fakeTerminal(80, 24)];
    const stop = new AbortController();
    const closed = showGuest(link, terminal, stop.signal, en);
    terminal.type(guesses('a'));
    // Not by `shows`, since the test runner would keep the terminal.
    while (!terminal.output.includes('A is in the word')) await new Promise(setImmediate);
    stop.abort();
    await closed;
    link.leave();
    return [new WeakRef(link), new WeakRef(terminal)];
  }
  const left = await visit('Ben');
  // React holds on to the tree that it drew last.
  await visit('Cara');
  await expect.poll(() => collect() ?? left.filter((one) => one.deref()).length).toBe(0);
});

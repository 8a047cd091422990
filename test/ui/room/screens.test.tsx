import xterm from '@xterm/headless';
import jsQR from 'jsqr';
import { useSyncExternalStore } from 'react';
import stringWidth from 'string-width';
import { describe, expect, onTestFinished, test } from 'vitest';
import { pageAddress } from '../../../source/messages/hosting.ts';
import { show } from '../../../source/ui/mount/show.ts';
import { fakeTerminal } from '../../support/fake-terminal.ts';
import { DOWN, ENTER, ESC, RIGHT } from '../../support/keys.ts';
import { INVITATION, SCENES, Scene } from './fixtures.tsx';

const CTRL_K = '\x0b';
const CTRL_R = '\x12';
const PAGE = 'http://192.0.2.7:2223/maple-otter-river';

function open(first, [columns, rows] = [80, 24], abilities = {}) {
  const terminal = fakeTerminal(columns, rows, abilities);
  const sent = [];
  let [snapshot, listener] = [first, () => {}];
  const subscribe = (given) => {
    listener = given;
    return () => {};
  };
  const App = () => (
    <Scene snapshot={useSyncExternalStore(subscribe, () => snapshot)} send={(intent) => sent.push(intent)} />
  );
  const stop = new AbortController();
  const shown = show(<App />, terminal, stop.signal);
  onTestFinished(() => stop.abort() ?? shown);
  return Object.assign(terminal, {
    become(next) {
      snapshot = next;
      listener();
    },
    /** Types, and checks all that has been sent so far. */
    async sends(keys, ...intents) {
      terminal.type(keys);
      await expect.poll(() => sent).toEqual(intents);
    },
  });
}

const withRoom = (snapshot, room) => ({ ...snapshot, room: { ...snapshot.room, ...room } });

/** What a camera would read from the screen, on a terminal of this background. */
async function scanned({ output, size }, paper) {
  const emulator = new xterm.Terminal({ cols: size.columns, rows: size.rows, allowProposedApi: true });
  await new Promise((resolve) => emulator.write(output, resolve));
  const shadeOf = (colour, usual) => ({ 0: 0, 16: 0, 15: 255, 231: 255, '-1': usual })[colour] ?? 128;
  const [width, height] = [size.columns * 4, size.rows * 8];
  const pixels = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = emulator.buffer.active.getLine(y >> 3).getCell(x >> 2);
      const isInk = cell.getChars() === '▄' ? y % 8 >= 4 : cell.getChars().trim() !== '';
      const shade = isInk ? shadeOf(cell.getFgColor(), 255 - paper) : shadeOf(cell.getBgColor(), paper);
      pixels.fill(shade, 4 * (y * width + x), 4 * (y * width + x + 1));
    }
  }
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

describe.each([
  [40, 12, 30],
  [80, 24, 3],
  [80, 24, 100],
])('at %i×%i with %i people', (columns, rows, count) => {
  test.each(Object.keys(SCENES))(
    '%s keeps its keys, its problem and whom it waits for in sight',
    async (name) => {
      const snapshot = {
        ...SCENES[name](count),
        waiting: 'Waiting for Ben and Cara',
        problem: 'That will not do.',
      };
      const screen = await open(snapshot, [columns, rows]).shows('That will not do.');
      const lines = screen.split('\n');
      expect(screen).toContain('Waiting for Ben and Cara');
      expect(lines.at(-1)).toMatch(/^ (enter|esc) /);
      expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(columns);
      if (snapshot.room?.you) expect(lines[0]).toMatch(/Cara +Your key is 4821/);
    },
  );
});

describe('the door', () => {
  test('takes a name', () => open(SCENES.name()).sends(`Cara${ENTER}`, { type: 'join', name: 'Cara' }));

  test.each([
    ['key', '4821', { type: 'join', name: 'Cara', key: '4821' }],
    ['key', '', { type: 'join', name: 'Cara', key: '' }],
    ['taken', '4821', { type: 'join', name: 'Cara', key: '4821' }],
    ['taken', '', { type: 'back' }],
  ])('%s, answered with %j', (scene, key, intent) => open(SCENES[scene]()).sends(key + ENTER, intent));
});

describe('the lobby', () => {
  test.each([
    [[80, 24], {}],
    [[80, 24], { colourDepth: 4 }],
    [[160, 45], {}],
    [[160, 45], { isAscii: true }],
  ])('at %j with %j, the code scans on dark and on light', async (size, abilities) => {
    const terminal = open(SCENES.lobby(30), size, abilities);
    for (const paper of [0, 255]) await expect.poll(() => scanned(terminal, paper)).toBe(PAGE);
    for (const text of [PAGE, 'ssh -p 2222 maple-otter-river@192.0.2.7', INVITATION.fingerprint])
      expect(terminal.screen()).toContain(text);
  });

  test('the next address has its own code, and stays on show in the game', async () => {
    const terminal = open(SCENES.lobby(3), [120, 35]);
    const address = pageAddress(INVITATION, INVITATION.addresses[1]);
    expect(address).toMatch(/^http:\/\/\[2001:[\w:]+\]:2223\/maple-otter-river$/);
    terminal.type('a');
    await expect.poll(() => scanned(terminal, 0)).toBe(address);
    terminal.become(SCENES.race(3));
    await terminal.shows(address.replace('http://', ''));
  });

  test('copying claims no more than is known', async () => {
    const terminal = open(SCENES.lobby(3));
    terminal.type('c');
    await terminal.shows('asked the terminal to copy');
    expect(terminal.output).toContain(btoa(PAGE));
  });

  test('a large screen names all 100, and marks those with a record', async () => {
    const snapshot = SCENES.lobby(100);
    const screen = await open(snapshot, [160, 45]).shows('Scan to join');
    for (const { name, hasRecord } of snapshot.room.people)
      expect(screen).toContain(hasRecord ? `${name} *` : name);
  });

  test('the computer is asked for by level, and closing asks first', async () => {
    const terminal = open(SCENES.lobby(3));
    const computer = { type: 'computer', level: 'medium' };
    await terminal.sends(RIGHT + ENTER + RIGHT + ENTER, computer);
    await terminal.sends(RIGHT.repeat(4) + ENTER + ENTER + ENTER, computer, { type: 'start' });
  });
});

describe('a knock', () => {
  const playing = () => withRoom(SCENES.own(3), { you: undefined, knocking: ['Ben', 'Dev'] });

  test('is not answered by typing guesses, nor does its answer spoil one', async () => {
    const terminal = open(playing());
    const guesses = ['y', 'n'].map((text) => ({ type: 'guess', text }));
    await terminal.sends(`y${ENTER}n${ENTER}`, ...guesses);
    await terminal.sends(
      `t${CTRL_K}y${ENTER}`,
      ...guesses,
      { type: 'admit', name: 'Ben' },
      { type: 'guess', text: 't' },
    );
  });

  test('can be refused', () => open(playing()).sends(`${CTRL_K}n`, { type: 'refuse', name: 'Ben' }));

  test('an answer never goes to the next in line', async () => {
    const terminal = open(playing());
    terminal.type(CTRL_K);
    await terminal.shows('y yes');
    terminal.become(withRoom(playing(), { knocking: ['Dev'] }));
    await terminal.shows('Dev  wants');
    await terminal.sends(`y${ENTER}`, { type: 'guess', text: 'y' });
  });
});

describe('people', () => {
  test('the last of 100 can be reached in the smallest window, and removing asks first', async () => {
    const terminal = open(SCENES.people(100), [40, 12]);
    terminal.type(DOWN.repeat(98) + RIGHT + ENTER);
    expect(await terminal.shows('Remove Olu F?')).toContain('► Olu F');
    await terminal.sends(RIGHT + ENTER, { type: 'remove', name: 'Olu F' });
  });

  test('a guest is found by a letter, and renamed', () =>
    open(SCENES.people(30)).sends(`k${ENTER} A${ENTER}`, { type: 'rename', name: 'Kofi', to: 'Kofi A' }));

  test('a question is dropped when its guest has gone', async () => {
    const snapshot = SCENES.people(3);
    const terminal = open(snapshot);
    terminal.type(RIGHT + ENTER + RIGHT);
    await terminal.shows('Remove Ben?');
    terminal.become(withRoom(snapshot, { people: snapshot.room.people.toSpliced(1, 1) }));
    expect(await terminal.shows('► Cara')).not.toContain('?');
  });
});

describe('a race', () => {
  test.each([
    [30, [80, 24]],
    [100, [160, 45]],
  ])('the scoreboard holds %i at %j', async (count, size) => {
    const screen = await open(SCENES.race(count), size).shows('Scoreboard');
    expect(screen.match(/\b\d+ [A-Z][a-z]+/g)).toHaveLength(count);
  });

  test('a player far down the field sees their own place', () =>
    open(SCENES.own(100)).shows(/\d\d Cara .* 8 │/));

  test('the letters that the room tried come after the word', async () => {
    expect(await open(SCENES.shown(30)).shows('The word was PLANET')).toMatch(/✓ E .*30.*✗ S .*23/s);
  });

  test('moving on asks first only while some are guessing', async () => {
    await open(SCENES.shown(3)).sends(ENTER, { type: 'next' });
    const terminal = open(SCENES.race(3));
    terminal.type(ENTER);
    await terminal.shows('2 players are still guessing.');
    await terminal.sends(ENTER + ESC, 'pause');
    await terminal.sends(ENTER + RIGHT + ENTER, 'pause', { type: 'next' });
  });

  test('a word and its clue are set unseen, unless the setter peeks', async () => {
    const terminal = open(SCENES.setting(3));
    terminal.type('otter');
    await terminal.shows('Your word: •••••');
    terminal.type(`${ENTER}swims`);
    await terminal.shows('Your clue: •••••');
    expect(terminal.output).not.toMatch(/otter|swims/i);
    terminal.type(CTRL_R);
    await terminal.shows('Your clue: swims');
    await terminal.sends(ENTER, { type: 'set-word', word: 'otter', clue: 'swims' });
  });

  test('the podium has the first three, and a tie shares a step', async () => {
    expect(await open(SCENES.podium(3)).shows('Podium')).toMatch(/28 points.*11 points.*8 points/s);
    await open(SCENES.podium(100), [40, 12]).shows('3 share first place');
  });
});

describe('a class', () => {
  test('practice shows who is where, and the hardest words', async () => {
    const screen = await open(SCENES.practice(30)).shows('3 of 30 finished');
    expect(screen).toMatch(/Cara .* 6\/10/);
    expect(screen).toMatch(/necessary .* 9/);
  });

  test('a test asks before it leaves anyone behind', async () => {
    const terminal = open(SCENES.test(3));
    await terminal.sends(RIGHT + ENTER, { type: 'say' });
    terminal.type(RIGHT + ENTER);
    expect(await terminal.shows('1 player has not answered.')).toContain('2 of 3 answered');
  });

  test('one Enter too many does not show the marks', async () => {
    const terminal = open(SCENES.tested(3));
    await terminal.sends(ENTER + ENTER + ESC, 'pause');
    await terminal.sends(ENTER + RIGHT + ENTER, 'pause', { type: 'marks' });
    terminal.become(SCENES.marks(3));
    await terminal.shows(/Ben .* 7/);
  });
});

import xterm from '@xterm/headless';
import { describe, expect, test } from 'vitest';
import { MOUSE_OFF, MOUSE_ON } from '../../../source/terminal/mouse.ts';
import { marginOf, scan } from '../../support/camera.ts';
import { DOWN, ENTER, ESC, LEFT, RIGHT, UP } from '../../support/keys.ts';
import { planOf, testMachine, win } from '../../support/machine.ts';
import { clickOn } from '../../support/mouse.ts';
import { namesOf, openScreens, START } from './screens.tsx';

const PAGE = 'http://192.0.2.7:2223/maple-otter-river';
const OTHER_PAGE = 'http://[2001:db8:1234:5678:9abc:def0:1234:5678]:2223/maple-otter-river';
const FINGERPRINT = `SHA256:${'q3Zr8LkT0v'.repeat(4)}Xw4`;

/** Only says what a computer with two addresses would. Nothing listens. */
async function serve(_, __, onClose) {
  const addresses = ['192.0.2.7', '2001:db8:1234:5678:9abc:def0:1234:5678'];
  const invitation = { code: 'maple-otter-river', port: 2222, webPort: 2223, addresses };
  return { invitation: { ...invitation, fingerprint: FINGERPRINT }, close: async () => onClose() };
}

const openLobby = (options) => openScreens({ game: 'race', watch: true, serve, ...options });
const hasMouse = ({ output }) => output.lastIndexOf(MOUSE_ON) > output.lastIndexOf(MOUSE_OFF);

async function emulatorOf({ output, size }) {
  const emulator = new xterm.Terminal({ cols: size.columns, rows: size.rows, allowProposedApi: true });
  await new Promise((resolve) => emulator.write(output, resolve));
  return emulator;
}

/** What a camera would read from the screen, on a terminal of this background. */
const scanned = async (terminal, paper) => scan(await emulatorOf(terminal), paper);

describe('the ways in', () => {
  test.each([
    [[80, 24], {}],
    [[80, 24], { colourDepth: 4 }],
    [[160, 45], {}],
    [[160, 45], { isAscii: true }],
  ])('at %j with %j, the code scans on dark and on light', async (size, abilities) => {
    const { host } = await openLobby({ size, abilities });
    for (const paper of [0, 255]) await expect.poll(() => scanned(host, paper)).toBe(PAGE);
    for (const text of [PAGE, 'ssh -p 2222 maple-otter-river@192.0.2.7'])
      expect(host.screen()).toContain(text);
    expect(host.screen()).toContain(FINGERPRINT.slice(0, 25));
    expect(host.screen()).toContain(FINGERPRINT.slice(-15));
  });

  test.each([[[80, 24]], [[120, 35]], [[160, 45]]])(
    'at %j, the code has a margin of four modules',
    async (size) => {
      const { host } = await openLobby({ size });
      await expect.poll(() => scanned(host, 0)).toBe(PAGE);
      expect(marginOf(await emulatorOf(host))).toBeGreaterThanOrEqual(4);
    },
  );

  test.each([[[40, 12]], [[80, 24]]])('at %j, the key for the next address is in sight', async (size) => {
    const { host } = await openLobby({ size });
    await host.shows('a next address');
  });

  test('the next address has its own code, and stays on show in the game', async () => {
    const { host, crowd } = await openLobby({ size: [120, 35] });
    crowd(1);
    await host.shows('1 here');
    host.type('a');
    await expect.poll(() => scanned(host, 0)).toBe(OTHER_PAGE);
    host.type(ENTER);
    expect(await host.shows('Scoreboard')).toContain(OTHER_PAGE.replace('http://', ''));
  });

  test('in the lobby they can be selected, and copying claims no more than is known', async () => {
    const { host } = await openLobby();
    host.type('c');
    await host.shows('asked the terminal to copy');
    expect(host.output).toContain(btoa(PAGE));
    expect(hasMouse(host)).toBe(false);
  });

  test('in the lobby a click presses a button, and one on them leaves the mouse to the terminal', async () => {
    const { host } = await openLobby();
    host.type(clickOn(await host.shows('Lock'), 'Lock'));
    host.type(clickOn(await host.shows('Unlock'), 'maple-otter-river'));
    await expect.poll(() => hasMouse(host)).toBe(false);
  });

  test('in a game, a click on them leaves the mouse to the terminal until the next key', async () => {
    const { host, crowd, play } = await openLobby();
    crowd(1);
    play(START);
    const screen = await host.shows('Scoreboard');
    expect(hasMouse(host)).toBe(true);
    host.type(clickOn(screen, 'maple-otter-river'));
    await expect.poll(() => hasMouse(host)).toBe(false);
    host.type(LEFT);
    await expect.poll(() => hasMouse(host)).toBe(true);
  });

  test('the code comes back from the menu, for a latecomer', async () => {
    const { host, crowd, play } = await openLobby();
    crowd(1);
    play(START);
    await host.shows('Scoreboard');
    host.type(ESC);
    host.type(clickOn(await host.shows('Show how to join'), 'Show how to join'));
    await expect.poll(() => scanned(host, 0)).toBe(PAGE);
    host.type(ESC);
    await host.shows('Scoreboard');
  });
});

test('a large screen names all 100, and says when a name that has a record was last here', async () => {
  const machine = testMachine();
  win(machine, planOf(machine, 'solo', ['book'], { players: ['Cara'] }));
  const { host, crowd, join } = await openLobby({ machine, size: [160, 45] });
  crowd(2);
  await host.shows('Cara last here 2026-06-15');
  for (const name of namesOf(100).slice(2)) join(name);
  const screen = await host.shows('100 here');
  for (const name of namesOf(100)) expect(screen).toContain(`● ${name} `);
  expect(screen.match(/\w+ \*/g)).toEqual(['Cara *']);
  expect(screen).toContain('Cara: last here 2026-06-15');
});

test('the smallest screen still says who has come', async () => {
  const { host, crowd } = await openLobby({ size: [40, 12] });
  crowd(2);
  await host.shows(/● Ben.*● Cara.* 192.0.2.7:2223\/maple-otter-river/s);
});

test('the computer is asked for by level', async () => {
  const { host, room } = await openLobby();
  host.type(ENTER + RIGHT + ENTER);
  await host.shows('● Computer');
  expect(room.options.computer).toEqual(['medium']);
});

test('closing asks first, and then sees the guests out', async () => {
  const { host, crowd } = await openLobby();
  const [ben] = crowd(1);
  await host.shows('1 here');
  host.type(LEFT + ENTER);
  await host.shows('Close the room for everyone?');
  expect(ben.snapshot().screen.type).toBe('lobby');
  host.type(RIGHT + ENTER);
  await host.shows('Play together');
  expect(ben.snapshot().screen.reason).toBe('closed');
});

test('the host changes the game with everyone still connected', async () => {
  const { host, guest } = await openLobby();
  const ben = guest('Ben');
  await host.shows('1 here');
  host.type(LEFT + LEFT + ENTER);
  await host.shows('Set up');
  host.type(DOWN + RIGHT);
  await host.shows('Own words');
  host.type(UP + ENTER);
  await ben.shows('take turns to set a word');
  await host.shows('● Ben');
});

import { describe, expect, test } from 'vitest';
import { tempFolder, wordFile } from '../support/files.ts';
import {
  guestOf,
  hostHere,
  invitationIn,
  LOOPBACK,
  lacksOpenSsh,
  ON_LOOPBACK,
  openSsh,
} from '../support/hosting.ts';
import { CTRL_C, DOWN, ENTER, ESC, guesses, UP } from '../support/keys.ts';
import { piped } from '../support/piped.ts';
import { inTerminal } from '../support/terminal.ts';

async function host(args, options) {
  const game = inTerminal(['host', ...args, ...(args.includes('--resume') ? [] : ON_LOOPBACK)], options);
  return { ...game, ...invitationIn(await game.shows(/@127\.0\.0\.1/)) };
}

const hostBook = (flags = [], options = {}) => host([wordFile('book'), '--player', 'Ana', ...flags], options);

const keyOn = (screen) => /key\D{0,5}(\d{4})/i.exec(screen)[1];

async function join(game, name, { key, ...options } = {}) {
  const guest = openSsh(game, options);
  await guest.shows('Your name:');
  guest.type(name + ENTER);
  if (key === undefined) return guest;
  await guest.shows('Your key');
  guest.type(key + ENTER);
  return guest;
}

test('a plain host prints the join line, passes a missing turn, admits its player and starts a rematch', async () => {
  const game = await hostBook(['--plain']);
  expect(await game.shows('SHA256:')).toMatch(
    /^Join with: ssh -p \d+ ([a-z]+-[a-z]+-[a-z]+)@127\.0\.0\.1\nOr open: http:\/\/127\.0\.0\.1:\d+\/\1$/m,
  );
  const ben = await guestOf(game, 'Ben');
  await game.shows(/Enter a letter:\s*$/);
  game.type(guesses('z'));
  await ben.shows('Enter a letter');
  ben.socket.destroy();
  await game.shows('Ben is away');
  game.type(`/pass${ENTER}`);
  await game.shows(/was passed.*Enter a letter:\s*$/s);
  const again = await guestOf(game, 'Ben');
  await again.shows('Your key, or');
  again.type(ENTER);
  await game.shows('/admit Ben');
  game.type(`/admit ben${ENTER}`);
  await game.shows('Ben is back');
  game.type(guesses('bok'));
  await game.shows('Ana WINS!', '/rematch');
  game.type(`/rematch${ENTER}`);
  await again.shows(/Ana WINS!.*Ben's turn.*Enter a letter: $/s);
  game.type(`/quit${ENTER}`);
  expect([await game.exited, await again.exited]).toEqual([0, 0]);
});

test('a plain host sets a word unseen, and then chooses another game with the guest still there', async () => {
  const game = await host(['--game', 'race', '--own-words', '--player', 'Ana', '--plain']);
  const ben = await guestOf(game, 'Ben');
  await game.shows('Ana, Ben');
  game.type(`/start${ENTER}`);
  await game.shows('Enter a word');
  game.type(`zebu${ENTER}`);
  await game.shows('Enter a clue');
  game.type(`an ox${ENTER}`);
  await ben.shows(/Clue: an ox.*Enter a letter/s);
  expect(await game.shows('Waiting for Ben')).not.toMatch(/zebu/i);
  game.type(`/end${ENTER}/new${ENTER}`);
  await game.shows('Set up');
  game.type(`game${ENTER}duel${ENTER}${ENTER}`);
  await ben.shows('Players: Ana, Ben');
});

test('a host who watches takes no seat', async () => {
  const game = await host([wordFile('book'), '--watch']);
  await guestOf(game, 'Ben');
  await game.shows('Ben');
  await guestOf(game, 'Cara');
  await game.shows("Ben's turn. Waiting");
});

test('a port in use is a sentence that names --port', async () => {
  const { port } = await hostHere();
  expect(piped(['host', '--listen', LOOPBACK, '--port', `${port}`])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Port \d+ is in use\..*--port.*\n$/),
  });
});

test.each([
  ['--seats 1', '--seats'],
  ['--seats 7', '--seats'],
  ['--seats 2 --player A --player B --player C', '--seats 3'],
  ['--watch --player Ana', '--player'],
  ['--resume --pack food', '--pack'],
])('host %s is refused', (flags, cure) => {
  const { status, stderr } = piped(['host', ...ON_LOOPBACK, ...flags.split(' ')]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cure)]);
});

if (lacksOpenSsh) console.warn('Skipped the tests with the OpenSSH client, since there is no ssh command.');

describe.skipIf(lacksOpenSsh)('with the OpenSSH client', () => {
  test('a whole game, with a drop and a return, and a clean shutdown', async () => {
    const game = await hostBook(['--seats', '3']);
    const ben = await join(game, 'Ben', { columns: 100, rows: 30 });
    await ben.shows('Waiting for 1 more player');
    const cara = await join(game, 'Cara', { flags: ['-T'] });
    await game.shows("Ana's turn. Enter a letter");
    game.type(guesses('bz'));
    await ben.shows("Ben's turn. Enter a letter");
    const key = keyOn(ben.screen());
    ben.signal('SIGKILL');
    await game.shows('Ben (away)');

    const back = await join(game, 'ben', { key });
    await back.shows('Enter a letter');
    back.type(guesses('oq'));
    await cara.shows(/Cara's turn.*Enter a letter:\s*$/s);
    cara.type(guesses('k'));
    await cara.shows('Ben WINS!');
    await back.shows('Cara finished');

    game.type(CTRL_C);
    expect(await Promise.all([game.exited, back.exited, cara.exited])).toEqual([130, 0, 0]);
    expect(back.emulator.buffer.active.type).toBe('normal');
    expect(back.screen()).toMatch(/Ben WINS!.*The host has closed the game/s);
  });

  test('the host passes the turn of a guest who has left, and closes the game from the menu', async () => {
    const game = await hostBook();
    const ben = await join(game, 'Ben');
    await game.shows('Enter a letter');
    game.type(guesses('z'));
    await ben.shows('Enter a letter');
    ben.type(CTRL_C);
    expect(await ben.exited).toBe(0);
    expect(ben.screen()).toContain('join again as Ben');
    await game.shows('Ben (away)');
    game.type(ESC + DOWN + ENTER);
    await game.shows("Ben's turn was passed");
    const watcher = await join(game, 'Cara');
    await watcher.shows("Ana's turn");
    game.type(ESC);
    await game.shows('Close for everyone');
    game.type(UP + ENTER);
    await game.shows('Continue');
    expect(await watcher.exited).toBe(0);
  });

  test('after a crash, the players come back to a host that ssh knows, or finish at one keyboard', async () => {
    const [home, folder] = [tempFolder(), tempFolder()];
    const flags = ['-o', 'HostKeyAlias=the-host'];
    const first = await hostBook([], { home });
    const ben = await join(first, 'Ben', { folder, flags });
    await first.shows('Enter a letter');
    first.type(guesses('bz'));
    await ben.shows('Enter a letter');
    const key = keyOn(ben.screen());
    first.signal('SIGKILL');
    await ben.exited;

    const second = await host(['--resume'], { home });
    expect([second.code, second.port]).toEqual([first.code, first.port]);
    const back = await join(second, 'Ben', { folder, flags, key });
    await back.shows("Ben's turn. Enter a letter");
    expect(back.output()).not.toContain('Warning');
    back.type(guesses('o'));
    await second.shows('O is in the word twice');
    second.signal('SIGTERM');
    expect([await second.exited, await back.exited]).toEqual([143, 0]);

    expect(piped(['resume'], 'k\n', { home }).stdout).toMatch(/B O O _.*Ben is: 3.*Ben WINS!/s);
  });

  test('a plain test goes on after a crash, and its marks are in the report', async () => {
    const home = tempFolder();
    const first = await host([wordFile('because\nfriend'), '--game', 'test', '--plain'], { home });
    const ben = await join(first, 'Ben', { flags: ['-T'] });
    const key = keyOn(await ben.shows(/^Your key is \d{4}/m));
    first.type(`/start${ENTER}`);
    await ben.shows(/^Word 1 of 2\nEnter the word:/m);
    ben.type(`becuase${ENTER}`);
    await first.shows('Everyone here has answered');
    first.signal('SIGKILL');
    await first.exited;

    const second = await host(['--resume', '--plain'], { home });
    const back = await join(second, 'Ben', { flags: ['-T'], key });
    await back.shows('Waiting for the host');
    second.type(`/next${ENTER}`);
    await back.shows('Word 2 of 2');
    back.type(`friend${ENTER}`);
    await second.shows('/next to collect');
    second.type(`/next${ENTER}/quit${ENTER}`);
    expect([await second.exited, await back.exited]).toEqual([0, 0]);
    expect(back.screen()).toMatch(/^Mark: 1 of 2\nbecause: you typed becuase$/m);
    const { tests } = JSON.parse(piped(['report', '--tests', '--json'], '', { home }).stdout);
    expect(tests).toMatchObject([{ player: 'Ben', mark: 1, outOf: 2 }]);
  });

  test('the fingerprint is the one that ssh sees', async () => {
    const game = await hostHere();
    await openSsh(game, { flags: ['-o', 'StrictHostKeyChecking=ask'], columns: 120 }).shows(game.fingerprint);
  });

  test.each([
    ['a wrong code', (game) => [{ ...game, code: 'not-the-code' }], 'Permission denied (publickey)'],
    ['a command', (game) => [game, { command: ['echo', 'hello'] }], 'exec request failed'],
    ['SFTP', (game) => [game, { flags: ['-s'], command: ['sftp'] }], 'subsystem request failed'],
    [
      'forwarding out',
      (game) => [game, { flags: ['-W', `${LOOPBACK}:${game.port}`] }],
      'stdio forwarding failed',
    ],
    [
      'forwarding in',
      (game) => [
        game,
        { flags: ['-o', 'ExitOnForwardFailure=yes', '-R', `${LOOPBACK}:0:${LOOPBACK}:${game.port}`] },
      ],
      'remote port forwarding failed',
    ],
    ['a connection with no shell', (game) => [game, { flags: ['-N'] }], 'closed by remote host'],
  ])('%s is refused', async (_, attempt, refusal) => {
    const guest = openSsh(...attempt(await hostHere({ limits: { timeToOpenShell: 2000 } })));
    expect(await guest.exited).toBe(255);
    expect(guest.output()).toContain(refusal);
    expect(guest.output()).not.toMatch(/password/i);
  });
});

import { Text, useInput } from 'ink';
import { expect, onTestFinished, test } from 'vitest';
import { Match } from '../../source/match/match.ts';
import { show } from '../../source/ui/mount/show.ts';
import { GameScreen } from '../../source/ui/screens/game-screen.tsx';
import { fakeTerminal } from '../support/fake-terminal.ts';
import { CTRL_C, ENTER, guesses } from '../support/keys.ts';
import { planOf, testMachine } from '../support/machine.ts';

function shown(tree, terminal) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  return show(tree, terminal, stop.signal);
}

function seated(match, seats, terminal) {
  shown(<GameScreen match={match} viewer={{ seats, isHost: false }} onLeave={() => {}} />, terminal);
  return terminal;
}

const widest = (screen) => Math.max(...screen.split('\n').map((line) => line.trimEnd().length));

test('two trees on two terminals of different sizes play one match', async () => {
  const machine = testMachine();
  const match = new Match(machine, planOf(machine, 'duel', ['book']), { isHosted: true });
  const ana = seated(match, [0], fakeTerminal(100, 30));
  const ben = seated(match, [1], fakeTerminal(40, 12, { colourDepth: 1, isAscii: true }));
  expect([widest(await ana.shows("Ana's turn")), widest(await ben.shows("Ana's turn"))]).toEqual([100, 40]);

  ben.type(guesses('k'));
  ana.type(guesses('bz'));
  await ben.shows("Ben's turn");
  ben.type(guesses('o'));
  await ana.shows('O is in the word twice');
  const latecomer = seated(match, [], fakeTerminal(80, 24));
  await latecomer.shows('O is in the word twice');

  ben.type(guesses('k'));
  for (const terminal of [ana, ben, latecomer]) await terminal.shows('Ben finished');
  expect([match.game.round.guessed, match.game.scores]).toEqual([[...'BZOK'], [1, 3]]);
  expect(ana.output).toContain('[38;5;');
  expect(ben.output).not.toMatch(/\[[\d;]*m|[^\0-~]/);
});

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

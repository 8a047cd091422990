import { expect, test } from 'vitest';
import { HOST, Match } from '../../../source/match/match.ts';
import { GameScreen } from '../../../source/ui/screens/game-screen.tsx';
import { openScreen } from '../../support/app.tsx';
import { DOWN, ENTER, ESC, guesses, TAB } from '../../support/keys.ts';
import { planOf, playOn, testMachine } from '../../support/machine.ts';

async function join(viewer, machine = testMachine()) {
  const match = new Match(machine, planOf(machine, 'duel', ['book', 'cat']), { isHosted: true });
  const screen = await openScreen(<GameScreen match={match} viewer={viewer} onLeave={() => {}} />);
  return { match, screen };
}

const choicesIn = (frame) =>
  /► +(Go on.*)╰/s
    .exec(frame)[1]
    .split(/[│\n]/)
    .map((line) => line.trim())
    .filter(Boolean);

test('a guest has a prompt only on their turn, and can only go on or leave', async () => {
  const { match, screen } = await join({ seats: [1], isHost: false });
  expect(await screen.press(guesses('b'))).toMatch(/_ _ _ _.*Ben \(you\).*Ana's turn\. Waiting…/s);
  expect(await screen.after(() => playOn(match, 'z'))).toContain("Ben's turn. Enter a letter:");
  expect(choicesIn(await screen.press(ESC))).toEqual(['Go on', 'Leave the game']);
});

test('the host sees who is away, and can pass their turn', async () => {
  const { match, screen } = await join({ seats: [1], isHost: true });
  await screen.after(() => playOn(match, 'b'));
  expect(await screen.after(() => match.setAway([0]))).toMatch(
    /Ana \(away\).*Ana's turn\. Away\. Pause to pass/s,
  );
  expect(choicesIn(await screen.press(ESC))).toEqual([
    'Go on',
    "Pass Ana's turn",
    'Give this word up',
    'End now, with this score',
    'Close for everyone (it is saved)',
  ]);
  expect(await screen.press(DOWN, ENTER)).toMatch(/Ana's turn was passed.*Ben's turn/s);
});

test('a game that is not on disk is not called saved', async () => {
  const { screen } = await join({ seats: [0], isHost: true }, { ...testMachine(), records: false });
  expect(choicesIn(await screen.press(ESC)).at(-1)).toBe('Close for everyone');
});

test('a watcher is not offered the next word, and leaves a review when the others go on', async () => {
  const { match, screen } = await join({ seats: [], isHost: false });
  expect(screen.frame()).toContain('You are watching.');
  expect(await screen.after(() => playOn(match, ...'bok'))).toMatch(/finished the word!\n tab review/);
  expect(await screen.press(TAB)).toContain('Review: BOOK');
  expect(await screen.after(() => match.act(HOST, { type: 'next' }))).toContain('Round 2 of 2');
  expect(await screen.after(() => match.act(HOST, { type: 'end' }))).toMatch(
    /Ana WINS!.*rematch.*esc leave/s,
  );
});

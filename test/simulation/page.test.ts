import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../support/files.ts';
import { gather } from './simulate.ts';
import { ensureHost } from './steps.ts';
import { World } from './world.ts';

const guess = (text) => ({ type: 'guess', text });
const write = (word, text, isEntered = false) => ({ type: 'write', word, text, isEntered });

/** The first word is FUZZ. In a duel Ana begins, Ben is next and Cy watches. */
async function lesson(game) {
  const world = new World({ seed: 1, game, frontEnd: 'full-screen' }, ROOT);
  onTestFinished(() => world.close());
  await gather(world);
  const [ana, ben] = world.pupils;
  /** Does something, and lets two seconds pass or as long as is asked. */
  function act(work, time = 2000) {
    world.clock.run(work);
    world.clock.advance(time);
  }
  const order = (intent) => act(() => world.visit.room.host.send(intent));
  const recover = (pupil) => act(() => pupil.recover({ oldSocketsToo: true }), 12_000);
  const guessed = () => world.hostsSnapshot.screen.view.moves.map(({ text }) => text).join('');
  return { world, ana, ben, act, order, recover, guessed };
}

function tapWhileStalled(pupil, direction, ...intents) {
  pupil.stall([direction]);
  for (const intent of intents) pupil.play(intent);
}

test('a tap behind a miss is not played on the next turn, and its player is told', async () => {
  const { ana, ben, act, recover, guessed } = await lesson('duel');
  act(() => tapWhileStalled(ana, 'down', guess('e'), guess('a')));
  act(() => ben.play(guess('a')));
  recover(ana);
  expect([guessed(), ana.tab.state.missed]).toEqual(['EA', [guess('a')]]);
  act(() => ana.play(guess('f')));
  expect(ana.tab.state.missed).toEqual([]);
});

test('a tap is not played on a later turn that looks the same', async () => {
  const { ana, act, order, recover, guessed } = await lesson('duel');
  act(() => tapWhileStalled(ana, 'up', guess('f')), 0);
  for (const _ of 'ab') order({ type: 'pass' });
  recover(ana);
  expect([guessed(), ana.tab.state.missed]).toEqual(['', [guess('f')]]);
});

test.each(['up', 'down'])(
  'two hits count once each through a stall (%s), a reload and a crash',
  async (way) => {
    const { world, ana, act, recover, guessed } = await lesson('duel');
    act(() => tapWhileStalled(ana, way, guess('f'), guess('u')));
    act(() => ana.tab.load());
    world.crash();
    await ensureHost(world);
    recover(ana);
    expect([guessed(), ana.tab.state]).toMatchObject(['FU', { unanswered: [], missed: [] }]);
  },
);

test('after Leave, an older tab is at the door', async () => {
  const { ana, act } = await lesson('race');
  const older = ana.tab;
  act(() => ana.openTab());
  act(() => ana.tab.session.leave());
  act(() => older.session.enter());
  expect(older.state.snapshot.screen.type).toBe('name');
});

test('asking the host for a seat goes on through a reload, and the old phone then leaves it alone', async () => {
  const { world, ana, act, order } = await lesson('test');
  const old = ana.tab;
  act(() => ana.play(write(1, 'fu')), 0);
  const { wire } = old;
  wire.up.isStalled = wire.down.isStalled = ana.isLocked = true;
  world.clock.advance(20_000);
  ana.isLocked = false;
  act(() => ana.openTab({ isNewDevice: true }));
  act(() => ana.play({ type: 'join', name: 'Ana', key: '' }));
  ana.tab.wire.up.isStalled = true;
  act(() => ana.tab.load());
  expect([ana.snapshot.screen.type, world.hostsSnapshot.room.knocking]).toEqual(['knocking', ['Ana']]);

  order({ type: 'admit', name: 'Ana' });
  act(() => ana.play(write(1, 'fuzz', true)));
  act(() => old.wake());
  expect([old.state.snapshot.screen.reason, ana.snapshot.screen.type]).toEqual(['replaced', 'spelling']);
  act(() => old.session.enter());
  expect(old.state.snapshot.screen.sheet.answers[0].text).toBe('fuzz');
  expect(old.state.missed).toEqual([write(1, 'fu')]);
});

test('a join that was held up does not unseat the page that was loaded after it', async () => {
  const { ana, act } = await lesson('race');
  act(() => ana.tab.load(), 0);
  const { wire } = ana.tab;
  while (!wire.link) act(() => {}, 1);
  wire.up.isStalled = true;
  act(() => {});
  act(() => ana.tab.load());
  act(() => wire.up.flow());
  expect([ana.tab.wire === wire, ana.snapshot.screen.type]).toEqual([false, 'race']);
});

test('a draft that the host took but had yet to save survives a crash', async () => {
  const { world, ana, act, recover } = await lesson('test');
  act(() => ana.play(write(1, 'fuz')), 150);
  expect(ana.tab.state.unanswered).toEqual([]);
  world.crash();
  await ensureHost(world);
  recover(ana);
  expect(ana.snapshot.screen.sheet.answers[0].text).toBe('fuz');
});

test('an answer that comes after the papers are collected stays on the page, through a reload', async () => {
  const { ana, act, order, recover } = await lesson('test');
  act(() => tapWhileStalled(ana, 'up', write(1, 'f'), write(1, 'fuzz')));
  order({ type: 'end' });
  recover(ana);
  act(() => ana.tab.load());
  expect(ana.tab.state.missed).toEqual([write(1, 'fuzz')]);
});

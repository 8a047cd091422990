import fc from 'fast-check';
import * as invariants from './invariants.ts';
import { ensureHost, STEP_WEIGHTS, takeStep } from './steps.ts';
import { GAME_NAMES, World } from './world.ts';

/** Every timer of a game has run out after this many milliseconds. */
const TIME_TO_SETTLE = 45_000;

const step = fc.record({
  name: fc.noBias(fc.constantFrom(...STEP_WEIGHTS.flatMap(({ name, weight }) => Array(weight).fill(name)))),
  who: fc.nat(2),
  pick: fc.noBias(fc.nat(99)),
  pause: fc.constantFrom(200, 200, 200, 0, 30, 1500),
});

/** A story is all that happens in one run. */
export const storiesUpTo = (maxLength) =>
  fc.record({
    seed: fc.noShrink(fc.nat()),
    game: fc.noBias(fc.constantFrom(...GAME_NAMES)),
    frontEnd: fc.constantFrom('full-screen', 'plain'),
    steps: fc.noBias(fc.array(step, { maxLength, size: 'max' })),
  });

/** Plays a story, lets the faults stop, and gives each way in which an invariant was broken, with a count of the moves. */
export async function simulate(story, root) {
  const world = new World(story, root);
  try {
    await playOut(world, story.steps);
    const told = world.pupils.flatMap(({ moves }) => moves.map((move) => move.told));
    const [counted, missed] = ['counted', 'missed'].map((kind) => told.filter((one) => one === kind).length);
    return {
      faults: world.faults,
      counts: { counted, missed, crashes: world.crashes, crashesWhileUnsaved: world.losses.length },
    };
  } finally {
    world.close();
  }
}

/** The host opens the room, the three pupils join, and the game begins. */
export async function gather(world) {
  await ensureHost(world);
  world.clock.advance(1000);
  for (const who of [0, 1, 2]) await takeStep(world, { name: 'play', who, pick: 0, pause: 200 });
  await takeStep(world, { name: 'move on', who: 0, pick: 0, pause: 200 });
}

/** It rejects with the shortest story that breaks an invariant, and otherwise gives the sums of the counts. */
export async function searchForFaults(root, { mostSteps, ...options }) {
  const sums = {};
  const holds = fc.asyncProperty(storiesUpTo(mostSteps), async (story) => {
    const { faults, counts } = await simulate(story, root);
    if (faults.length > 0) throw new Error(JSON.stringify(faults[0]));
    for (const [name, count] of Object.entries(counts)) sums[name] = (sums[name] ?? 0) + count;
  });
  await fc.assert(holds, { ...options, includeErrorInReport: true });
  return sums;
}

async function playOut(world, steps) {
  const secrets = invariants.watchSecrets(world);
  world.watchers = [invariants.watchDuelSeats(world), invariants.watchRace(world)];
  world.onSent = (sent) => {
    secrets.onSent(sent);
    invariants.checkSeating(world, sent);
  };
  await gather(world);
  for (const one of steps) await takeStep(world, one);

  await settle(world);
  // A duel's finished word waits for Enter only while a screen shows it, so a resume would go past it.
  if (world.hostsSnapshot.screen.view?.isOver === false) {
    world.clock.run(() => world.visit.room.host.send({ type: 'next' }));
    await settle(world, 2000);
  }
  invariants.checkPages(world);
  invariants.checkSeats(world);
  const live = invariants.screensIn(world);
  world.crash();
  invariants.checkMoves(world);
  invariants.checkSetters(world);
  secrets.check();
  await settle(world, 5000);
  invariants.checkReplay(world, live);
}

async function settle(world, time = TIME_TO_SETTLE) {
  Object.assign(world.disk, { isFull: false, changesUntilCrash: Number.POSITIVE_INFINITY });
  await ensureHost(world);
  for (const pupil of world.pupils) world.clock.run(() => pupil.recover({ oldSocketsToo: true }));
  world.clock.advance(time);
}

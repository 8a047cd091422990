import fc from 'fast-check';
import * as invariants from './invariants.ts';
import { ensureHost, STEP_WEIGHTS, takeStep } from './steps.ts';
import { GAME_NAMES, World } from './world.ts';

/** Every timer of a game has run out after this many milliseconds. */
const TIME_TO_SETTLE = 70_000;

const step = fc.record({
  name: fc.noBias(fc.constantFrom(...STEP_WEIGHTS.flatMap(({ name, weight }) => Array(weight).fill(name)))),
  who: fc.nat(2),
  pick: fc.noBias(fc.nat(99)),
  pause: fc.constantFrom(200, 200, 200, 0, 30, 1500),
});

/** A story is all that happens in one run. */
export const stories = fc.record({
  seed: fc.noShrink(fc.nat()),
  game: fc.noBias(fc.constantFrom(...GAME_NAMES)),
  frontEnd: fc.constantFrom('full-screen', 'plain'),
  steps: fc.noBias(fc.array(step, { maxLength: 120, size: 'max' })),
});

/** Plays a story, lets the faults stop, and lists each way in which an invariant was broken. */
export async function simulate(story, root) {
  const world = new World(story, root);
  try {
    await playOut(world, story.steps);
    return world.faults;
  } finally {
    world.close();
  }
}

async function playOut(world, steps) {
  const secrets = invariants.watchSecrets(world);
  world.watchers = [invariants.watchDuelSeats(world), invariants.watchRace(world)];
  world.onSent = (snapshot, pupil, wire) => {
    secrets.onSent(snapshot, pupil);
    invariants.checkSeating(world, snapshot, pupil, wire);
    if (snapshot.room && pupil.claim === 'none')
      Object.assign(pupil, { claim: 'seat', name: snapshot.room.you.name, seat: snapshot.room.you });
  };

  await ensureHost(world);
  world.clock.advance(1000);
  const joining = [0, 1, 2].map((who) => ({ name: 'play', who, pick: 0, pause: 200 }));
  for (const one of [...joining, { name: 'move on', who: 0, pick: 0, pause: 200 }, ...steps])
    await takeStep(world, one);

  await settle(world);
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

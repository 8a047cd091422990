import { Crash } from './disk.ts';
import { GAME_NAMES, WORDS } from './world.ts';

const STALLS = [['up'], ['down'], ['up', 'down']];
const WAITS = [1000, 2000, 6000, 14_000, 20_000, 45_000, 100_000];

const oneOf = (items, pick) => items[pick % items.length];
const isOffered = ({ actions }, type) => actions.some((offer) => offer.type === type);

/** The game ignores white space after an entry but saves it, so that can tell each tap from every other. */
const unseenMark = (number) => `\t${number.toString(2).replaceAll('0', ' ').replaceAll('1', '\t')}\t`;

/** A word is known by its clue or its number, so that games get somewhere. */
function letterFor({ screen }, pick) {
  const view = screen.view ?? screen.own;
  const word = WORDS[/clue (\d)/.exec(JSON.stringify(view.clue ?? ''))?.[1] ?? view.roundNumber - 1];
  const hits = [...new Set(word)].filter((letter) => !view.guessed.includes(letter.toUpperCase()));
  return pick % 5 === 0 || hits.length === 0 ? oneOf('abcde', Math.floor(pick / 5)) : oneOf(hits, pick);
}

/** Gives a move in a game, and the text by which the record will know it. `own` is in nobody else's moves. */
function moveOn(snapshot, pick, own, number) {
  const { screen, actions } = snapshot;
  const mark = `${own}${[...`${number}`].map((digit) => 'abcdefghij'[digit]).join('')}`;
  if (isOffered(snapshot, 'set-word')) {
    const clue = `clue ${pick % WORDS.length} ${number}`;
    return [{ type: 'set-word', word: oneOf(WORDS, pick), clue }, clue];
  }
  if (screen.sheet) return writingOn(screen, pick, mark);
  if (!isOffered(snapshot, 'guess') || pick % 8 === 7)
    return actions.length > 0 ? [{ type: oneOf(actions, pick >> 3).type, text: undefined }] : [];
  const text = screen.type === 'spelling' ? mark : letterFor(snapshot, pick) + unseenMark(number);
  return [{ type: 'guess', text }, text];
}

function writingOn({ sheet, wordNumber: word }, pick, text) {
  if (pick % 5 === 0) return [{ type: 'turn', word: 1 + ((pick / 5) % sheet.answers.length) }];
  return [{ type: 'write', word, text, isEntered: pick % 2 === 0 }, text];
}

/** The host may have said yes already, but then the pupil has chosen to go without the seat. */
function giveUpAsking(pupil) {
  if (pupil.claim === 'seat') pupil.claim = 'none';
  pupil.play({ type: 'back' });
}

function atTheDoor(pupil, pick) {
  const { screen } = pupil.snapshot;
  if (screen.type === 'knocking') return pick % 4 === 0 && giveUpAsking(pupil);
  if (pupil.claim === 'removed') Object.assign(pupil, { name: `${pupil.name}2`, seat: undefined });
  if (pupil.claim !== 'seat') pupil.claim = 'none';
  if (screen.type === 'name') return pupil.play({ type: 'join', name: pupil.name });
  if (screen.name !== pupil.name) return pupil.play({ type: 'back' });
  pupil.play({ type: 'join', name: pupil.name, key: pick % 2 === 0 ? '' : (pupil.seat?.key ?? '') });
}

function play(world, pupil, pick) {
  const { snapshot } = pupil;
  if (!snapshot || pupil.isLocked) return;
  if (snapshot.screen.type === 'gone') return pupil.tab.session.enter();
  if (!snapshot.room) return atTheDoor(pupil, pick);
  world.moveCount++;
  const [intent, mark] = moveOn(snapshot, pick, `zq${pupil.id.toLowerCase()}`, world.moveCount);
  if (intent && (mark || intent.type !== 'guess')) pupil.play(intent, mark);
}

/** The host sends the first of these that is on offer. */
function order(world, ...intents) {
  const intent = intents.find(({ type }) => isOffered(world.hostsSnapshot, type));
  if (!intent) return false;
  world.orders.push({ ...intent, at: world.clock.now });
  world.visit.room.host.send(intent);
  return true;
}

const isMember = (world, name) => world.hostsSnapshot.room.people.some((person) => person.name === name);

/** A crash may cut an order short. It is then settled by what the host sees after resuming. */
function changeSeat(world, pupil, intent, onDone) {
  if (!isMember(world, pupil.name)) return;
  world.unsettled = () => {
    world.unsettled = undefined;
    if (!isMember(world, intent.name)) onDone();
  };
  order(world, intent);
  world.unsettled();
}

/** Each step has its weight, and what it does with a pupil and a number from 0 to 99. */
const GUESTS_STEPS = {
  play: [30, play],
  'play twice': [10, (world, pupil, pick) => [pick, pick + 1].map((one) => play(world, pupil, one))],
  stall: [5, (_, pupil, pick) => pupil.stall(oneOf(STALLS, pick))],
  lock: [2, (_, pupil) => Object.assign(pupil, { isLocked: true }).stall(['up', 'down'])],
  recover: [9, (_, pupil, pick) => pupil.recover({ oldSocketsToo: pick % 3 > 0 })],
  drop: [3, (_, pupil) => pupil.tab.wire.reset()],
  repeat: [2, (_, pupil, pick) => pupil.tab.wire.repeat(pick % 3)],
  reload: [4, (_, pupil) => pupil.isLocked || pupil.tab.load()],
  'open a tab': [2, (_, pupil, pick) => pupil.isLocked || pupil.openTab({ isNewDevice: pick % 2 === 0 })],
  'switch tabs': [1, (_, pupil, pick) => Object.assign(pupil, { tab: oneOf(pupil.tabs, pick) })],
  leave: [
    1,
    (world, pupil) => {
      if (!pupil.snapshot?.room || pupil.isLocked) return;
      pupil.tab.session.leave();
      if (pupil.claim === 'seat')
        Object.assign(pupil, { claim: 'left', left: { at: world.clock.now, browser: pupil.tab.shared } });
    },
  ],
  'fill the disk': [2, ({ disk }) => Object.assign(disk, { isFull: true })],
  'free the disk': [4, ({ disk }) => Object.assign(disk, { isFull: false })],
};

const HOSTS_STEPS = {
  'move on': [
    10,
    (world) => {
      const [name] = world.hostsSnapshot.room.knocking;
      const types = ['again', 'next', ...(world.hostsSnapshot.screen.openSeats ? [] : ['start'])];
      order(world, { type: 'admit', name }, ...types.map((type) => ({ type })));
    },
  ],
  'host plays': [
    5,
    (world, _, pick) => {
      const snapshot = world.hostsSnapshot;
      if (isOffered(snapshot, 'guess')) order(world, { type: 'guess', text: letterFor(snapshot, pick) });
      else order(world, { type: 'set-word', word: WORDS[0], clue: 'clue 0' });
    },
  ],
  'any order': [
    4,
    (world, pupil, pick) => {
      const others = ['guess', 'set-word', 'rename', 'remove', 'computer', 'watch', 'correct'];
      const offers = world.hostsSnapshot.actions.filter(({ type }) => !others.includes(type));
      order(world, { type: oneOf(offers, pick).type, name: pupil.name });
    },
  ],
  correct: [
    1,
    (world, _, pick) => {
      const { papers = [], words = [] } = world.hostsSnapshot.screen.marks ?? {};
      const [{ seat } = {}, { word } = {}] = [oneOf(papers, pick), oneOf(words, pick)];
      const change = pick % 2 === 0 ? { type: 'strike', word } : { type: 'mark', word, seat, mark: 'right' };
      if (seat !== undefined && word !== undefined) order(world, { type: 'correct', change });
    },
  ],
  end: [3, (world) => order(world, { type: 'end' })],
  rename: [
    2,
    (world, pupil) => {
      const to = `${pupil.name}r`;
      changeSeat(world, pupil, { type: 'rename', name: pupil.name, to }, () =>
        Object.assign(pupil, { name: to }),
      );
    },
  ],
  remove: [
    1,
    (world, pupil, pick) => {
      const erases = pick % 3 === 0 || undefined;
      changeSeat(world, pupil, { type: 'remove', name: pupil.name, erases }, () => {
        Object.assign(pupil, { claim: 'removed', removedSeat: pupil.seat, removedAt: world.clock.now });
        if (erases) pupil.erasedAt = world.clock.now;
      });
    },
  ],
  crash: [2, (world) => world.crash()],
  'crash in a write': [3, ({ disk }, _, pick) => Object.assign(disk, { changesUntilCrash: 1 + (pick % 6) })],
};

/** These do not happen within one turn of the event loop. */
const LONG_STEPS = {
  wait: [6, (world, _, pick) => world.clock.advance(oneOf(WAITS, pick))],
  'change the game': [1, (world, _, pick) => world.visit && world.changeGame(oneOf(GAME_NAMES, pick))],
  'quit and resume': [
    1,
    async (world) => {
      // A host who is told of unsaved work does not quit.
      if (!world.visit || world.hostsSnapshot.unsaved || !world.visit.room.hasUnfinishedGame) return;
      await world.visit.close();
      world.clock.run(() => {});
      world.crash();
    },
  ],
};

export const STEP_WEIGHTS = Object.entries({ ...GUESTS_STEPS, ...HOSTS_STEPS, ...LONG_STEPS }).map(
  ([name, [weight]]) => ({ name, weight }),
);

export async function ensureHost(world) {
  if (world.visit) return;
  await world.startHost();
  world.unsettled?.();
}

export async function takeStep(world, { name, who, pick, pause }) {
  const [, step] = GUESTS_STEPS[name] ?? HOSTS_STEPS[name] ?? LONG_STEPS[name];
  const run = () => step(world, world.pupils[who], pick);
  try {
    if (name in HOSTS_STEPS) await ensureHost(world);
    if (name in LONG_STEPS) await run();
    else world.clock.run(run);
  } catch (error) {
    if (!(error instanceof Crash)) throw error;
    world.crash();
  }
  world.clock.advance(pause);
}

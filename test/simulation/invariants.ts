import { isDeepStrictEqual } from 'node:util';
import { roundsOf } from '../../source/engine/contest.ts';
import { REMOVED } from '../../source/engine/game.ts';
import { hasEnded } from '../../source/engine/played.ts';
import { forPage } from '../../source/remote/web/guest.ts';
import { entriesIn, gameOf, savedGames, wordNumberOf } from './record.ts';
import { WORDS } from './world.ts';

const TIME_FOR_THE_ABSENT = 15_000;
const SECRET = new RegExp(WORDS.join('|'), 'g');

/** The host is told of a crash's losses. A draft may be sent again long after it was first taken. */
const wasLost = ({ losses }, { at, intent, toldAt = at }) =>
  losses.some((loss) => at <= loss.at && (isDraft(intent) || toldAt >= loss.since));
const seatedTabOf = ({ tabs }) =>
  tabs.find(({ state }) => state.snapshot?.room && state.connection === 'open');

/** 1. What counted is in the record once, and what did not was said. 2. It counted where it was meant to. */
export function checkMoves(world) {
  const entries = entriesIn(savedGames(world));
  for (const pupil of world.pupils) {
    for (const move of pupil.moves) {
      const found = entries.filter(({ text }) => text === move.mark);
      const fault = countingFault(world, pupil, move, found);
      if (fault) world.fault(1, fault, move.intent);
      if (found[0] && !isWhereMeant(move, found[0]) && !world.losses.some(({ at }) => move.at <= at))
        world.fault(2, 'a move counted for another turn or word', move.intent);
    }
  }
}

function countingFault(world, pupil, move, [entry, twin]) {
  const { told, tab, intent } = move;
  if (twin && !isDraft(intent)) return 'a move is in the record twice';
  if (!told && tab === seatedTabOf(pupil)) return 'a move was never answered';
  if (wasLost(world, move) || move.at <= pupil.erasedAt) return undefined;
  if (told === 'missed' && entry) return 'a move that counted was said not to have';
  if (told !== 'counted') return undefined;
  if (!entry) return wasWithdrawn(pupil, move) ? undefined : 'a move that seemed to count is in no record';
  const isFinished = !['duel', 'race'].includes(entry.saved.game.setup.mode);
  return isFinished && !entry.isOnRecord ? 'finished work went off the record' : undefined;
}

const isDraft = ({ type, isEntered }) => type === 'write' && !isEntered;

/** A clue goes with a setter who is removed. A draft can be written over, and only its page can send it again. */
function wasWithdrawn({ moves, removedAt, left }, move) {
  const { intent, at } = move;
  if (intent.type === 'set-word') return at <= removedAt;
  const isWrittenOver = moves
    .slice(moves.indexOf(move) + 1)
    .some((later) => later.intent.word === intent.word);
  return isDraft(intent) && (isWrittenOver || at <= removedAt || at <= left?.at);
}

function isWhereMeant({ madeOn }, { saved, before, seat, wordNumber }) {
  if (saved.origin.startedAt !== gameOf(madeOn) || wordNumber !== wordNumberOf(madeOn)) return false;
  if (saved.game.setup.mode !== 'duel') return true;
  // The turn must have stayed with the player ever since the board that they saw.
  let moment = before;
  while (moment.game.turn === seat && moment.game.round.moves.length > madeOn.screen.view.moves.length)
    moment = moment.before;
  return moment.game.turn === seat && madeOn.screen.seats.includes(seat);
}

/** Gives what must be the same on a screen after a resume. A racer hears of the others' guesses only now and then. */
function essenceOf({ screen, room }) {
  const { type, view, seats, phase, wordNumber, own, racers, pupils, marks, paper, marked, sheet } = screen;
  const score = racers?.find(({ isYou }) => isYou)?.score;
  const board = view && [view.players, view.scores, view.turn, view.roundNumber, view.moves, view.isOver];
  const names = (racers ?? pupils)?.map(({ name }) => name).sort();
  const penAt = sheet ? sheet.wordInPlay : wordNumber;
  const essence = {
    type,
    board,
    seats,
    phase,
    penAt,
    moves: own?.moves,
    score,
    names,
    marks,
    paper,
    marked,
    sheet,
  };
  return JSON.parse(
    JSON.stringify({ ...essence, you: room.you, people: room.people.map(({ name }) => name) }),
  );
}

export function screensIn(world) {
  const guests = world.pupils.map((pupil) => seatedTabOf(pupil)?.state.snapshot);
  return [world.hostsSnapshot, ...guests].map((snapshot) => snapshot && essenceOf(snapshot));
}

/** 3. Every page shows what the host has for it. */
export function checkPages(world) {
  for (const { state, wire } of world.pupils.flatMap((pupil) => seatedTabOf(pupil) ?? [])) {
    const due = JSON.parse(JSON.stringify(forPage(wire.link.snapshot())));
    if (!isDeepStrictEqual(state.snapshot, due))
      world.fault(3, 'a page is behind the host', [state.snapshot, due]);
  }
  if (world.hostsSnapshot.unsaved) world.fault(3, 'a sound disk is still said to be behind');
}

/** 3. The record replays to the live game, so a crash and a resume change no screen. */
export function checkReplay(world, live) {
  // A practice whose every pupil was removed has no saved game.
  if (live[0].names?.length === 0 && live[0].type === 'class-practice') return;
  for (const [place, resumed] of screensIn(world).entries())
    if (!isDeepStrictEqual(resumed, live[place]))
      return world.fault(3, 'the record does not replay to the live game', [live[place], resumed]);
}

/** 4. Nobody is sent a secret, or another's paper or key. Gives the part that needs the record. */
export function watchSecrets(world) {
  const sightings = [];
  function onSent({ snapshot, text, pupil }) {
    const smallText = text.toLowerCase();
    for (const other of world.pupils.filter((one) => one !== pupil)) {
      if (smallText.includes(`zq${other.id.toLowerCase()}`))
        world.fault(4, "another's answer was sent", text);
      if (other.seat && text.includes(other.seat.token)) world.fault(4, "another's token was sent", text);
    }
    if (text.split('"key":').length > 2) world.fault(4, "another's key was sent", text);
    for (const word of new Set(smallText.match(SECRET)))
      sightings.push({ word: word.toUpperCase(), snapshot });
  }
  function check() {
    const games = new Map(savedGames(world).map(({ origin, game }) => [origin.startedAt, game]));
    for (const { word, snapshot } of sightings) {
      const game = games.get(gameOf(snapshot));
      if (game && world.losses.length === 0 && !wordsKnownOn(snapshot, game).includes(word))
        world.fault(4, 'a secret word was sent', [word, snapshot]);
    }
  }
  return { onSent, check };
}

function wordsKnownOn(snapshot, game) {
  const { finished, result, word, marked, paper } = snapshot.screen;
  if (paper || marked) return WORDS.map((one) => one.toUpperCase());
  if (snapshot.screen.type === 'spelling') return [];
  const count = wordNumberOf(snapshot) - (finished || result || word ? 0 : 1);
  const words = roundsOf(game).map(({ entry }) => entry?.word);
  return [...words.slice(0, count), word];
}

/** 5. Nobody gains a seat that they or the host gave up. */
export function checkSeating(world, { snapshot: { room }, pupil, tab, wire }) {
  if (!room) return;
  const isAfterLeaving = pupil.claim === 'left' && wire.openedAt > pupil.left.at;
  if (room.you.token === pupil.removedSeat?.token) {
    if (world.losses.length === 0) world.fault(5, 'someone who was removed is back');
  } else if (isAfterLeaving && tab.shared === pupil.left.browser) world.fault(5, 'someone who left is back');
  else if (pupil.claim === 'none' && !(wire.openedAt <= pupil.left?.at))
    Object.assign(pupil, { claim: 'seat', name: room.you.name, seat: room.you });
}

/** 5. Whoever was given a seat still has it. */
export function checkSeats(world) {
  if (world.losses.length > 0) return;
  for (const pupil of world.pupils.filter(({ claim }) => claim === 'seat')) {
    const isTheirs = ({ state: { snapshot } }) =>
      snapshot?.room?.you.name === pupil.name || snapshot?.screen.type === 'knocking';
    if (!pupil.tabs.some(isTheirs))
      world.fault(5, 'a seat in the room was lost', [pupil.name, pupil.snapshot?.screen]);
  }
}

/** 5. A duel's players stay the same from one game to the next, unless the host chooses otherwise. */
export function watchDuelSeats(world) {
  let last = null;
  return () => {
    const snapshot = world.hostsSnapshot;
    if (!snapshot.screen.view || world.losses.length > 0) return;
    // A new name is the old one with more letters.
    const players = snapshot.screen.view.players
      .filter((name) => name !== REMOVED)
      .map((name) => name.replace(/r+$/, ''));
    const isChosen = world.orders.slice(last?.orders).some(({ type }) => ['start', 'remove'].includes(type));
    if (last?.kind === world.gameChanges && !isChosen && last.players.some((one) => !players.includes(one)))
      world.fault(5, 'a seat in a duel was lost');
    last = { players, kind: world.gameChanges, orders: world.orders.length };
  };
}

/** 5. An absence costs a racer the word only once someone has finished it and their time is up. */
export function watchRace(world) {
  let last = null;
  let doneAt = null;
  return () => {
    const { screen } = world.hostsSnapshot;
    const { now } = world.clock;
    const isOut = ({ seat, isAway }) =>
      isAway && last.screen.racers.some((one) => one.seat === seat && one.isAway && one.state === 'guessing');
    const endedAlone =
      last?.screen.phase === 'guessing' &&
      screen.phase === 'shown' &&
      last.visit === world.visit &&
      last.orders === world.orders.length;
    if (endedAlone && screen.racers.some(isOut) && now - (doneAt ?? now) < TIME_FOR_THE_ABSENT - 500)
      world.fault(5, 'a racer who was away lost the word too soon');
    const racers = screen.phase === 'guessing' ? screen.racers : [];
    const hasFinisher = racers.some(({ state }) => state === 'found' || state === 'out');
    const isDone = hasFinisher && racers.every(({ state, isAway }) => state !== 'guessing' || isAway);
    doneAt = isDone ? (doneAt ?? now) : undefined;
    last = { screen, visit: world.visit, orders: world.orders.length };
  };
}

/** 1. A word that anyone has found counts for its setter too. */
export function checkSetters(world) {
  for (const { game } of savedGames(world).filter(({ game }) => game.setup.ownWords && hasEnded(game))) {
    const isFound = Object.values(game.round.boards).some(({ round }) => round.outcome === 'found');
    if (isFound && !game.round.isShown) world.fault(1, 'a setter was not paid');
  }
}

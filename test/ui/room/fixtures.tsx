import { newGame } from '../../../source/engine/game.ts';
import { tilesOf, viewOf } from '../../../source/engine/view.ts';
import { ClassPracticeScreen } from '../../../source/ui/room/class-practice-screen.tsx';
import { ClassTestScreen } from '../../../source/ui/room/class-test-screen.tsx';
import { DoorScreen } from '../../../source/ui/room/door-screen.tsx';
import { LobbyScreen } from '../../../source/ui/room/lobby-screen.tsx';
import { PeopleScreen } from '../../../source/ui/room/people-screen.tsx';
import { RaceScreen } from '../../../source/ui/room/race-screen.tsx';
import { RoomFrame } from '../../../source/ui/room/room-frame.tsx';
import { after, setupOf } from '../../support/games.ts';

export const INVITATION = {
  code: 'maple-otter-river',
  port: 2222,
  webPort: 2223,
  addresses: ['192.0.2.7', '2001:db8:1234:5678:9abc:def0:1234:5678'],
  fingerprint: `SHA256:${'q3Zr8LkT0v'.repeat(4)}Xw4`,
};

const NAMES =
  'Ana Ben Cara Dev Eli Fay Gustavo Hana Isabella Jon Kofi Lena Mohammed Noor Olu Priya Quinn'.split(' ');
const nameAt = (seat) =>
  NAMES[seat % NAMES.length] +
  (seat < NAMES.length ? '' : ` ${'BCDEF'[Math.floor(seat / NAMES.length) - 1]}`);
const crowd = (count, more) =>
  Array.from({ length: count }, (_, seat) => ({
    name: nameAt(seat),
    isAway: seat % 13 === 7,
    ...more(seat),
  }));
const LABELS = {
  start: 'Start',
  computer: 'Add computer',
  lock: 'Lock',
  next: 'Next word',
  again: 'Play again',
  say: 'Say it again',
  marks: 'Show marks',
  rename: 'Rename',
  remove: 'Remove',
  end: 'End now',
};
const YOU = { name: 'Cara', key: '4821', token: 'token' };
const CLUE = 'It goes round a star';

function snapshotOf(count, screen, offers, { you, game = 'race', ...rest } = {}) {
  const people = crowd(count, (seat) => ({ isGuest: seat > 0, hasRecord: !you && seat % 5 === 1 }));
  return {
    title: game[0].toUpperCase() + game.slice(1),
    screen,
    actions: offers.map((type) => ({ type, label: LABELS[type] ?? type })),
    position: '0',
    room: { game, gameNumber: 1, isLocked: false, people, you, knocking: [] },
    ...rest,
  };
}

function race(count, stage, { you, ...more } = {}) {
  const scores = crowd(count, (seat) => ({ seat, score: (seat * 17 + 11) % 37 })).sort(
    (one, other) => other.score - one.score,
  );
  const runners = scores.map((runner) => ({
    ...runner,
    isYou: runner.name === you?.name,
    place: 1 + scores.filter(({ score }) => score > runner.score).length,
    state: ['found', 'guessing', 'guessing', 'out', 'guessing'][runner.seat % 5],
    points: 3 + (runner.seat % 3),
    lettersFound: (runner.seat * 2) % 5,
    guessesUsed: 3 + (runner.seat % 5),
  }));
  const isShown = stage === 'shown';
  return {
    type: 'race',
    stage,
    wordNumber: 2,
    wordCount: 5,
    tiles: stage === 'setting' ? [] : tilesOf('PLANET', isShown ? [...'PLANET'] : [], {}),
    clue: stage === 'setting' ? undefined : CLUE,
    word: isShown ? 'PLANET' : undefined,
    guessLimit: 10,
    runners,
    tried: [...(isShown ? 'EATSONRLPIUM' : '')].map((letter, place) => ({
      letter,
      count: Math.ceil((count * (12 - place)) / 12),
      isHit: 'PLANET'.includes(letter),
    })),
    ...more,
  };
}

const own = viewOf(after(newGame(setupOf('solo', [['planet', CLUE]], { clues: true })), 'e', 's', 'a'));
const lobby = {
  type: 'lobby',
  about: 'A race of 5 words from the space pack. Everyone guesses the same word at once.',
};
const waiting = 'Waiting for Ben and Cara';
const door = (screen, offers) => ({ ...snapshotOf(0, screen, offers), room: undefined });
const test = (count, more, pupil = () => ({})) => ({
  type: 'class-test',
  wordNumber: 3,
  wordCount: 12,
  clue: CLUE,
  isSpoken: true,
  isOver: false,
  pupils: crowd(count, (seat) => ({ hasAnswered: seat % 3 !== 1, ...pupil(seat) })),
  ...more,
});

/** Each makes a snapshot of a room of so many people. */
export const SCENES = {
  name: () => door({ type: 'name' }, ['join']),
  key: () => door({ type: 'key', name: 'Cara', isAway: true }, ['join', 'back']),
  taken: () => door({ type: 'key', name: 'Cara', isAway: false }, ['join', 'back']),
  knocking: () => ({
    ...door({ type: 'knocking', name: 'Cara' }, ['back']),
    waiting: 'Waiting for the host',
  }),
  lobby: (count) =>
    snapshotOf(count, lobby, ['start', 'computer', 'lock'], { waiting: 'Waiting for players' }),
  guestLobby: (count) => snapshotOf(count, lobby, [], { you: YOU, waiting: 'Waiting for the host' }),
  people: (count) => snapshotOf(count, { type: 'people' }, ['rename', 'remove', 'lock']),
  race: (count) => snapshotOf(count, race(count, 'guessing'), ['next'], { waiting }),
  shown: (count) => snapshotOf(count, race(count, 'shown'), ['next']),
  own: (count) =>
    snapshotOf(count, race(count, 'guessing', { you: YOU, own }), ['guess'], { you: YOU, waiting }),
  choosing: (count) =>
    snapshotOf(count, race(count, 'setting', { setter: 'Cara' }), ['next'], { waiting: 'Waiting for Cara' }),
  setting: (count) =>
    snapshotOf(count, race(count, 'setting', { you: YOU, setter: 'Cara' }), ['set-word'], { you: YOU }),
  podium: (count) => snapshotOf(count, race(count, 'over'), ['again']),
  practice: (count) =>
    snapshotOf(
      count,
      {
        type: 'class-practice',
        pupils: crowd(count, (seat) => ({ done: (seat * 7 + 3) % 11, total: 10 })),
        hardest: ['necessary', 'because', 'friend', 'island'].map((word, place) => ({
          word,
          misses: 9 - 2 * place,
        })),
        isOver: false,
      },
      ['end'],
      { game: 'practice', waiting },
    ),
  test: (count) => snapshotOf(count, test(count), ['next', 'say'], { game: 'test', waiting }),
  tested: (count) => snapshotOf(count, test(count, { isOver: true }), ['marks', 'again'], { game: 'test' }),
  marks: (count) =>
    snapshotOf(
      count,
      test(count, { isOver: true }, (seat) => ({ mark: 12 - ((seat * 5) % 9) })),
      ['marks', 'again'],
      { game: 'test' },
    ),
};

const SCREENS = {
  lobby: LobbyScreen,
  people: PeopleScreen,
  race: RaceScreen,
  'class-practice': ClassPracticeScreen,
  'class-test': ClassTestScreen,
};

/** `send` also hears of the callbacks, as `pause`, `leave`, `change` and `back`. */
export function Scene({ snapshot, send }) {
  const Screen = SCREENS[snapshot.screen.type] ?? DoorScreen;
  const common = { snapshot, send, invitation: snapshot.room && !snapshot.room.you ? INVITATION : undefined };
  return (
    <RoomFrame {...common}>
      <Screen
        {...common}
        screen={snapshot.screen}
        onPause={() => send('pause')}
        onLeave={() => send('leave')}
        onChange={() => send('change')}
        onBack={() => send('back')}
      />
    </RoomFrame>
  );
}

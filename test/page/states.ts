// A snapshot for each look of the page, the awkward ones included.
import { resultOf } from '../../source/engine/result.ts';
import { compareSpellings } from '../../source/engine/spelling.ts';
import { typingKeysFor } from '../../source/engine/typing.ts';
import { tilesOf, viewOf } from '../../source/engine/view.ts';
import { after, duel, solo } from '../support/games.ts';

const NAMES = 'Ana Ben Cara Dev Eli Fay Gus Hana Ivo Jo Kit Lena Mo Nia שרה Oz Pia Quinn'.split(' ');
const LONG_NAME = 'Maximiliana Wolkenstein';
const PHRASE = "don't count your chickens before they are hatched";
const CODES = {
  guess: 'guess',
  next: 'nextWord',
  accept: 'wasRight',
  hint: 'showLetters',
  show: 'showWord',
  'give-up': 'giveUp',
  end: 'endSitting',
};

const people = (names) => names.map((name) => ({ name, isGuest: true, isAway: name === 'Dev' }));

export function snapshotOf(mode, screen, offers = [], rest = {}) {
  const you = { name: 'Ben', key: '4821', token: 'token' };
  const room = { gameNumber: 1, people: people(NAMES.slice(0, 3)), you, knocking: [] };
  const actions = offers.map((offer) => (offer.type ? offer : { type: offer, code: CODES[offer] }));
  const title = { mode, kind: 'regular' };
  return { title, screen, actions, position: JSON.stringify(screen).length.toString(), room, ...rest };
}

const door = (screen, offers, problem) => snapshotOf('race', screen, offers, { room: undefined, problem });
const gone = (reason) => door({ type: 'gone', reason });
const BACK = { type: 'back', code: 'anotherName' };

/** As Ben sees it, from the second seat. */
export function boardOf(game, rest) {
  const view = viewOf(game);
  const finished = view.ending && resultOf(game).words.at(-1);
  const result = view.isOver ? resultOf(game) : undefined;
  const screen = { type: 'board', view, seats: [1], away: [3], finished, result };
  const offers = result ? [] : finished ? ['next'] : view.turn === 1 ? ['guess'] : [];
  const turn = `after ${view.moves.filter(({ verdict }) => verdict !== 'hit').length} misses`;
  return snapshotOf('duel', screen, offers, { turn, ...rest });
}

function racers(states) {
  return ['Ana', LONG_NAME, ...NAMES.slice(2, 7), 'Ben', ...NAMES.slice(7)].map((name, seat) => ({
    name,
    seat,
    isYou: name === 'Ben',
    isAway: name === 'Dev',
    place: seat === 2 ? 2 : seat + 1,
    score: seat === 2 ? 19 : 20 - seat,
    state: name === 'Ben' ? states : ['found', 'guessing', 'out'][seat % 3],
    points: seat % 3 === 0 || states === 'found' ? 4 : 0,
    lettersFound: seat % 6,
    guessesUsed: 3,
  }));
}

const TRIED = [...'EATONRISLMP'].map((letter, place) => ({
  letter,
  count: 18 - place,
  isHit: 'PLANET'.includes(letter),
}));
const CLUE = 'It goes round a star';
const SHOWN = { word: 'PLANET', tiles: tilesOf('PLANET', [...'PLANET'], {}), tried: TRIED };

function race(phase, state, more, offers, rest) {
  const screen = { type: 'race', phase, wordNumber: 2, wordCount: 5, guessLimit: 10, tried: [], clue: CLUE };
  const tiles = tilesOf('PLANET', [], {});
  return snapshotOf('race', { ...screen, tiles, racers: racers(state), ...more }, offers, rest);
}

const own = (...letters) => ({ own: { ...viewOf(after(solo(['planet']), ...letters)), ending: undefined } });
const keysFor = (written, language) => typingKeysFor([{ word: written.toUpperCase(), written }], language);
const SETTING = { setter: 'Ana', tiles: [], clue: undefined };

export function spellingOf(more, offers, rest) {
  const { isTest = false, language } = more;
  const marks = isTest ? [] : ['right', 'wrong', 'nearly', 'right'];
  const screen = { type: 'spelling', isTest, player: 'Ben', wordNumber: 5, wordCount: 12, marks };
  const keys = keysFor('word', language);
  return snapshotOf(isTest ? 'test' : 'spell', { ...screen, keys, ...more }, offers, rest);
}

function marked(typed, written, mark, more) {
  const columns = mark === 'right' || !typed ? [] : compareSpellings(typed, written);
  return { typed, written, mark, columns, also: [], isHelped: false, ...more };
}

const HELP = ['guess', 'hint', 'show', 'give-up', 'end'];
const marking = (...args) => spellingOf({ marked: marked(...args) }, ['next', 'accept', 'end']);
const WAITING = { waiting: { for: 'players', names: NAMES.slice(2, 13) } };
const BANANA = duel([['banana', 'A long yellow fruit'], 'kiwi'], { clues: true });

const LONG_CLUE = Array(14).fill(CLUE).join(' ').slice(0, 300);

function testOf(wordNumber, texts, more, clue, isEntered = false) {
  const sheet = { wordInPlay: texts.length, answers: texts.map((text) => ({ text, clue, isEntered })) };
  return spellingOf({ isTest: true, isSpoken: true, wordNumber, sheet, ...more }, ['guess']);
}

export const STATES = {
  name: door({ type: 'name' }, [], { code: 'nameReserved' }),
  key: door({ type: 'key', name: 'Ben', isAway: true }, [BACK]),
  knocking: door({ type: 'knocking', name: 'Ben' }, [BACK]),
  lobby: snapshotOf('race', { type: 'lobby', about: { game: 'race', wordCount: 5, rules: ['clues'] } }, [], {
    waiting: { for: 'hostToStart' },
    room: { ...snapshotOf('', {}).room, people: people([...NAMES, LONG_NAME]) },
  }),
  duel: boardOf(after(BANANA, 'a', 'z', 'n')),
  'duel-phrase': boardOf(after(duel([PHRASE], { seats: 6, solve: true }), 'e', 'z', 'o', 'c')),
  'duel-solving': boardOf(
    after(duel([['banana', 'A long yellow fruit']], { clues: true, solve: true }), 'z'),
  ),
  'duel-long-word': boardOf(after(duel(['Donaudampfschifffahrt']), 'f', 'z', 'a', 'q')),
  'duel-hebrew': boardOf(after(duel(['שלום עולם']), 'ש', 'ק', 'ל')),
  'duel-no-keys': boardOf(after(duel(['图书馆']), '书', '水')),
  'duel-word-over': boardOf(after(BANANA, 'a', 'z', 'n', 'b')),
  'duel-over': boardOf(after(BANANA, ...'aznb', { type: 'next' }, ...'kiw'), {
    waiting: { for: 'host' },
  }),
  race: race('guessing', 'guessing', own(...'eaz'), ['guess', 'give-up']),
  'race-found': race('guessing', 'found', own(...'planet'), [], WAITING),
  'race-shown': race('shown', 'found', SHOWN, [], { waiting: { for: 'host' } }),
  'race-podium': race('over', 'out', SHOWN, [], { waiting: { for: 'host' } }),
  'race-set': race('setting', 'setter', SETTING, [{ type: 'set-word', code: 'setWord' }]),
  'race-being-set': race('setting', 'guessing', SETTING, [], { waiting: { for: 'setter', name: 'Ana' } }),
  'practice-study': spellingOf({ study: 'because' }, [{ type: 'next', code: 'hideStudiedWord' }]),
  practice: spellingOf({ clue: 'the pupil (at school)', language: 'fr' }, HELP),
  'practice-letters': spellingOf({ clue: 'a planet', language: 'fr', letters: own().own }, HELP),
  'practice-right': marking('sofa', 'sofa', 'right', { also: ['couch'], clue: 'A long soft seat' }),
  'practice-nearly': marking('eleve', 'élève', 'nearly', { lacks: 'accent' }),
  'practice-wrong': marking('neccesray', 'necessary', 'wrong', { comesBack: true }),
  'practice-reading': marking('がっこ', 'がっこう', 'wrong', { written: '学校', also: ['がっこう'] }),
  'practice-phrase': marking(PHRASE.replace("'", '').replace('ck', 'k'), PHRASE, 'wrong'),
  'practice-long-clue': spellingOf({ clue: LONG_CLUE, language: 'fr' }, HELP),
  test: testOf(3, ['friend', '', '']),
  'test-behind': testOf(1, ['frie', ''], { language: 'fr' }, LONG_CLUE),
  'test-answered': testOf(3, ['friend', '', PHRASE], {}, CLUE, true),
  paper: spellingOf({
    isTest: true,
    paper: {
      isTest: true,
      points: 1,
      words: [
        marked('friend', 'friend', 'right'),
        marked('becuase', 'because', 'wrong'),
        marked('cafe', 'café', 'right', { isCorrected: true }),
        marked(undefined, PHRASE, 'wrong'),
      ],
    },
  }),
  news: race('guessing', 'guessing', own('e'), ['guess'], {
    news: [
      { number: 1, type: 'youRenamed', name: 'Ben' },
      { number: 2, type: 'away', name: 'Dev' },
    ],
  }),
  'host-fault': race('guessing', 'guessing', own('e'), ['guess'], { problem: { code: 'unknownToThePage' } }),
  closed: gone('closed'),
  left: gone('left'),
  removed: gone('removed'),
  replaced: gone('replaced'),
};

/** The players' own text in the states, which no catalog translates. */
export const DATA = [
  ...NAMES,
  LONG_NAME,
  PHRASE,
  CLUE,
  'Wordguess planet banana kiwi A long yellow fruit Donaudampfschifffahrt because becuase friend cafe',
  'the pupil (at school) sofa couch A long soft seat eleve ve neccesray necessary dont chikens',
];

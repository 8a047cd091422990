import { describe, expect, test, vi } from 'vitest';
import { en } from '../../source/messages/en/index.ts';
import { folded } from '../../source/plain/typed-words.ts';
import { wordFile } from '../support/files.ts';
import { openRoom, playAt } from '../support/hosting.ts';
import { command, listOf, sit, WEEK } from '../support/learning.ts';
import { testMachine } from '../support/machine.ts';
import { shortPseudo, strayWords, translations } from '../support/pseudo.ts';
import { END, GIVE_UP, keyOf, readerAt, START } from '../support/room.ts';

vi.mock('../../source/voice/voice.ts', () => ({ findVoice: async () => ({ say() {}, stop() {} }) }));

const CATALOGS = { 'a made-up language': shortPseudo, ...translations };

/** These are the tests' own words, names and files, and what a program's name or an address keeps. */
const DATA = [
  WEEK,
  'book maple cat purrs papaya sofa couch seat becuase iland zzzz qq Week Ana Ben Benny Cara Dev Pupil',
  'wordguess-tui daily ssh http maple-otter-river SHA none csv txt md xlsx words',
  // The made-up language takes these for a player's text, since they are among a sentence's facts.
  'learning English British German Spanish French',
];

/** Plays in plain mode with lines that are typed in the catalog's own words, and gives all that is printed. */
function scenes(messages, isSpoken) {
  const { words } = messages.plain;
  const { items } = messages.menu;
  const { forms } = messages;
  const own = (line) => line.replace(/(?<=^\/)\S+/, (name) => words[name] ?? name);
  const newMachine = () => ({ ...testMachine(), messages });
  const flag = isSpoken ? '--screen-reader' : '--plain';
  const run = (args, lines, machine = newMachine()) =>
    command(machine, [...args, flag], lines.map(own)).then((text) => text.replace(/(\/[\w.-]+){2,}/g, ''));

  async function inRoom(options, play) {
    const room = await openRoom({ machine: newMachine(), ...options });
    const readers = [];
    function read(link) {
      const reader = readerAt(link, { isSpoken, messages });
      readers.push(reader);
      return { link, type: (...lines) => reader.enter(...lines.map(own)) };
    }
    const [host, ben] = [read(room.room.host), read(room.join())];
    await ben.type('Ben', '/help');
    await play({ ...room, host, ben, read });
    await host.type();
    return (await Promise.all(readers.map((reader) => reader.hears(/./)))).join('\n');
  }

  return {
    'a duel': () => run(['duel', wordFile('papaya'), '--review'], [...'pzp', 'qq', ...'ay']),
    'a duel with the computer': () =>
      run(['duel', wordFile('cat'), '--computer', 'hard', '--seed', '1'], [...'zcatcat']),
    'Guess Master': () =>
      run(
        ['solo', wordFile('maple - a maple'), '--clues', '--hints', '--review', '--rounds', '1'],
        ['', ...(isSpoken ? ['/help', '/board', '/letters', '/score'] : []), ...'?mzzzzzzzzz'],
      ),
    'a game that is left and resumed': async () => {
      const machine = newMachine();
      const left = await command(
        machine,
        ['solo', wordFile('cat'), '--screen-reader'],
        ['', 'c', own('/quit')],
      );
      return left + (await run(['resume'], [...'at'], machine));
    },
    'a practice': () =>
      run(
        ['practice', listOf(`${WEEK}sofa/couch,a seat\nbook,\n`)],
        [
          ...['', '/help', 'becuase', '/right', '?', 'i', '/board', 'island', 'february', '/give-up'],
          ...['', 'zzzz', 'sofa', '', 'book'],
        ],
      ),
    'a practice with nothing due': async () => {
      const [machine, file] = [newMachine(), listOf()];
      for (const day of ['2026-06-15', '2026-06-18']) {
        machine.setClock(`${day}T12:00:00`);
        await sit(machine, file);
      }
      return run(['practice', file, '--player', 'Cara'], [words.no], machine);
    },
    'a test': () => run(['test', listOf()], ['becuase', '', '', 'february']),
    'the reports and the record': async () => {
      const [machine, file] = [newMachine(), listOf()];
      for (const name of ['Cara', 'Dev'])
        for (const game of ['practice', 'test'])
          await sit(machine, file, { name, game, tries: { island: 'iland' } });
      const reports = [[], [file], ['--tests']].map((args) => run(['report', ...args], [], machine));
      const erase = [items.statistics.label, words.player, '1', words.erase, words.yes, items.quit.label];
      return (await Promise.all(reports)).join('') + (await run([], erase, machine));
    },
    'the menu and every set-up page': () => {
      const pages = ['duel', 'solo', 'host', 'challenge', 'practice', 'test', 'report', 'settings'];
      const visits = pages.flatMap((page) => [items[page].label, messages.plain.form.back]);
      return run([], ['zzzz', items.howToPlay.label, ...visits, items.quit.label]);
    },
    'the rows of a set-up page': () => {
      const file = wordFile('# Week 1\ncat\n# Week 2\nbook', 'words.md');
      return run(
        [],
        [
          ...[items.solo.label, forms.words.label, forms.words.newList, 'cat', 'qq', '/undo', '/show', ''],
          ...[forms.words.label, forms.words.file, file, forms.sections.label, '9', '1'],
          ...[messages.plain.form.showWords, messages.plain.form.back, items.quit.label],
        ],
      );
    },
    'a hosted duel': () =>
      inRoom({ game: 'duel', seats: '3', solve: true }, async ({ host, ben, read, join }) => {
        await host.type('', '/help', '/computer zzzz', `/rename Ben ${words.to} Benny`, '/start');
        await ben.type('z');
        const watcher = read(join('Cara'));
        await watcher.type('z');
        await host.type('zzzz');
        const key = keyOf(ben.link);
        const twin = read(join());
        await twin.type('Benny', '');
        ben.link.leave();
        await twin.type('Benny', '', '');
        await host.type('/who', '/pass', '/refuse Benny');
        await twin.type('Benny', key);
        await host.type('b', 'o', 'k', '/next', '/remove Benny', words.no);
      }),
    'a race': () =>
      inRoom({ game: 'race', words: ['cat', 'book'] }, async ({ host, ben, join }) => {
        const others = [1, 2, 3, 4, 5].map((number) => join(`Pupil ${number}`));
        await host.type('/start', '/give-up');
        await ben.type('c', '/board', 'a', 't', '/score', '/letters');
        for (const other of others) playAt(other, GIVE_UP);
        await host.type('/next', ...'zzzzzzzzzz', '/next', '/next');
      }),
    'a race on own words': () =>
      inRoom({ game: 'race', 'own-words': true }, async ({ host, ben }) => {
        await host.type('/start', 'cat', 'purrs');
        await ben.type(...'cat');
      }),
    "a class's practice": () =>
      inRoom({ game: 'practice', words: [['cat', 'purrs']] }, async ({ host, ben, play }) => {
        await host.type('/start', '/board');
        await ben.type('zzzz', 'cat');
        play(END);
        await host.type('/board');
      }),
    "a class's test": () =>
      inRoom({ game: 'test', words: [['cat', 'purrs'], 'book'] }, async ({ host, ben, join, play }) => {
        const cara = join('Cara');
        play(START);
        cara.leave();
        await ben.type('zzzz', '/board', '/help', '/word 9');
        await host.type('/who', '/help', '/next', '/show', '/board', '/back', '/next');
        await ben.type('/paper', '/word 1');
        await host.type(
          '/end',
          '/next',
          '/quit',
          '',
          '/next',
          '/marks',
          '/help',
          '/accept 1 qq',
          '/accept 1 zzzz',
        );
        for (const lines of [
          ['1', '1', '1'],
          ['2', '1'],
          ['3', '1', 'Dev'],
          ['4', '1', words.no],
          ['5', '1'],
        ])
          await host.type('/correct', ...lines);
        await host.type('/catch-up');
      }),
    'a test that is collected from Report': async () => {
      const machine = newMachine();
      await sit(machine, listOf(), { game: 'test' });
      const { join, play, close } = await openRoom({ machine, game: 'test' });
      const [ben] = ['Ben', 'Dev'].map((name) => join(name));
      play(START);
      playAt(ben, 'zzzz');
      await close();
      const report = [items.report.label, forms.words.label, forms.words.anyList, ''];
      const collect = [messages.plain.classTest.menuItem, '1', words.yes, '1', '1', '1', ''];
      return run([], [...report, ...collect, items.quit.label], machine);
    },
  };
}

describe.each(Object.entries(CATALOGS))('in %s', (_, messages) => {
  describe.each([
    ['plain mode', false],
    ['a screen reader', true],
  ])('%s', (_, isSpoken) => {
    test.each(Object.entries(scenes(messages, isSpoken)))('%s has no stray word', async (_, play) => {
      const printed = await play();
      expect(printed).not.toMatch(/undefined|\[object/);
      if (messages === shortPseudo) expect(strayWords(printed, DATA)).toEqual([]);
    });
  });

  test('every typed word has one meaning, and English has no other', () => {
    const entries = Object.entries(messages.plain.words).map(([english, own]) => [english, folded(own)]);
    const clashes = entries.filter(([english, own]) =>
      entries.some((other) => other[0] !== english && other.includes(own)),
    );
    expect(clashes).toEqual([]);
    expect(entries.filter(([, own]) => /[\s/]/.test(own))).toEqual([]);
  });

  test('a command and a yes are understood in English too', async () => {
    const { room, join, play } = await openRoom();
    join('Ben');
    play(END);
    const host = readerAt(room.host, { messages });
    await host.enter('/rename Ben to Benny', '/remove Benny', 'yes');
    await host.hears(messages.room.news.removed('Benny'));
  });
});

test.each(Object.entries({ English: en, ...CATALOGS }))(
  '%s names only commands that exist',
  (_, { plain }) => {
    const texts = (value) => {
      if (typeof value === 'function') return [String(value)];
      return typeof value === 'string' ? [value] : Object.values(value).flatMap(texts);
    };
    const named = texts(plain)
      .join(' ')
      .match(/(?<=[ '`]\/)[\p{L}-]+/gu);
    expect(Object.values(plain.words)).toEqual(expect.arrayContaining([...new Set(named)]));
  },
);

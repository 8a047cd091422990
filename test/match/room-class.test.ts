import { describe, expect, test, vi } from 'vitest';
import { en } from '../../source/messages/en/index.ts';
import { paperHeadline } from '../../source/messages/spelling.ts';
import { menuOf } from '../../source/setup/menu.ts';
import { readReport } from '../../source/setup/reports.ts';
import { wordFile } from '../support/files.ts';
import { openRoom, playAt } from '../support/hosting.ts';
import {
  AGAIN,
  END,
  GIVE_UP,
  keyOf,
  MARKS,
  NEXT,
  namesOnRecord,
  offersAt,
  START,
  screenOf,
  waitingAt,
} from '../support/room.ts';

const said = vi.hoisted(() => []);
vi.mock('../../source/voice/voice.ts', () => ({
  findVoice: async () => ({ say: ({ written }) => said.push(written), stop() {} }),
}));

const WORDS = [
  ['because', 'for the reason that'],
  ['friend', 'a pal'],
];

async function classOf(game, options) {
  const host = await openRoom({ game, words: WORDS, ...options });
  const [ben, cara] = ['Ben', 'Cara'].map((name) => host.join(name));
  host.play(START);
  return { ...host, ben, cara };
}

async function marksOn(machine) {
  const { tests } = await readReport(machine, { command: 'report', tests: true });
  return JSON.stringify(tests);
}

describe('a test', () => {
  test('the host sees who has answered and moves on, and each pupil gets their own paper', async () => {
    const { play, ben, cara, machine } = await classOf('test');
    expect(waitingAt(playAt(ben, 'becuase'))).toBe('Waiting for the host');
    expect(play()).toMatchObject({
      waiting: { for: 'players', names: ['Cara'] },
      screen: { pupils: [{ hasAnswered: true }, { hasAnswered: false }] },
    });
    expect(playAt(cara, 'because').screen.wordNumber).toBe(1);
    play(NEXT);
    for (const pupil of [ben, cara]) playAt(pupil, 'friend');
    expect(play(MARKS, NEXT).screen.pupils.map(({ mark }) => mark)).toEqual([undefined, undefined]);
    expect(screenOf(ben).paper).toMatchObject({
      points: 1,
      words: [{ typed: 'becuase', mark: 'wrong' }, { mark: 'right' }],
    });
    expect(play(MARKS).screen.pupils.map(({ mark }) => mark)).toEqual([1, 2]);
    expect(play(MARKS).screen.pupils.map(({ mark }) => mark)).toEqual([undefined, undefined]);
    expect(await marksOn(machine)).toMatch(/Ben.*becuase.*Cara/);
  });

  test('there is no help, and a word that is skipped or missed loses its point', async () => {
    const { play, ben, cara } = await classOf('test');
    expect(offersAt(ben)).toEqual(['guess', 'give-up']);
    playAt(ben, { type: 'hint' }, { type: 'show' }, GIVE_UP);
    play(NEXT);
    playAt(ben, 'frend');
    playAt(cara, 'friend');
    play(NEXT);
    expect([ben, cara].map((pupil) => paperHeadline(screenOf(pupil).paper, en))).toEqual([
      'Mark: 0 of 2',
      'Mark: 1 of 2',
    ]);
  });

  test("the host's computer says each word, and repeats one for the host alone", async () => {
    const { play, ben } = await classOf('test', { speak: true });
    playAt(ben, { type: 'say' }, 'because');
    play({ type: 'say' }, NEXT, NEXT, { type: 'say' });
    expect(said).toEqual(['because', 'because', 'friend']);
  });

  test('a word that must be read aloud is shown to the host who asks, and to nobody else', async () => {
    const SHOW = { type: 'show' };
    const { play, ben } = await classOf('test', { words: ['island', 'yacht', ...WORDS] });
    expect(JSON.stringify(playAt(ben, SHOW)) + JSON.stringify(play())).not.toMatch(/island/i);
    expect(play(SHOW).screen.word).toBe('island');
    expect(JSON.stringify(playAt(ben, 'x'))).not.toMatch(/island/i);
    expect([SHOW, SHOW, NEXT, NEXT, SHOW].map((step) => play(step).screen.word)).toEqual([
      undefined,
      'island',
      undefined,
      undefined,
      undefined,
    ]);
  });

  test('a word that is nearly right earns no point, on the paper or in the marks', async () => {
    const { play, ben, cara } = await classOf('test', { words: [['café', 'a place for coffee']] });
    playAt(ben, 'cafe');
    playAt(cara, 'café');
    expect(play(NEXT, MARKS).screen.pupils.map(({ mark }) => mark)).toEqual([0, 1]);
    expect(screenOf(ben).paper).toMatchObject({ points: 0, words: [{ mark: 'nearly' }] });
  });

  test('a test that is ended early is out of the words that were put', async () => {
    const { play, ben } = await classOf('test');
    playAt(ben, 'because');
    play(NEXT, END);
    expect(paperHeadline(screenOf(ben).paper, en)).toBe('Mark: 1 of 1');
  });

  test('whoever comes after it gets no mark and no answer', async () => {
    const { play, join } = await classOf('test');
    play(NEXT, NEXT);
    expect(screenOf(join('Dev'))).toEqual({ type: 'lobby', about: 'testIsOver' });
  });

  test('a pupil who sat it and answered nothing is listed', async () => {
    const { play, ben, machine } = await classOf('test');
    playAt(ben, 'because');
    play(NEXT, NEXT);
    expect(await marksOn(machine)).toMatch(/"Ben","mark":1,"outOf":2.*"Cara","mark":0,"outOf":2/);
  });

  test('the paper of a pupil who is removed with their work is in no report', async () => {
    const { play, ben, cara, machine } = await classOf('test');
    for (const pupil of [ben, cara]) playAt(pupil, 'because');
    play(END, { type: 'remove', name: 'Ben', erases: true });
    expect(await marksOn(machine)).toContain('Cara');
    expect(await marksOn(machine)).not.toMatch(/Ben|removed/);
  });
});

test.each([
  ['practice', 'Practice'],
  ['test', 'Spelling test'],
])("after a class's %s, the host's own page does not open in a pupil's name", async (game, page) => {
  const { play, ben, machine } = await classOf(game);
  playAt(ben, 'because');
  play(END);
  const { form } = await menuOf(machine)
    .find(({ label }) => label === page)
    .open();
  expect(namesOnRecord(machine)).toContain('Ben');
  expect(form.initial.player1 ?? '').toBe('');
});

describe('practice', () => {
  test('each goes at their own pace, and the host sees who is where and what is hardest', async () => {
    const { play, ben, cara } = await classOf('practice');
    playAt(ben, 'because', NEXT, 'friend');
    playAt(cara, 'becuase');
    expect(screenOf(ben).paper).toBeDefined();
    expect(play()).toMatchObject({
      waiting: { for: 'players', names: ['Cara'] },
      screen: {
        pupils: [
          { name: 'Ben', done: 2, total: 2 },
          { name: 'Cara', done: 1, total: 3 },
        ],
        hardest: [{ word: 'because', misses: 1 }],
      },
    });
    expect(playAt(ben, AGAIN).screen.paper).toBeUndefined();
    expect(play(END).screen).toMatchObject({ isOver: true, pupils: [{ done: 0 }, { done: 1, total: 3 }] });
    expect([offersAt(ben), offersAt(cara)]).toEqual([[], []]);
  });

  test('each has a schedule of their own, and a latecomer a sitting', async () => {
    const { play, join, ben } = await classOf('practice', { rounds: 1 });
    playAt(ben, 'because');
    play(END, AGAIN);
    expect([ben, join('Dev')].map((pupil) => screenOf(pupil).clue)).toEqual(['a pal', 'for the reason that']);
  });

  test('a miss stays among the hardest words when its pupil says "I was right"', async () => {
    const { room, ben } = await classOf('practice');
    expect(playAt(ben, 'becos', { type: 'accept' }).screen.marked.mark).toBe('right');
    expect(screenOf(room.host).hardest).toEqual([{ word: 'because', misses: 1 }]);
  });

  test('a pupil who was renamed goes on from the sitting that they have had', async () => {
    const { play, ben } = await classOf('practice', { rounds: 1 });
    playAt(ben, 'because');
    play({ type: 'rename', name: 'Ben', to: 'Ben B' });
    expect(playAt(ben, AGAIN).screen.clue).toBe('a pal');
  });

  test('the record follows a new name, and a pupil who is removed with their work has none', async () => {
    const { play, ben, cara, machine } = await classOf('practice');
    for (const pupil of [ben, cara]) playAt(pupil, 'because', NEXT, 'friend');
    playAt(ben, AGAIN);
    expect(namesOnRecord(machine)).toContain('Ben');
    play({ type: 'remove', name: 'Ben', erases: true }, { type: 'rename', name: 'Cara', to: 'Kara' });
    expect(namesOnRecord(machine)).toEqual(['Kara']);
  });
});

describe('another game', () => {
  async function change({ visit }, values) {
    const form = await visit.change();
    return form.submit({ ...form.initial, ...values });
  }

  test('keeps everyone connected with their keys, and a test that is left keeps its marks', async () => {
    const host = await classOf('test');
    const key = keyOf(host.ben);
    playAt(host.ben, 'becuase');
    await change(host, { game: 'race', words: 'file', file: wordFile('cat') });
    expect(host.ben.snapshot()).toMatchObject({
      screen: { type: 'lobby' },
      room: { game: 'race', you: { key } },
    });
    expect(await marksOn(host.machine)).toContain('becuase');
    expect(host.play(START, NEXT).screen.word).toBe('CAT');
  });

  test("the host cannot sit down under a guest's name", async () => {
    const host = await classOf('test');
    await expect(change(host, { game: 'own-words', part: 'play', player1: 'BEN' })).rejects.toThrow(
      'nameOfGuest',
    );
    expect(screenOf(host.ben).isTest).toBe(true);
  });
});

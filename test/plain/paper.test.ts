import { describe, expect, test } from 'vitest';
import { guestOf, hostHere, openRoom, playAt } from '../support/hosting.ts';
import { command } from '../support/learning.ts';
import { END, keyOf, NEXT, readerAt, START, screenOf } from '../support/room.ts';

const WORDS = [
  ['because', 'since'],
  ['island', 'land in the sea'],
  ['colour', 'red or blue'],
];

/** Gives what each pupil wrote, once the papers are in. */
const written = (room) =>
  Object.fromEntries(
    screenOf(room.host).marks.papers.map(({ name, answers }) => [
      name,
      answers.map(({ typed = '' }) => typed),
    ]),
  );

describe('a pupil with a screen reader, whose keys reach the host one by one', () => {
  async function seated(words = WORDS) {
    const host = await hostHere({ game: 'test', words });
    const ben = await guestOf(host, 'Ben', {
      window: { cols: 200, rows: 24 },
      env: { WORDGUESS_SCREEN_READER: '1' },
    });
    host.play(START);
    await ben.shows('Enter the word:');
    /** It resolves once the host has echoed the keys, and has had a turn in which to keep them. */
    async function types(keys, echo = keys) {
      ben.type(keys);
      await ben.shows(new RegExp(`${echo}$`));
      await new Promise(setImmediate);
    }
    function handedIn() {
      host.play(END);
      return written(host.room).Ben;
    }
    return { ...host, ben, types, handedIn };
  }

  test('an answer counts without Enter, and is not left on the line', async () => {
    const { ben, types, handedIn } = await seated();
    await types('because');
    expect(handedIn()).toEqual(['because']);
    await ben.shows('Mark: 1 of 1');
    ben.type('/who\r');
    await ben.shows('Seated: Ben.');
  });

  test('a word that was begun is finished, and the next is still open', async () => {
    const { ben, play, types, handedIn } = await seated();
    await types('beca');
    play(NEXT);
    await ben.shows(/Word 2 is ready, but you are still on word 1.*\nEnter the word: beca$/);
    await types('use\r', 'Clue: land in the sea\nEnter the word:');
    await types('island');
    expect(handedIn()).toEqual(['because', 'island']);
  });

  test.each(['island', 'iland'])(
    '%s, typed on the end of an unfinished word, is the next answer',
    async (next) => {
      const { ben, play, types, handedIn } = await seated();
      await types('becau');
      play(NEXT);
      await ben.shows('still on word 1');
      ben.type(`${next}\r`);
      await ben.shows(new RegExp(`Word 1 is handed in: becau\n.*Word 2 is handed in: ${next}`, 's'));
      expect(handedIn()).toEqual(['becau', next]);
    },
  );

  test('a misspelt ending stays with its word, even if it is like the next', async () => {
    const { ben, play, types, handedIn } = await seated([WORDS[0], ['use', 'employ']]);
    await types('becu');
    play(NEXT);
    await ben.shows('still on word 1');
    await types('use\r', 'employ\nEnter the word:');
    expect(handedIn()).toEqual(['becuuse']);
  });

  test('a command, a stray key and an erased line leave an answer as it was', async () => {
    const { types, handedIn } = await seated();
    await types('because\r/pap', 'again: /pap');
    await types('er\r', '1. because\n.*again:');
    await types('bekos');
    await types('\x15', 'again:');
    await types('x');
    expect(handedIn()).toEqual(['because']);
  });

  test('a change that was begun stays with its word', async () => {
    const { ben, play, types, handedIn } = await seated();
    await types('becuase\r', 'again:');
    await types('b');
    play(NEXT);
    await ben.shows('still on word 1');
    await types('ecause');
    expect(handedIn()).toEqual(['because']);
  });

  test('a pupil who has typed nothing moves with the class', async () => {
    const { ben, play, types } = await seated();
    await types('b');
    await types('\x7f', 'word:');
    play(NEXT);
    expect(await ben.shows('Clue: land in the sea')).toContain(
      'before you answered. To go back, type /word 1.',
    );
  });
});

async function classOf(options) {
  const room = await openRoom({ game: 'test', words: WORDS, ...options });
  const [host, ben, cara] = [room.room.host, room.join('Ben'), room.join('Cara')].map((link) =>
    readerAt(link),
  );
  await host.enter('/start');
  return { ...room, host, ben, cara };
}

describe('a pupil who sends whole lines', () => {
  test('another line replaces the answer, /word goes back, and /paper lists the answers', async () => {
    const { host, ben, room, play } = await classOf();
    await ben.enter('becuase', 'becose', '');
    await host.enter('/next');
    await ben.enter('/word 3', '/word', '/paper');
    await ben.hears(/from 1 to 2.*from 1 to 2.*1\. becose\n2\. \(no answer\)/s);
    await ben.enter('/word 1');
    await ben.hears('Word 1 of 3\nClue: since\nYour answer so far: becose.');
    await ben.enter('because', 'island');
    play(END);
    expect(written(room).Ben).toEqual(['because', 'island']);
  });

  test('a line answers the word in play, with a warning about what may be left on it', async () => {
    const { ben, room, play } = await classOf();
    play(NEXT);
    await ben.hears('clear it with Ctrl+U. To go back, type /word 1.');
    await ben.enter('island');
    play(END);
    expect(written(room).Ben).toEqual(['', 'island']);
  });

  test('a pupil whose input ends after their answer stays for their mark', async () => {
    const host = await hostHere({ game: 'test', words: WORDS.slice(0, 1) });
    const ben = await guestOf(host, 'Ben');
    host.play(START);
    ben.channel.end('because\n');
    await ben.shows(/enter the word again: \n$/);
    host.play(NEXT);
    await ben.shows('Mark: 1 of 1');
  });

  test('a draft from another screen is told, and Enter keeps it', async () => {
    const { ben, join, room, play } = await classOf();
    const key = keyOf(ben.link);
    playAt(ben.link, { type: 'write', word: 1, text: 'because', isEntered: false });
    ben.link.leave();
    const back = readerAt(join('Ben', { key }));
    await back.enter('');
    await back.hears(/Your answer so far: because\..*Word 1 is handed in: because/s);
    play(END);
    expect(written(room).Ben).toEqual(['because']);
  });
});

describe('the host', () => {
  test('/next twice asks first, and /back puts the word before again', async () => {
    const { host, ben, room } = await classOf();
    await ben.enter('because');
    await host.enter('/next', '/next');
    await host.hears('Nobody has answered this word. Type /next again to go on.');
    expect(screenOf(room.host).wordNumber).toBe(2);
    await host.enter('/who', '/next', '/back', '/next');
    expect(await host.hears(/Word 3 of 3.*Word 2 of 3.*Nobody has answered/s)).not.toMatch(/Word 3.*Word 3/s);
  });

  test('collecting first names whoever is cut off or has gaps', async () => {
    const { host, ben, cara, room } = await classOf({ words: WORDS.slice(0, 1) });
    await cara.enter('because');
    cara.link.leave();
    await host.enter('/next');
    await host.hears('Cut off: Cara. With gaps: Ben. Type /next again to collect the papers.');
    expect(screenOf(room.host).isOver).toBe(false);
    await host.enter('/next', '/marks');
    await host.hears('Ben: blank\nCara: 1 of 1');
    await ben.hears('No answers, so no mark');
  });

  test.each([
    ['yes', true, true],
    ['no', false, true],
    ['', false, false],
  ])('/quit offers to collect the papers, and is answered "%s"', async (answer, isOver, hasLeft) => {
    const { host, ben, room } = await classOf();
    await ben.enter('because');
    await host.enter('/quit', answer, '/who');
    const heard = await host.hears('Type yes to collect them');
    expect([screenOf(room.host).isOver, !heard.includes('Answered: Ben')]).toEqual([isOver, hasLeft]);
  });

  async function collected() {
    const all = await classOf();
    for (const [index, [word]] of WORDS.entries()) {
      await all.ben.enter(['becuase', 'island', 'color'][index]);
      await all.cara.enter(word);
      await all.host.enter('/next');
    }
    await all.ben.hears('Mark: 1 of 3');
    return all;
  }

  test('/accept makes a spelling right, and the pupil is told their new mark', async () => {
    const { host, ben, cara } = await collected();
    await host.enter(
      '/marks',
      '/accept',
      '/accept 3 colur',
      '/accept 3 colur',
      '/accept 9 color',
      '/accept 3 Color',
    );
    const heard = await host.hears('"Color" is accepted for colour.\nBen: 2 of 3');
    expect(heard).toMatch(/Type \/accept NUMBER SPELLING.*colur.*colur.*9/s);
    await ben.hears('The teacher has corrected the marks.\nMark: 2 of 3\nbecause: you typed becuase');
    expect(await cara.hears('Mark: 3 of 3')).not.toContain('corrected');
  });

  test.each([
    [['change', 'ben', 'because'], { Ben: '2/3', Cara: '3/3' }],
    [['strike', 'because'], { Ben: '1/2', Cara: '2/2' }],
    [['strike', 'because', '/correct', 'undo', '1'], { Ben: '1/3', Cara: '3/3' }],
    [['move', 'ben', 'Dev'], { Dev: '1/3', Cara: '3/3' }],
    [['delete', 'ben', 'yes'], { Cara: '3/3' }],
    [['delete', 'ben', 'y'], { Ben: '1/3', Cara: '3/3' }],
  ])('/correct, then %j', async (lines, marks) => {
    const { host, machine } = await collected();
    await host.enter('/correct', ...lines);
    const { tests } = JSON.parse(await command(machine, ['report', '--tests', '--json']));
    expect(Object.fromEntries(tests.map(({ player, mark, outOf }) => [player, `${mark}/${outOf}`]))).toEqual(
      marks,
    );
  });

  test('the lobby says when a name was last here', async () => {
    const { machine, close } = await collected();
    await close();
    const { room, join } = await openRoom({ machine, game: 'test' });
    for (const name of ['Ben', 'Dev']) join(name);
    await readerAt(room.host).hears('Seated: Ben (last here 2026-06-15), Dev.');
  });

  test('/catch-up gives the test to just those who have no paper', async () => {
    const { host, ben, join, machine } = await collected();
    const dev = readerAt(join('Dev'));
    await host.enter('/catch-up');
    await ben.hears('You have sat this test already.');
    for (const [word] of WORDS) {
      await dev.enter(word);
      await host.enter('/next');
    }
    expect(await command(machine, ['report', '--tests'])).toContain('3 words, 3 papers, average 2.3');
  });
});

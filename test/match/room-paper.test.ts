import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { changeText, firstCorrectionStep, warningsBefore } from '../../source/messages/corrections.ts';
import { en } from '../../source/messages/en/index.ts';
import { paperHeadline } from '../../source/messages/spelling.ts';
import { savedTestsIn } from '../../source/setup/saved-tests.ts';
import { erasePlayer } from '../../source/storage/erase.ts';
import { readHistory } from '../../source/storage/history.ts';
import { fileOf, findGame, gameIds } from '../../source/storage/saved-games.ts';
import { machineWith } from '../storage/support.ts';
import { wordFile } from '../support/files.ts';
import { openRoom, playAt } from '../support/hosting.ts';
import { visit } from '../support/learning.ts';
import { testMachine } from '../support/machine.ts';
import {
  AGAIN,
  END,
  keyOf,
  NEXT,
  offersAt,
  problemAt,
  START,
  screenOf,
  stopTheClock,
} from '../support/room.ts';

const WORDS = [
  ['island', 'land in the sea'],
  ['colour', 'red or blue'],
  ['big', 'of great size'],
  ['large', 'of great size'],
];
const BACK = { type: 'back' };
const draft = (word, text) => ({ type: 'write', word, text, isEntered: false });
const enter = (word, text) => ({ type: 'write', word, text, isEntered: true });
const turn = (word) => ({ type: 'turn', word });
const boxesAt = (link) => screenOf(link).sheet.answers.map(({ text }) => text);
const markAt = (link) => paperHeadline(screenOf(link).paper, en);

async function classOf(options) {
  const host = await openRoom({ game: 'test', words: WORDS, ...options });
  const [ben, cara] = ['Ben', 'Cara'].map((name) => host.join(name));
  host.play(START);
  return { ...host, ben, cara };
}

function papersOn(machine) {
  return readHistory(machine).map(({ players: [name], paper, isBlank }) => {
    const marks = paper?.map(({ mark, corrected }) => mark[0] + (corrected ? '*' : '')).join('');
    return `${name} ${isBlank ? 'blank' : (marks ?? 'uncollected')}`;
  });
}

function savedText({ folder }) {
  return ['playing', 'finished']
    .flatMap((status) =>
      gameIds(folder, status).map((id) => readFileSync(folder.pathTo(fileOf(status, id)), 'utf8')),
    )
    .join('\n');
}

/** Walks the steps of a correction by the labels that a teacher would choose. */
function correct(link, ...answers) {
  const { marks } = screenOf(link);
  let step = firstCorrectionStep(marks, en);
  for (const answer of answers)
    step =
      step.type === 'ask'
        ? { change: step.changeFor(answer) }
        : step.choices.find(({ label }) => label.includes(answer)).next();
  link.send({ type: 'correct', change: step.change });
  return problemAt(link) ?? changeText(step.change, marks, en);
}

describe('a pupil', () => {
  test.each([[[NEXT, END]], [[END]]])(
    'gets the point for a word that was never entered (%#)',
    async (steps) => {
      const { play, ben } = await classOf();
      playAt(ben, draft(1, 'island '));
      play(...steps);
      expect(markAt(ben)).toBe('Mark: 1 of 1');
    },
  );

  test('stays on a word that they are in the middle of, while the others move with the class', async () => {
    const { play, ben, cara } = await classOf();
    playAt(ben, draft(1, 'isla'));
    play(NEXT);
    expect(screenOf(ben)).toMatchObject({ wordNumber: 1, clue: 'land in the sea', sheet: { wordInPlay: 2 } });
    expect(screenOf(cara).wordNumber).toBe(2);
    expect(playAt(ben, enter(1, 'island')).screen.wordNumber).toBe(2);
    expect(boxesAt(ben)).toEqual(['island', '']);
  });

  test('can change any word that has been put, and no other', async () => {
    const { play, ben } = await classOf();
    playAt(ben, 'ilsand', 'iland');
    play(NEXT);
    playAt(ben, 'colour', turn(3), enter(3, 'big'), turn(1));
    play(NEXT);
    expect(playAt(ben, 'island').screen.wordNumber).toBe(3);
    expect(boxesAt(ben)).toEqual(['island', 'colour', '']);
  });

  test('who is cut off answers the word that they were on', async () => {
    const { play, join, ben } = await classOf();
    const key = keyOf(ben);
    ben.leave();
    play(NEXT, NEXT);
    const back = join('Ben', { key });
    playAt(back, enter(1, 'island'));
    play(END);
    expect(markAt(back)).toBe('Mark: 1 of 2');
  });

  test('who comes late takes the words gone by in order', async () => {
    const { play, join } = await classOf();
    play(NEXT, NEXT);
    const dev = join('Dev');
    expect([turn(1), 'island', 'colour'].map((step) => playAt(dev, step).screen.wordNumber)).toEqual([
      1, 2, 3,
    ]);
  });

  test('is given an empty box after a synonym, and keeps the word', async () => {
    const { play, ben } = await classOf();
    play(NEXT, NEXT);
    expect(playAt(ben, draft(3, 'large'), enter(3, 'large')).screen.retry.verdict).toBe('synonym');
    play(NEXT);
    expect([screenOf(ben).wordNumber, boxesAt(ben)[2]]).toEqual([3, '']);
  });

  test('does not take back an Enter by sending the same box again', async () => {
    const { play, ben } = await classOf();
    playAt(ben, enter(1, 'island'), draft(1, 'island'));
    expect(play(NEXT).screen.wordNumber).toBe(screenOf(ben).wordNumber);
  });

  test('has drafts saved together a moment later, and shown to nobody else', async () => {
    const pass = stopTheClock();
    const { room, machine, ben, cara } = await classOf();
    playAt(ben, ...['z', 'zq', 'zqx'].map((text) => draft(1, text)));
    pass(300);
    expect(savedText(machine).match(/"text":"z\w*"/g)).toEqual(['"text":"zqx"']);
    expect(
      JSON.stringify([room.host.snapshot().screen, cara.snapshot().screen, readHistory(machine)]),
    ).not.toContain('zqx');
    const { answers } = findGame(machine.folder, gameIds(machine.folder, 'playing')[0]).game;
    expect(answers[0][0].text).toBe('zqx');
    erasePlayer(machine.folder, 'Ben');
    expect(savedText(machine)).not.toMatch(/zqx|Ben/);
  });
});

describe('the teacher', () => {
  test('is warned before skipping a word, and can put it again', async () => {
    const { play, ben } = await classOf();
    expect(warningsBefore('next', play().screen, en)).toEqual(['Nobody has answered this word.']);
    playAt(ben, 'island');
    expect(warningsBefore('next', play().screen, en)).toEqual([]);
    expect(play(NEXT, NEXT, BACK).screen.wordNumber).toBe(2);
    expect(screenOf(ben).clue).toBe('red or blue');
  });

  test('is told who is cut off or has gaps before collecting', async () => {
    const { play, ben, cara } = await classOf({ words: WORDS.slice(0, 2) });
    playAt(ben, 'island');
    play(NEXT);
    for (const pupil of [ben, cara]) playAt(pupil, draft(2, 'colour'));
    ben.leave();
    play({ type: 'say' });
    expect(warningsBefore('next', play().screen, en)).toEqual(['Cut off: Ben.', 'With gaps: Cara.']);
  });

  test('gives the test to just those who have no paper, with the same words struck', async () => {
    const { room, play, join, machine, ben, cara } = await classOf({ shuffle: true, rounds: 2 });
    const { clue } = screenOf(ben);
    playAt(ben, 'x');
    play(NEXT, NEXT, { type: 'correct', change: { type: 'strike', word: 1 } });
    const dev = join('Dev');
    play({ type: 'catch-up' });
    expect(screenOf(ben)).toEqual({ type: 'lobby', about: 'testIsForOthers' });
    expect([screenOf(cara).clue, screenOf(dev).clue]).toEqual([clue, clue]);
    expect(screenOf(room.host).pupils.map(({ name }) => name)).toEqual(['Cara', 'Dev']);
    playAt(dev, 'y');
    play(NEXT, NEXT);
    expect(papersOn(machine).sort()).toEqual(['Ben w', 'Cara blank', 'Cara blank', 'Dev w']);
  });

  test('gives no miss to those who sit through the test again', async () => {
    const { play, machine, ben } = await classOf();
    play(END, AGAIN, NEXT, END);
    expect(markAt(ben)).toBe('No answers, so no mark');
    expect(readHistory(machine).flatMap(({ words }) => words)).toEqual([]);
  });

  test('collects a test that was left unfinished from a report', async () => {
    const { machine, ben, close } = await classOf();
    playAt(ben, draft(1, 'island'));
    await close();
    const [saved] = savedTestsIn(machine, readHistory(machine));
    expect(saved).toMatchObject({ isCollected: false, label: expect.stringContaining('2 not collected') });
    const link = saved.open();
    expect(offersAt(link)).toEqual(['end']);
    expect(playAt(link, END).screen.pupils.map(({ mark }) => mark)).toEqual([1, undefined]);
    expect(papersOn(machine)).toEqual(['Ben r', 'Cara blank']);
  });
});

describe('a correction', () => {
  async function collected() {
    const host = await classOf({ words: WORDS.slice(0, 2) });
    playAt(host.ben, 'island');
    playAt(host.cara, 'iland');
    host.play(NEXT);
    playAt(host.ben, 'color');
    playAt(host.cara, 'Color');
    host.play(NEXT);
    return { ...host, teacher: host.room.host };
  }

  test.each([
    [['Accept', 'colour', 'color'], '"color" is accepted for colour.', ['Ben rr*', 'Cara wr*']],
    [['Change', 'Cara', 'island'], 'Cara has the point for island.', ['Ben rw', 'Cara r*w']],
    [['Change', 'Ben', 'island'], 'Ben has no point for island.', ['Ben w*w', 'Cara ww']],
    [['Strike', 'colour'], 'The word colour is struck out.', ['Ben r', 'Cara w']],
    [['Move', 'Ben', 'Bea'], 'The paper of Ben is moved to Bea.', ['Bea rw', 'Cara ww']],
  ])('%j is saved, and can be undone', async (answers, said, papers) => {
    const { teacher, machine } = await collected();
    expect(correct(teacher, ...answers)).toBe(said);
    expect(papersOn(machine)).toEqual(papers);
    correct(teacher, 'Undo', said);
    expect(papersOn(machine)).toEqual(['Ben rw', 'Cara ww']);
  });

  test('shows on a paper that is still open, and takes the miss off the record', async () => {
    const { teacher, machine, ben } = await collected();
    correct(teacher, 'Accept', 'colour', 'color');
    expect(markAt(ben)).toBe('Mark: 2 of 2');
    expect(readHistory(machine)[0].words.map(({ wonOn }) => wonOn)).toEqual([1, 1]);
  });

  test('deletes a paper and leaves the others out of the same words', async () => {
    const { teacher, machine } = await collected();
    expect(correct(teacher, 'Delete', 'Cara')).toBe('The paper is deleted.');
    expect(papersOn(machine)).toEqual(['Ben rw']);
  });

  test('is refused if it would change nothing or hide a paper', async () => {
    const { teacher, play } = await collected();
    expect(correct(teacher, 'Move', 'Ben', 'cara')).toMatch('cara has a paper in this test already');
    const accept = (word, text) =>
      problemAt(play({ type: 'correct', change: { type: 'accept', word, text } }));
    expect([accept(1, 'colr'), accept(7, 'color')]).toEqual([
      'Nobody wrote "colr" for word 2.',
      'Word 8 does not count in this test.',
    ]);
  });

  test('counts beside one that another window has made', async () => {
    const { teacher, machine } = await collected();
    correct(savedTestsIn(machine, readHistory(machine))[0].open(), 'Change', 'Cara', 'island');
    correct(teacher, 'Accept', 'colour', 'color');
    expect(papersOn(machine)).toEqual(['Ben rr*', 'Cara r*r*']);
  });

  test('can be made to the tests that release 2.0 stored', () => {
    const machine = machineWith(['saved-v3'], '2026-06-17T18:00:00');
    const [ofClass, ofOne] = savedTestsIn(machine, readHistory(machine)).filter(
      ({ isCollected }) => isCollected,
    );
    correct(ofClass.open(), 'Accept', 'because', 'becoz');
    correct(ofOne.open(), 'Accept', 'island', 'iland');
    expect(papersOn(machine).filter((paper) => paper.includes('*'))).toEqual(['Cara rr*rnr', 'Benedikt r*r']);
    expect(machine.warnings).toEqual([]);
  });
});

describe('one player', () => {
  const sitting = async () =>
    (await visit(testMachine(), 'test', wordFile('cat\tpurrs\ndog\tbarks\nowl\thoots'))).match.link;

  test('can go back and change an answer before handing in, and is shown no word until then', async () => {
    const link = await sitting();
    const open = playAt(link, enter(1, 'kat'), enter(2, 'dg'), enter(3, 'ol'), turn(1));
    expect(JSON.stringify(open)).not.toMatch(/cat|dog|owl/i);
    playAt(link, enter(1, 'cat'), END);
    expect(markAt(link)).toBe('Mark: 1 of 3');
  });

  test('who hands in early is marked out of all the words, and cannot overrule a mark', async () => {
    const link = await sitting();
    playAt(link, 'cat', 'dg', { type: 'accept' }, END, { type: 'accept' });
    expect(markAt(link)).toBe('Mark: 1 of 3');
  });
});

test('two pupils of one name in different classes have a record each, and are erased apart', async () => {
  const machine = testMachine();
  async function sit(className, text) {
    const { join, play, close } = await openRoom({ machine, game: 'test', words: WORDS, class: className });
    const sam = join('sam');
    const { lastHere } = play(START).room.people[0];
    playAt(sam, text);
    play(END);
    const seen = [screenOf(sam).player, lastHere];
    await close();
    return seen;
  }
  expect([await sit('4B', 'island'), await sit('4C', 'iland'), await sit('4B', 'island')]).toEqual([
    ['sam', undefined],
    ['sam', undefined],
    ['sam', '2026-06-15'],
  ]);
  expect(papersOn(machine)).toEqual(['sam (4B) r', 'sam (4C) w', 'sam (4B) r']);
  erasePlayer(machine.folder, 'Sam (4B)');
  expect(papersOn(machine)).toEqual(['sam (4C) w']);
});

test('a pupil whose paper is blank is not shown the words, since they may sit the test next', async () => {
  const { play, ben, cara } = await classOf();
  playAt(ben, 'iland');
  play(END);
  expect(JSON.stringify(screenOf(ben))).toContain('island');
  expect(JSON.stringify(screenOf(cara))).not.toMatch(/island/i);
});

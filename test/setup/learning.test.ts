import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { addDays } from '../../source/progress/dates.ts';
import { dueWords } from '../../source/setup/practice.ts';
import { readStatistics } from '../../source/setup/statistics.ts';
import { tempFolder, wordFile } from '../support/files.ts';
import { command, listOf, playThrough, reportRows, sit, visit, wordsOf } from '../support/learning.ts';
import { lose, planOf, playOn, testMachine } from '../support/machine.ts';

afterEach(() => vi.unstubAllEnvs());

const NEXT = { type: 'next' };
const MIXED = { because: 'becuase', island: ['s', 'island'] };

const column = async (name, machine, ...args) => (await reportRows(machine, ...args)).map((row) => row[name]);
const sittingOn = (machine, ...args) => visit(machine, 'practice', ...args, '--player', 'Cara');
const standing = async (machine, ...args) => (await sittingOn(machine, ...args)).welcome.lines[1];
const moveOn = (machine, days) => machine.setClock(`${addDays('2026-06-15', days)}T12:00:00`);

const madeUp = (place) => `w${[...`${1000 + place}`].map((digit) => 'aeioubdkmt'[digit]).join('')}`;
const wordsUpTo = (count) => Array.from({ length: count }, (_, place) => madeUp(place));
const deckOf = (words) =>
  listOf(`Word,Clue\n${words.map((word, place) => `${word},clue ${place}`).join('\n')}`);

describe('the schedule', () => {
  test('a whole built-in language begins with its starter words, and not down the alphabet', async () => {
    const words = wordsOf(await sittingOn(testMachine(), '--language', 'es'));
    const starter = wordsOf(await visit(testMachine(), 'test', '--language', 'es', '--pack', 'starter'));
    expect(words.filter((word) => starter.includes(word))).toHaveLength(10);
    expect(new Set(words.map((word) => word[0])).size).toBeGreaterThan(3);
  });

  test('a report tells two cards of one word apart by their clues', async () => {
    const [machine, file] = [testMachine(), listOf('bat,it flies\nbat,it hits\nmaple,a tree')];
    await sit(machine, file);
    expect(await command(machine, ['report', file])).toMatch(/BAT \(it flies\).*BAT \(it hits\).*MAPLE {2}/s);
  });

  test('a report has its players as a register would', async () => {
    const [machine, file] = [testMachine(), listOf('maple,a tree')];
    for (const name of ['Zoe', 'Team 10', 'Émile', 'Team 2']) await sit(machine, file, { name });
    expect(await column('player', machine, file)).toEqual(['Émile', 'Team 2', 'Team 10', 'Zoe']);
  });

  test('right at once is due in three days; helped, nearly or accepted in two; and wrong in one', async () => {
    const [machine, file] = [testMachine(), listOf('because,a\nisland,b\nFebruary,c\nsofa,d\nmaple,e')];
    const tries = { ...MIXED, February: 'february', sofa: ['couch', { type: 'accept' }] };
    await sit(machine, file, { tries });
    expect(await reportRows(machine, file)).toMatchObject([
      { word: 'BECAUSE', tries: 2, misses: 1, helped: 0, due: '2026-06-16', lastWrong: 'becuase' },
      { word: 'ISLAND', tries: 1, misses: 0, helped: 1, due: '2026-06-17' },
      { word: 'FEBRUARY', tries: 1, misses: 0, helped: 1, due: '2026-06-17' },
      { word: 'SOFA', tries: 1, misses: 0, helped: 1, due: '2026-06-17' },
      { word: 'MAPLE', tries: 1, misses: 0, helped: 0, due: '2026-06-18' },
    ]);
  });

  test('twelve words for Friday are all asked on Monday, and the worst comes first on every other day', async () => {
    const words = wordsUpTo(12);
    const [machine, file, worst, shaky] = [testMachine(), deckOf(words), words[10], words[4]];
    const week = [];
    for (const tries of [{ [worst]: 'xx', [shaky]: 'xx' }, { [worst]: 'xx' }, { [worst]: 'xx' }, {}, {}]) {
      moveOn(machine, week.length);
      week.push(await sit(machine, file, { tries }));
    }
    expect(week[0]).toEqual(words);
    expect(week[1]).toHaveLength(12);
    expect(week.slice(2).map(([first]) => first)).toEqual([worst, worst, worst]);
    expect(week[2]).toEqual([worst, shaky]);
  });

  test('a short list goes from what was missed, through the new and the helped, to what was right', async () => {
    const [machine, file] = [testMachine(), listOf('maple,a\nisland,b\nbecause,c\nlake,d')];
    await sit(machine, [file, '--rounds', '3'], { tries: MIXED });
    expect(wordsOf(await sittingOn(machine, file))).toEqual(['because', 'lake', 'island', 'maple']);
  });

  test('a fortnight on 821 cards meets ten new ones a day, however many are missed', async () => {
    const words = wordsUpTo(821);
    const [machine, file, met] = [testMachine(), deckOf(words), new Set()];
    const tries = Object.fromEntries(words.filter((_, place) => place % 3 === 0).map((word) => [word, 'xx']));
    const sizes = [];
    for (let day = 0; day < 14; day++) {
      moveOn(machine, day);
      const taken = await sit(machine, file, { tries });
      for (const word of taken) met.add(word);
      sizes.push(taken.length);
    }
    expect([...met]).toEqual(words.slice(0, 140));
    expect(Math.max(...sizes)).toBe(50);
  });

  test.each([
    [[], 3, 10],
    [['--new', '2'], 3, 2],
    [['--new', '0'], 3, 0],
    [['--rounds', '4'], 2, 2],
    [['--rounds', '25'], 3, 22],
    [['--rounds', '4', '--new', '1'], 3, 1],
    [['--rounds', '99'], 3, 27],
  ])('with three of 30 words due, %j takes %i of them and %i new', async (flags, reviews, fresh) => {
    const words = wordsUpTo(30);
    const [machine, file] = [testMachine(), deckOf(words)];
    await sit(machine, [file, '--rounds', '3']);
    moveOn(machine, 3);
    const expected = [...words.slice(0, reviews), ...words.slice(3, 3 + fresh)];
    expect(wordsOf(await sittingOn(machine, file, ...flags))).toEqual(expected);
  });

  test('--rounds is made up with words that are known', async () => {
    const [machine, file] = [testMachine(), listOf()];
    await sit(machine, [file, '--rounds', '2']);
    moveOn(machine, 3);
    await sit(machine, file);
    expect(wordsOf(await sittingOn(machine, file))).toEqual(['February']);
    expect(wordsOf(await sittingOn(machine, file, '--rounds', '3'))).toHaveLength(3);
  });

  test('over the weeks a word becomes known, and a miss undoes that', async () => {
    const [machine, file] = [testMachine(), listOf('maple,a tree')];
    const seen = [];
    for (const [day, tries] of [['06-15'], ['06-18'], ['07-02'], ['08-28', { maple: 'mapel' }]]) {
      machine.setClock(`2026-${day}T12:00:00`);
      await sit(machine, file, { tries });
      const [{ state, due }] = await reportRows(machine, file);
      seen.push(`${state} ${due}`);
    }
    expect(seen).toEqual([
      'learning 2026-06-18',
      'known 2026-07-02',
      'known 2026-08-28',
      'learning 2026-08-31',
    ]);
  });

  test("only a day's first try counts, unless a test then finds the word wrong", async () => {
    const [machine, file] = [testMachine(), listOf()];
    await sit(machine, file, { tries: { February: 'Febuary' } });
    await sit(machine, file, { tries: MIXED });
    expect(await column('due', machine, file)).toEqual(['2026-06-18', '2026-06-18', '2026-06-16']);
    await sit(machine, file, { game: 'test', tries: { island: 'iland' } });
    expect(await column('due', machine, file)).toEqual(['2026-06-18', '2026-06-16', '2026-06-16']);
  });

  test('a sitting with the clock a year ahead puts nothing off', async () => {
    const [machine, file] = [testMachine(undefined, '2027-06-15T12:00:00'), listOf()];
    await sit(machine, file);
    moveOn(machine, 0);
    expect(await standing(machine, file)).toBe('3 words: 0 new, 3 due, 0 known.');
    await sit(machine, file, { tries: MIXED });
    expect(await column('due', machine, file)).toEqual(['2026-06-16', '2026-06-17', '2026-06-18']);
  });

  test('days turn at local midnight, even in the middle of a sitting', async () => {
    vi.stubEnv('TZ', 'Pacific/Auckland');
    const [machine, file] = [testMachine(undefined, '2026-06-15T23:58:00'), listOf()];
    const match = playOn((await sittingOn(machine, file)).match, 'because', NEXT);
    machine.setClock('2026-06-16T00:01:00');
    playOn(match, 'island', NEXT);
    expect(await column('due', machine, file)).toEqual(['2026-06-18', '2026-06-19', undefined]);
  });

  test.each([
    ['forward', '2026-03-06T23:30:00', '2026-03-08T23:59:00', '2026-03-09T00:01:00'],
    ['back', '2026-10-30T00:30:00', '2026-11-01T23:59:00', '2026-11-02T00:01:00'],
  ])('the clocks going %s move no due date', async (_, first, before, after) => {
    vi.stubEnv('TZ', 'America/New_York');
    const [machine, file] = [testMachine(undefined, first), listOf()];
    await sit(machine, file);
    machine.setClock(before);
    expect(await standing(machine, file)).toBe('3 words: 0 new, 0 known, 3 still being learnt.');
    machine.setClock(after);
    expect(await standing(machine, file)).toContain('3 due');
  });

  test('a change of zone moves no past try', async () => {
    vi.stubEnv('TZ', 'Pacific/Auckland');
    const [machine, file] = [testMachine(undefined, '2026-06-15T20:00:00Z'), listOf('maple,a tree')];
    await sit(machine, file);
    vi.stubEnv('TZ', 'Pacific/Honolulu');
    machine.setClock('2026-06-17T06:00:00Z');
    expect(await column('due', machine, file)).toEqual(['2026-06-19']);
  });
});

describe('a card', () => {
  test.each([
    ['another question', ['dog - Hund\ncat - Katze'], ['dog - perro\ncat - gato'], '2 new'],
    ['another language', ['pain\ntable'], ['pain\ntable', '--language', 'fr'], '2 new'],
    [
      'a list that was moved and reordered',
      ['dog - Hund\ncat - Katze'],
      ['cat - Katze\ndog - Hund'],
      '0 new',
    ],
    ['another list with the same question', ['dog - Hund\ncat - Katze'], ['cow - Kuh\ndog - Hund'], '1 new'],
    ['a second meaning', ['bat - it flies'], ['bat - it hits a ball\nbat - it flies'], '1 new'],
    ['a capital', ['morgen - tomorrow'], ['Morgen - morning\nmorgen - tomorrow'], '1 new'],
  ])('with %s', async (_, [first], [second, ...flags], fresh) => {
    const machine = testMachine();
    await sit(machine, wordFile(first));
    expect(await standing(machine, wordFile(second), ...flags)).toContain(`2 words: ${fresh}`);
  });

  test('keeps its progress when its clue is reworded, with or without the cache', async () => {
    const [machine, file] = [testMachine(), listOf()];
    await sit(machine, file, { tries: MIXED });
    for (let count = 0; count < 10; count++) await sit(machine, file, { name: 'Dev' });
    writeFileSync(file, 'Word,Clue\nlake,still water\nIsland,a new clue\nbecause,why');
    const dues = () => column('due', machine, file, '--player', 'CARA');
    expect(await dues()).toEqual([undefined, '2026-06-17', '2026-06-16']);
    rmSync(machine.folder.pathTo('cache'), { recursive: true });
    expect(await dues()).toEqual([undefined, '2026-06-17', '2026-06-16']);
  });

  test('is learnt in one direction at a time, even if it is the same on both sides', async () => {
    const [machine, file] = [testMachine(), listOf('Spanish,English\nperro,dog\ngato,cat\ntaxi,taxi')];
    await sit(machine, file);
    expect(await standing(machine, file)).toContain('0 new');
    expect(await standing(machine, file, '--word-column', 'english')).toContain('3 new');
  });
});

describe('what was learnt under 1.1', () => {
  /** A sitting as that release stored it, with every word right. */
  function machineAfter(file, written, clues, choice = {}) {
    const rules = { clues: true, relaxed: false, solve: false, alternate: false, spell: true };
    const when = { startedAt: '2026-06-14T12:00:00.000Z', startedOn: '2026-06-14' };
    const context = { kind: 'practice', file, choice, seed: 'old', ...when };
    const words = written.map((word) => word.toUpperCase());
    const header = { version: 2, mode: 'solo', players: ['Cara'], rules, context, words, clues, written };
    const actions = written.flatMap((text, place) => [
      ...(place > 0 ? [NEXT] : []),
      ...(clues ? [] : [NEXT]),
      { type: 'guess', text },
    ]);
    const steps = actions.map((action, step) => ({
      id: `${step + 1}`,
      after: step ? `${step}` : 'start',
      action,
    }));
    const text = [header, ...steps].map((line) => `${JSON.stringify(line)}\n`).join('');
    return testMachine(tempFolder({ 'finished/20260614120000000-old.jsonl': text }));
  }

  test.each([
    ['Spanish,English\nperro,dog\nniño,child', ['perro', 'niño'], ['dog', 'child'], [1, 1]],
    ['Turkish,English\nkitap,book\nılık,warm\nilik,marrow', ['kitap', 'ılık'], ['book', 'warm'], [1, 1, 0]],
    [
      'Word,Clue\nsofa/couch,seat\nschön (adj.),pretty',
      ['sofa/couch', 'schön (adj.)'],
      ['seat', 'pretty'],
      [1, 1],
    ],
    ['actual(ly)\nbusy/business\nisland', ['actual(ly)', 'busy/business'], undefined, [1, 1, 1, 1, 0]],
    ['Week,Spanish\n1,perro\n1,gato', ['perro', 'gato'], undefined, [1, 1]],
  ])('counts on %j, even once it has moved', async (content, written, clues, tries) => {
    const file = listOf(content);
    for (const place of [file, join(tempFolder(), 'week.csv')])
      expect(await column('tries', machineAfter(place, written, clues), file, '--player', 'Cara')).toEqual(
        tries,
      );
  });
});

describe('lost words', () => {
  test('belong to whoever lost them, and with no name to everyone', async () => {
    const machine = testMachine();
    lose(machine, planOf(machine, 'solo', ['maple'], { players: ['Cara'] }));
    lose(machine, planOf(machine, 'solo', ['river'], { players: ['Dev'] }));
    const due = async (name) => (await dueWords(machine, name)).map(({ entry }) => entry.word);
    expect(await Promise.all([due('cara'), due('DEV'), due()])).toEqual([
      ['MAPLE'],
      ['RIVER'],
      ['MAPLE', 'RIVER'],
    ]);
  });

  test('are retired when they have been spelt twice running', async () => {
    const machine = testMachine();
    lose(machine, planOf(machine, 'solo', [['maple', 'a tree']]));
    for (const day of [0, 3]) {
      moveOn(machine, day);
      expect(await command(machine, ['practice', '--spell'], ['', 'maple'])).toContain('1 of 1 word right');
    }
    moveOn(machine, 30);
    expect(await command(machine, ['practice'])).toMatch(/^Nothing is due\. /);
  });
});

test("spelling is no part of Guess Master's statistics, and a hint marks only its own word", async () => {
  const [machine, file] = [testMachine(), listOf()];
  await sit(machine, file, { tries: { because: [{ type: 'hint' }, 'because'] } });
  await sit(machine, file, { game: 'test' });
  expect(await column('helped', machine, file)).toEqual([1, 0, 0]);
  expect(readStatistics(machine).solo.played).toBe(0);
});

test('More practice goes on with the same player, list and direction', async () => {
  const machine = testMachine();
  const flags = ['--language', 'es', '--pack', 'animals', '--clue-column', 'english', '--new', '2'];
  const first = await sittingOn(machine, ...flags);
  const words = playThrough(first);
  const { setup } = (await first.again.open()).match.game;
  expect(setup).toMatchObject({ players: ['Cara'], language: 'es', entries: { length: 2 } });
  expect(setup.entries.filter(({ written, clue }) => words.includes(written) || clue.length > 20)).toEqual(
    [],
  );
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixture, tempFolder, wordFile } from '../support/files.ts';
import { openRoom } from '../support/hosting.ts';
import { ENTER } from '../support/keys.ts';
import { command, listOf, reportRows, sit } from '../support/learning.ts';
import { testMachine } from '../support/machine.ts';
import { piped } from '../support/piped.ts';
import { readerAt, START, screenOf, stopTheClock } from '../support/room.ts';
import { inTerminal } from '../support/terminal.ts';

const OPENINGS = { right: 'Right!', nearly: 'Nearly!', wrong: 'The word was', again: 'That is right too' };

test.each([
  ...JSON.parse(readFileSync(fixture('answers.json'), 'utf8')),
  { list: 'German,English\nschön,pretty\nalt,old', typed: 'schoen', mark: 'right', csv: true },
  { list: 'colour|color - a hue\nisland - land', typed: 'color', mark: 'right' },
  { list: 'the moon - la luna\nthe sun - el sol', typed: 'moon', mark: 'right' },
  { list: 'to take (a photo) - sacar\nto eat - comer', typed: 'take a photo', mark: 'right' },
  { list: 'Straße - street\nalt - old', typed: 'Strasse', mark: 'nearly' },
  { list: 'I - me\nisland - land', typed: 'i', mark: 'nearly' },
  { list: '秋 - autumn\n朝 - morning', typed: '朝', mark: 'wrong' },
  { list: '学校 - school\n朝 - morning', typed: '朝', mark: 'wrong' },
  { list: '학교 - school\n물 - water', typed: '물', mark: 'wrong' },
  { list: 'か - ka\nき - ki', typed: 'き', mark: 'wrong' },
  ...[
    ['expression,reading,meaning\n秋,あき,autumn\n朝,あさ,morning', 'あき'],
    ['article,word,meaning\ndas,Essen,food\nder,Tisch,table', 'das food'],
  ].map(([list, typed]) => ({ list, typed, mark: 'wrong', csv: true, flags: ['--word-column', 'meaning'] })),
  { list: 'help - aid\nisland - land', typed: 'help', mark: 'right' },
  {
    list: 'expression,reading,meaning\n青,あお,blue\n青い,あおい,blue',
    typed: '青い',
    mark: 'again',
    csv: true,
  },
])('practice marks $typed as $mark on $list', async ({ list, typed, mark, flags = [], csv }) => {
  const file = wordFile(list, csv ? 'words.csv' : 'words.txt');
  const printed = await command(testMachine(), ['practice', file, ...flags], ['', typed, '/quit']);
  const reply = printed.split('\n').find((_, place, lines) => lines[place - 1]?.startsWith('Enter the word'));
  expect(reply.slice(0, OPENINGS[mark].length)).toBe(OPENINGS[mark]);
});

test('a sitting shows a wrong attempt beside the word, which comes back', () => {
  const typed = ['', 'becuase', 's', 'island', 'February', 'because'];
  const { stdout, stderr, status } = piped(['practice', listOf()], typed);
  expect(stdout).toContain('3 words: 3 new, 0 due, 0 known.');
  expect(stdout).toContain(
    'The word was BECAUSE\nYou typed: becuase\nSpelling:  because\n              ^^\n',
  );
  expect(stdout).toMatch(/With some help.*is February.*Clue: for the reason.*1 of 3 words right at once/s);
  expect([status, stderr]).toEqual([0, 'The input is piped, so this sitting is not saved.\n']);
});

test('a screen reader gets both spellings letter by letter', async () => {
  const printed = await command(
    testMachine(),
    ['practice', listOf(), '--screen-reader'],
    ['', 'becuse', '/quit'],
  );
  expect(printed).toContain(
    'It is spelt b, e, c, a, u, s, e.\nYou typed b, e, c, u, s, e.\nThe a at position 4',
  );
});

test('? shows the tiles, and then fills in letters, but never the last', async () => {
  const printed = await command(testMachine(), ['practice', wordFile('sol - sun')], ['', ...'????', 'sol']);
  expect(printed.match(/^. . .$/gm)).toEqual(['_ _ _', 's _ _', 's o _', 's o _']);
  expect(printed).toContain('To look at again: sol');
});

test('/right accepts the last answer, though the next word has been put', async () => {
  const [machine, file] = [testMachine(), listOf()];
  const printed = await command(machine, ['practice', file], ['', 'since', '/right', 'island', 'February']);
  expect(printed).toMatch(/because counts as right, with help.*2 of 3 words right at once/s);
  expect((await reportRows(machine, file))[0]).toMatchObject({ tries: 1, misses: 0, helped: 1 });
});

test('what leaves a word nearly right is pointed out, in the letter case of the file', async () => {
  const printed = await command(testMachine(), ['practice', wordFile('der Bär - bear')], ['', 'der Bar']);
  expect(printed).toContain('Nearly! The word is der Bär\nMind the accent: ä');
});

test('a word with no clue is shown until Enter, and can be shown again as help', async () => {
  const game = inTerminal(['practice', wordFile('maple'), '--plain']);
  await game.shows('Press ENTER');
  for (const keys of [ENTER, `/show${ENTER}`]) {
    game.type(keys);
    await game.shows('Remember: maple');
    game.type(ENTER);
    expect(await game.shows(/Enter the word or a letter:\s*$/)).not.toContain('maple');
  }
  game.type(`maple${ENTER}`);
  await game.shows('Right! With some help.');
});

test('with nothing due, it says when, and the offer can be declined', async () => {
  const [machine, file] = [testMachine(), listOf()];
  await sit(machine, file);
  machine.setClock('2026-06-18T12:00:00');
  await sit(machine, file);
  expect(await command(machine, ['practice', file, '--player', 'cara'], ['no'])).toMatch(
    /next word is due in 14 days.*anyway, or type no: no\n$/s,
  );
});

test('a test has no help and no second try, and shows no answer until its mark', async () => {
  const file = listOf('Word,Clue\nbecause,why\nisland,land\nFebruary,a month\nbegin,go\nstart,go');
  const typed = ['/hint', 'b', '', '', 'february', 'start', 'begin', '', 'start'];
  const [during, paper] = (await command(testMachine(), ['test', file], typed)).split('Mark: ');
  expect(during).toMatch(/Word 1 of 5\nClue: why\nEnter the word: .*again to skip.*That is right too/s);
  expect(during).not.toMatch(/because|island|February|_/);
  expect(paper).toBe(
    '2 of 5\nbecause: you typed b\nisland: no answer\nFebruary: you typed february. Mind the capital: F\n',
  );
});

test('a test of bare words with no voice gives only their numbers', async () => {
  expect(await command(testMachine(), ['test', wordFile('said\nthey')], ['said', 'thay'])).toMatch(
    /^In a test, .*\n\nWord 1 of 2\nEnter the word: said\n\nWord 2 of 2\nEnter the word: thay\n\nMark: 1 of 2\n/,
  );
});

test('a test survives a crash', async () => {
  const [home, file] = [tempFolder(), listOf()];
  const first = inTerminal(['test', file, '--player', 'Cara'], { home });
  await first.shows('Word 1 of 3');
  first.type(`becuase${ENTER}`);
  await first.shows('Word 2 of 3');
  first.signal('SIGKILL');
  await first.exited;
  const machine = testMachine(home);
  expect(await command(machine, ['resume'], ['island', 'February'])).toMatch(/^\nWord 2 of 3.*Mark: 2 of 3/s);
  expect(await command(machine, ['report', file, '--tests'])).toContain('BECAUSE: becuase');
});

test.skipIf(process.platform !== 'linux')('with no voice, --speak says what to install', () => {
  const { stdout, stderr, status } = piped(['practice', listOf(), '--speak'], '', { env: { PATH: '' } });
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining('install espeak-ng')]);
});

test.each([
  ['I', 'Mind the capital: I\n'],
  ['USA', 'Mind the capitals: U S A\n'],
])('the capitals that %s lacks are named', (word, remark) => {
  const list = wordFile(`${word} - this one\nisland - land`);
  expect(piped(['practice', list], ['', word.toLowerCase()]).stdout).toContain(remark);
});

test('a screen reader hears how a bare list is put, and which letter is a capital', () => {
  const { stdout, stderr } = piped(
    ['test', wordFile('Monday\nisland'), '--screen-reader'],
    ['monday', 'island'],
  );
  expect(stderr).toMatch(/someone must read out each word.*--speak/);
  expect(stdout).toContain('It is spelt capital M, o, n, d, a, y.\nYou typed m, o, n, d, a, y.');
});

test('a double Enter after an answer does not hide the next word unread', async () => {
  const pass = stopTheClock();
  const { join, play } = await openRoom({ game: 'practice', words: ['maple', 'otter'] });
  const ben = readerAt(join('Ben'), { isTyped: true });
  play(START);
  await ben.enter('', 'mapel');
  pass(90);
  await ben.enter('');
  expect(screenOf(ben.link).study).toBe('otter');
  pass(1000);
  await ben.enter('');
  expect(screenOf(ben.link).study).toBeUndefined();
});

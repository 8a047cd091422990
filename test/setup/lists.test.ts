import { chmodSync, cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseCommandLine } from '../../source/cli/parse.ts';
import { chosenOption, valueText } from '../../source/setup/forms/form.ts';
import { openNamedList } from '../../source/setup/list-settings.ts';
import { menuOf, withStatuses } from '../../source/setup/menu.ts';
import { rememberChoices } from '../../source/storage/settings.ts';
import { typedLists } from '../../source/storage/typed-lists.ts';
import { KEYS } from '../../source/terminal/key-decoder.ts';
import { openApp } from '../support/app.tsx';
import { ROOT, tempFolder, wordFile } from '../support/files.ts';
import { ENTER } from '../support/keys.ts';
import { command, playThrough, reportRows, sit, visit, wordsOf } from '../support/learning.ts';
import { lose, planOf, playOn, testMachine } from '../support/machine.ts';
import { refusalOf, rejectionOf } from '../support/messages.ts';
import { pseudo, strayWords } from '../support/pseudo.ts';

const A_WEEK_LATER = '2026-06-22T12:00:00';
const DECK = 'Spanish,English\nniño,boy\nperro,dog\n';
const DROP = { type: 'drop' };
const NEXT = { type: 'next' };

afterEach(() => vi.unstubAllEnvs());

/** A set-up page, whose rows are found by their labels. */
async function openPage(machine, id) {
  const { form } = await menuOf(machine)
    .find((item) => item.id === id)
    .open();
  let values = form.initial;
  const rowOf = (label) => form.rows(values).find((row) => row.label === label);
  const page = {
    findings: await form.inspect(values),
    shown: (label) => rowOf(label) && valueText(rowOf(label), values),
    rowOf,
    async set(label, text) {
      const row = rowOf(label);
      const value = row.options ? row.options.find((option) => option.label.startsWith(text)).value : text;
      values = { ...values, [row.name]: value };
      values = form.follow?.(row, values) ?? values;
      page.findings = await form.inspect(values);
      return page;
    },
    submit: () => form.submit(values),
  };
  return page;
}

async function typeList(machine, text) {
  const page = await openPage(machine, 'practice');
  await page.set('Words', 'Type a list');
  return page.set('List', text);
}

async function dueWords(machine, name = 'Cara') {
  const sitting = await visit(machine, 'practice', '--due', '--player', name);
  return sitting.match ? wordsOf(sitting) : [];
}

async function menuCount(machine) {
  return (await withStatuses(machine, menuOf(machine))).find(({ id }) => id === 'practice').status;
}

/** Puts a stand-in for espeak-ng on the PATH. Gives what it has said, as `VOICE: TEXT`. */
function listen() {
  const script =
    '#!/bin/sh\n[ "$1" = -q ] && exit 0\nwhile [ "$1" != -v ]; do shift; done\necho "$2:" $(cat) >> "$0.said"\n';
  const folder = tempFolder({ 'espeak-ng': script });
  const program = join(folder, 'espeak-ng');
  chmodSync(program, 0o755);
  vi.stubEnv('PATH', `${folder}:/usr/bin:/bin`);
  return () =>
    existsSync(`${program}.said`) ? readFileSync(`${program}.said`, 'utf8').trim().split('\n') : [];
}

describe('a word that has left its list', () => {
  async function mendedTypo() {
    const machine = testMachine();
    const file = wordFile('freind\nisland\nbecause\n', 'week.txt');
    await sit(machine, file, { tries: { freind: 'friend', island: 'iland' } });
    writeFileSync(file, 'friend\nisland\nbecause\n');
    machine.setClock(A_WEEK_LATER);
    return { machine, file };
  }

  test('is not put, due or reported, and comes back with its history', async () => {
    const { machine, file } = await mendedTypo();
    expect(wordsOf(await visit(machine, 'practice', '--spell'))).toEqual(['island']);
    expect(await dueWords(machine)).toEqual(['island', 'because']);
    expect(await command(machine, ['report'])).not.toMatch(/freind/i);

    writeFileSync(file, 'freind\nisland\nbecause\n');
    expect(await reportRows(machine)).toContainEqual(expect.objectContaining({ word: 'FREIND', misses: 1 }));
  });

  test('stays away while the file is on another disk, and the other words stay', async () => {
    const { machine, file } = await mendedTypo();
    expect(await menuCount(machine)).toBe('2 due');
    rmSync(file);
    expect(await dueWords(machine)).toEqual(['island', 'because']);
  });

  test('stays with a file on another disk, though a list of another name has most of its words', async () => {
    const machine = testMachine();
    const file = wordFile('friend\nisland\nbecause\n', 'week.txt');
    await sit(machine, file);
    rmSync(dirname(file), { recursive: true });
    await sit(machine, wordFile('island\nbecause\n', 'next.txt'));
    machine.setClock('2027-06-01T12:00:00');
    expect(await dueWords(machine)).toContain('friend');
  });

  test.each(['week.txt', 'mended.txt'])('leaves a file that was mended and moved to %s', async (name) => {
    const { machine, file } = await mendedTypo();
    const moved = join(tempFolder(), name);
    renameSync(file, moved);
    await sit(machine, moved);
    machine.setClock('2027-06-01T12:00:00');
    expect((await dueWords(machine)).sort()).toEqual(['because', 'friend', 'island']);
  });

  test('is gone though it was lost at Guess Master', async () => {
    const machine = testMachine();
    const file = wordFile('freind\n');
    playOn((await visit(machine, 'solo', file)).match, { type: 'give-up' });
    expect(await menuCount(machine)).toBe('1 due');
    writeFileSync(file, 'friend\n');
    expect(await menuCount(machine)).toBeUndefined();
  });

  test('has not left if it is on another list', async () => {
    const { machine } = await mendedTypo();
    await sit(machine, wordFile('freind\nother\n'));
    expect(await command(machine, ['report'])).toMatch(/FREIND/);
  });
});

test('a bare word that is given a clue keeps its progress, in one row', async () => {
  const machine = testMachine();
  const file = wordFile('their\nsaid\nthey\n');
  await sit(machine, file, { tries: { their: 'there' } });
  playThrough(await visit(machine, 'practice', '--spell', '--player', 'Cara'));
  writeFileSync(file, 'their - belonging to them\nsaid\nthey\n');
  machine.setClock(A_WEEK_LATER);
  await sit(machine, file, { tries: { their: 'thier' } });
  const row = { word: 'THEIR', clue: 'belonging to them', tries: 5, misses: 2 };
  expect(await reportRows(machine)).toMatchObject([row]);
  expect((await reportRows(machine, file))[0]).toMatchObject(row);
});

describe('dropping a word', () => {
  test.each([
    ['before it is answered', [], 0],
    ['once it is marked', ['becuase'], 1],
  ])('%s takes it out of practice until Report brings it back', async (_, steps, misses) => {
    const machine = testMachine();
    const file = wordFile('because - for the reason that\nisland - land in the sea\n');
    const sitting = await visit(machine, 'practice', file, '--player', 'Cara');
    playOn(sitting.match, ...steps, DROP, NEXT, 'island');
    expect(sitting.match.link.snapshot().screen.paper.words).toHaveLength(1);
    machine.setClock(A_WEEK_LATER);
    expect(await dueWords(machine)).toEqual(['island']);
    expect(wordsOf(await visit(machine, 'practice', file, '--player', 'Cara'))).toEqual(['island']);
    expect((await visit(machine, 'practice')).type).toBe('message');
    expect(await command(machine, ['report', file])).toMatch(/Dropped.*\n +Cara +BECAUSE/);
    expect(await command(machine, ['report'])).not.toContain('Most missed');

    const { form } = await (await (await openPage(machine, 'report')).set('Kind', 'Dropped')).submit();
    expect(chosenOption(form.rows({})[0], {}).label).toBe('because - for the reason that (Cara)');
    expect((await form.submit({})).lines).toEqual(['because is back in practice.']);
    expect((await reportRows(machine, file))[0]).toMatchObject({ word: 'BECAUSE', misses });
    expect(wordsOf(await visit(machine, 'practice', file, '--player', 'Cara'))).toContain('because');
    expect(machine.warnings).toEqual([]);
  });

  test.each([
    ['the word that was just missed', 'friend', ['island'], /Dropped.*freind/],
    ['the word that was just given up', '/give-up', ['island'], /Dropped.*freind/],
    ['the word being asked, after a right answer', 'freind', ['freind'], /ISLAND/],
  ])('in plain mode takes %s', async (_, answer, left, said) => {
    const machine = testMachine();
    const file = wordFile('freind - someone you like\nisland - land in the sea\n');
    expect(await command(machine, ['practice', file], ['', answer, '/drop', 'island'])).toMatch(said);
    machine.setClock('2027-06-01T12:00:00');
    expect(wordsOf(await visit(machine, 'practice', file))).toEqual(left);
    expect(machine.warnings).toEqual([]);
  });

  test('is /drop in plain mode, and a list with nothing left says how to get a word back', async () => {
    const machine = testMachine();
    const file = wordFile('because - for the reason that\n');
    expect(await command(machine, ['practice', file], ['', '/drop'])).toContain('Report can bring it back');
    expect(await rejectionOf(visit(machine, 'practice', file))).toMatch(/Every word .* dropped/);
    expect(wordsOf(await visit(machine, 'practice', file, '--player', 'Dev'))).toEqual(['because']);
  });
});

describe('everything that is due', () => {
  async function severalLists() {
    const machine = testMachine();
    const [deck, german] = [wordFile(DECK, 'deck.csv'), wordFile('German,English\nschön,lovely\n', 'de.csv')];
    await sit(machine, deck);
    machine.setClock('2026-06-16T12:00:00');
    await sit(machine, [deck, '--word-column', '2'], { tries: { dog: 'cat' } });
    await sit(machine, german);
    lose(machine, planOf(machine, 'solo', [['maple', 'a tree']], { players: ['Cara'] }));
    await sit(machine, wordFile('other - not this\n'), { name: 'Dev' });
    await sit(machine, wordFile('Spanish,English\nperro,dog\n', 'again.csv'), { name: 'Cara' });
    machine.setClock('2026-07-22T12:00:00');
    return { machine, deck };
  }

  test('is one sitting on every list and direction, the longest overdue first, as the menu counts it', async () => {
    const { machine } = await severalLists();
    expect(await dueWords(machine)).toEqual(['maple', 'dog', 'niño', 'schön', 'boy', 'perro']);
    expect(await menuCount(machine)).toBe('6 due');
    const page = await openPage(machine, 'practice');
    expect([page.shown('Name'), page.shown('Words')]).toEqual(['Cara', 'Everything that is due']);
    expect(wordsOf(await page.submit())).toHaveLength(6);
  });

  test('marks each card in its own language, even when resumed, and counts on its own list', async () => {
    const { machine, deck } = await severalLists();
    const { match } = await visit(machine, 'practice', '--due', '--player', 'Cara');
    playOn(match, 'maple', NEXT, 'dog', NEXT);
    const resumed = await visit(machine, 'resume');
    expect(resumed.match.link.snapshot().screen).toMatchObject({ language: 'es', clue: 'boy' });
    playThrough(resumed, { schön: 'schoen' });
    expect(resumed.match.link.snapshot().screen.paper.points).toBe(6);
    expect(await reportRows(machine, deck, '--word-column', '2')).toMatchObject([{ tries: 2 }, { tries: 3 }]);
    expect(await menuCount(machine)).toBeUndefined();
    expect((await resumed.again.open()).lines[0]).toMatch(/^Nothing is due today/);
    expect((await openPage(machine, 'practice')).shown('File')).toMatch(/again\.csv$/);
  });

  test('goes with no list', () => {
    const refusal = refusalOf(() => parseCommandLine(['practice', 'a.txt', '--due'], ROOT));
    expect(refusal).toMatch(/^--due .* Leave out the file/);
  });

  test('is nothing for a newcomer, whose page opens on typing a list', async () => {
    expect((await openPage(testMachine(), 'practice')).shown('Words')).toBe('Type a list');
  });
});

describe("a list's settings", () => {
  const flags = async (machine, ...args) =>
    (await openNamedList(machine, parseCommandLine(args, ROOT), args[1])).request;

  test('Speak stays on when a clue is added, and the test opens on the list with it', async () => {
    listen();
    const machine = testMachine();
    playThrough(await (await typeList(machine, 'their\nsaid')).submit());
    const page = await (await openPage(machine, 'practice')).set('List', 'their - of them\nsaid - spoke');
    expect(page.shown('Speak')).toBe('On');
    expect((await (await openPage(machine, 'test')).submit()).match.game.setup.isSpoken).toBe(true);
  });

  test("a typed list starts in the computer's language, and keeps its progress when that is changed", async () => {
    const machine = { ...testMachine(), locale: () => 'fr-CA' };
    const first = await typeList(machine, 'niño\nperro');
    expect(first.rowOf('Language').isRare).toBe(false);
    expect(first.shown('Language')).toBe('French (suggested)');
    playThrough(await first.submit());
    const second = await (await openPage(machine, 'practice')).set('Language', 'Spanish');
    expect(second.findings.lines[0]).toMatch(/^2 words: 0 new/);
    await second.submit();
    machine.setClock(A_WEEK_LATER);
    expect((await visit(machine, 'practice', '--due')).match.link.snapshot().screen.language).toBe('es');
    const host = await (await openPage(machine, 'host')).set('Game', 'Spelling test');
    expect((await host.set('Words', 'Your list of 2026-06-15')).shown('Language')).toBe('Spanish');
  });

  test('flags are remembered for each direction, but not for a script', async () => {
    listen();
    const machine = testMachine();
    const file = wordFile('niño,boy\nperro,dog\n', 'deck.csv');
    await flags(machine, 'practice', file, '--language', 'es', '--speak');
    expect(await flags(machine, 'test', file)).toMatchObject({ language: 'es', speak: true });
    expect((await flags({ ...machine, records: false }, 'test', file)).language).toBeUndefined();
    expect((await flags(machine, 'practice', file, '--word-column', '2')).language).toBeUndefined();
    expect((await flags(machine, 'host', file))['word-column']).toBe('2');
    expect((await flags(machine, 'test', file, '--word-column', '1', '--speak=false')).language).toBe('es');
    expect(await flags(machine, 'test', file)).toMatchObject({ language: 'es', speak: false });
  });

  test('a remembered column that the file has lost is passed over', async () => {
    const machine = testMachine();
    const file = wordFile(DECK, 'deck.csv');
    await flags(machine, 'practice', file, '--word-column', 'English');
    writeFileSync(file, 'uno\ndos\n');
    expect((await flags(machine, 'practice', file))['word-column']).toBeUndefined();
  });

  test("release 2.0's Language and Speak rows go to the list that the page was on", async () => {
    const machine = testMachine();
    const file = wordFile('niño - boy\n');
    rememberChoices(machine.folder, 'test', { words: 'file', file, language: 'es', speak: 'on' });
    const page = await openPage(machine, 'test');
    expect([page.shown('Language'), page.shown('Speak')]).toEqual(['Spanish', 'On']);
  });

  test('the test opens on the list that was used last, even if nothing was played on it', async () => {
    const machine = testMachine();
    await sit(machine, wordFile('old\nwords\n'));
    await (await typeList(machine, 'fresh\nlist')).submit();
    expect((await openPage(machine, 'test')).shown('List')).toBe('fresh\nlist');
  });

  test('two computers keep both of the lists that were typed on one date, with their due words', async () => {
    const [here, there] = [testMachine(), testMachine()];
    playThrough(await (await typeList(here, 'cat')).submit());
    playThrough(await (await typeList(there, 'dog')).submit());
    cpSync(there.home, here.home, { recursive: true });
    rmSync(there.home, { recursive: true });
    here.setClock(A_WEEK_LATER);
    expect(typedLists(here.folder)).toHaveLength(2);
    expect((await dueWords(here, 'Player 1')).sort()).toEqual(['cat', 'dog']);
  });

  test('a list of words with one clue has no columns to choose', async () => {
    const page = await typeList(testMachine(), 'their - of them\nsaid\nthey');
    expect(page.rowOf('Word from')).toBeUndefined();
  });
});

describe.skipIf(process.platform === 'win32')('the voice', () => {
  async function heard(machine, args, answer, count) {
    const said = listen();
    const { match } = await visit(machine, 'practice', ...args, '--speak');
    onTestFinished(match.link.subscribe(() => {}));
    if (match.link.snapshot().actions.some(({ type }) => type === 'say'))
      await expect.poll(said).toHaveLength(1);
    playOn(match, answer);
    await expect.poll(said).toHaveLength(count);
    return said();
  }

  test.each([
    [DECK, [], 'niño', ['en: boy', 'es: niño']],
    [DECK, ['--word-column', 'English'], 'boy', ['es: niño', 'en: boy']],
    [DECK, ['--clue-column', 'none'], 'niño', ['es: niño']],
    ['niño,boy\nperro,dog\n', ['--language', 'es'], 'niño', ['es: niño']],
    ['niño,boy\nperro,dog\n', ['--word-column', '2'], 'boy', ['en: boy']],
    ['word,clue\ntheir,of them\n', [], 'their', ['en: their of them']],
  ])('on %j with %j says each side in its own language', async (content, args, answer, expected) => {
    const list = [wordFile(content, 'deck.csv'), ...args];
    expect(await heard(testMachine(), list, answer, expected.length)).toEqual(expected);
  });

  test('does not give away a translation whose clue has no known language', async () => {
    listen();
    const { match } = await visit(
      testMachine(),
      'test',
      wordFile('niño - boy\n'),
      '--language',
      'es',
      '--speak',
    );
    expect(match.link.snapshot().actions.map(({ type }) => type)).not.toContain('say');
  });

  test('says the cards that are due, each in its own language', async () => {
    const machine = testMachine();
    await sit(machine, [wordFile('niño\n'), '--language', 'es'], { name: 'Player 1' });
    machine.setClock('2026-06-16T12:00:00');
    await sit(machine, [wordFile('schön\n'), '--language', 'de'], { name: 'Player 1' });
    machine.setClock(A_WEEK_LATER);
    const said = listen();
    const { match } = await visit(machine, 'practice', '--due', '--speak');
    onTestFinished(match.link.subscribe(() => {}));
    await expect.poll(said).toEqual(['es: niño']);
    playOn(match, 'niño', NEXT);
    await expect.poll(said).toEqual(['es: niño', 'de: schön']);
  });

  test('has gone when a sitting is resumed, so a word with no clue is shown', async () => {
    listen();
    const machine = testMachine();
    playOn((await visit(machine, 'practice', wordFile('said\nthey\n'), '--speak')).match, 'said', NEXT);
    vi.stubEnv('PATH', tempFolder());
    expect((await visit(machine, 'resume')).match.link.snapshot().screen.study).toBe('they');
  });
});

describe('a test with no voice shows a word that has no clue to whoever reads it out', () => {
  const list = () => wordFile('said\nthey - those people\n');

  test('on the full screen', async () => {
    const machine = testMachine();
    const app = await openApp(machine, await visit(machine, 'test', list()));
    expect(await app.shows(/read this word out. Ctrl\+R shows it/)).not.toContain('said');
    expect(await app.press('se', KEYS.reveal)).toMatch(/said.*Read it out/s);
    expect(await app.press(ENTER)).not.toContain('said');
    expect(await app.press('d', ENTER, KEYS.reveal)).toMatch(/those people.*sed/s);
  });

  test('in plain mode', async () => {
    const printed = await command(testMachine(), ['test', list()], ['/show', '', 'said', 'they']);
    expect(printed).toMatch(/\/show shows it.*said.*Read it out.*Mark: 2 of 2/s);
  });
});

test('a word that is known and due is counted once', async () => {
  const machine = testMachine();
  const file = wordFile('said - spoke\nthey - those people\n');
  await sit(machine, file);
  machine.setClock(A_WEEK_LATER);
  await sit(machine, file);
  machine.setClock('2027-06-01T12:00:00');
  const { welcome } = await visit(machine, 'practice', file, '--player', 'Cara');
  expect(welcome.lines).toContain('2 words: 0 new, 2 due, 0 known.');
});

test("one player's report names its column, and does not repeat the player", async () => {
  const machine = testMachine();
  const file = wordFile(DECK, 'vocab.csv');
  await sit(machine, [file, '--word-column', '2'], { tries: { dog: 'dug' } });
  const report = await command(machine, ['report', file, '--word-column', '2']);
  expect(report).toContain('vocab.csv, words from English');
  expect(report).toMatch(/DOG +1 miss, typed dug/);
});

test('statistics know of a child who has only practised', async () => {
  const machine = testMachine();
  await sit(machine, wordFile('said - spoke\n'));
  expect(await command(machine, ['stats', '--player', 'Cara'])).toContain('Cara has practised on 1 day');
});

test('the pages of due and dropped words take all their text from the catalog', async () => {
  const machine = { ...testMachine(), messages: pseudo };
  const file = wordFile('cat - pet\ndog - barks\n');
  playOn((await visit(machine, 'practice', file)).match, DROP, NEXT, 'dog');
  machine.setClock(A_WEEK_LATER);
  const [practice, report] = await Promise.all(
    ['practice', 'report'].map((id) =>
      menuOf(machine)
        .find((item) => item.id === id)
        .open(),
    ),
  );
  for (const page of [practice, await report.form.submit({ tests: 'dropped' })]) {
    const app = await openApp(machine, page, { columns: 40, rows: 12 });
    expect(strayWords(await app.shows(/\b1 /), ['cat', 'pet'])).toEqual([]);
  }
});

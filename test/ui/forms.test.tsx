import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import iconv from 'iconv-lite';
import { afterEach, expect, test, vi } from 'vitest';
import { challengeForm } from '../../source/setup/forms/challenge-form.ts';
import { gameForm } from '../../source/setup/forms/game-form.ts';
import { start } from '../../source/setup/start.ts';
import { latestUnfinished } from '../../source/storage/saved-games.ts';
import { openApp } from '../support/app.tsx';
import { tempFolder, wordFile } from '../support/files.ts';
import { DOWN, ENTER, ESC, guesses, REVEAL, RIGHT, TAB, UP } from '../support/keys.ts';
import { playOn, testMachine } from '../support/machine.ts';

afterEach(() => vi.unstubAllEnvs());

const formOf = (machine, page) => gameForm(machine, page, (request, list) => start(machine, request, list));

/** Its `to` goes down to a row, and `choose` picks one of a row's options from their list. */
async function openForm(machine, page = 'duel', size = undefined) {
  const app = await openApp(machine, { type: 'form', form: formOf(machine, page) }, size);
  async function to(label) {
    for (let presses = 0; presses < 30 && !new RegExp(`► +${label}`).test(app.frame()); presses++)
      await app.press(DOWN);
    expect(app.frame()).toMatch(new RegExp(`► +${label}`));
    return app;
  }
  const enter = async (label, ...keys) => (await to(label)).press(ENTER, ...keys);
  const choose = (row, option, ...keys) => enter(row).then(() => enter(option, ...keys));
  const pickFile = (path) => choose('Words', 'Your own file', path, ENTER);
  return { ...app, to, enter, choose, pickFile };
}

const playing = (machine) => latestUnfinished(machine.folder);
const TERM =
  '# Week 1\nmaple - a tree\nriver - it flows\n# Week 2\nbirch - white bark\n# Week 3\nlake - still water\n';

test('the first screen holds the usual choices with Solve, and the rest are one key away', async () => {
  const app = await openForm(testMachine());
  expect(app.frame()).toMatch(/► +Start.*Opponent.*Words.*Clues.*Solve.*More options.*[\d,]+ words/s);
  expect(app.frame()).not.toContain('Seed');
  expect(await app.press(UP, ENTER)).toMatch(/► +Seed/);
});

test.each(['duel', 'solo', 'test', 'host'])(
  'at 80×24 nothing on the %s page is cut or wrapped',
  async (page) => {
    const app = await openForm(testMachine(), page);
    const rows = (await app.press(UP, ENTER)).split('\n').filter((line) => /^│ +[^ │]/.test(line));
    expect(rows.join('\n')).not.toContain('…');
    for (const row of rows) expect(row).toMatch(/^│ {2}[► ] +[A-Z\d]/);
  },
);

test('the rounds are in numerical order, and another number is typed without starting', async () => {
  const machine = testMachine();
  const app = await openForm(machine);
  expect(await app.enter('Rounds')).toMatch(/1 word.*3 words.*► +5 words.*10 words.*Another number/s);
  expect(await app.enter('Another number', '7', ENTER)).toMatch(/How many +7.*► +Clues/s);
  expect(await app.enter('Start')).toContain('Round 1 of 7');
});

test('Enter on the Words row opens its list, and Esc closes it unchanged', async () => {
  const app = await openForm(testMachine(), 'solo');
  expect(await app.enter('Words')).toMatch(
    /► +English.*British.*German.*Spanish.*French.*Your own file.*Type a list/s,
  );
  expect(await app.press(DOWN, DOWN, ESC)).toContain('‹ English words ›');
});

test.each([
  ['fr-CA', 'English'],
  ['en-GB', 'British English'],
  ['ja-JP', 'English'],
])('the first time, English screens in %s suggest %s words', async (locale, name) => {
  const app = await openForm({ ...testMachine(), locale: () => locale });
  expect(app.frame()).toMatch(new RegExp(`Words +${name} words`));
});

test('a language is played, and is remembered over the locale on every page', async () => {
  const machine = { ...testMachine(), locale: () => 'fr-FR' };
  const app = await openForm(machine);
  await app.choose('Words', 'Spanish');
  await app.enter('Clues in');
  await app.enter('Start', guesses('ñ'));
  expect(playing(machine)).toMatchObject({
    game: { setup: { language: 'es' } },
    origin: { choice: { clueColumn: 'english' } },
  });
  for (const page of ['duel', 'solo', 'host'])
    expect((await openForm(machine, page)).frame()).toContain('Spanish words');
});

test('four teams get a name each, and the offer to alternate', async () => {
  const machine = testMachine();
  const app = await openForm(machine);
  await app.choose('Players', 'Four', DOWN, 'Foxes', ENTER, 'Owls', ENTER, ENTER, 'Bees', ENTER);
  expect(await app.enter('Alternate')).toMatch(/Alternate +‹ On ›/);
  await app.enter('Start', guesses('e'));
  expect(playing(machine).game).toMatchObject({
    setup: { players: ['Foxes', 'Owls', 'Player 3', 'Bees'], rules: { alternate: true } },
    turn: 1,
  });
});

test('Play together passes its game, its seat and its address on', async () => {
  const requests = [];
  const form = gameForm(testMachine(), 'host', async (request) => requests.push(request));
  expect(form.rows(form.initial).map(({ label }) => label)).toContain('Address');
  for (const values of [
    { listen: '127.0.0.1' },
    { game: 'own-words', part: 'play', player1: 'Ana' },
    { game: 'duel', seats: '3' },
    { game: 'test' },
  ])
    await form.submit({ ...form.initial, ...values });
  expect(requests).toMatchObject([
    { command: 'host', game: 'race', clues: true, watch: true, listen: '127.0.0.1' },
    { game: 'race', 'own-words': true, player: ['Ana'] },
    { game: 'duel', seats: 3 },
    { game: 'test', pack: 'all' },
  ]);
  expect(requests[1].watch).toBeUndefined();
});

test("an open room's page begins with the room's words and rules, not the last ones chosen", async () => {
  const machine = testMachine();
  const requests = [];
  const open = (current) => gameForm(machine, 'host', async (request) => requests.push(request), current);
  await open().submit({ words: 'fr', relaxed: 'on' });
  const file = join(tempFolder({ 'term.md': TERM }), 'term.md');
  const race = { command: 'host', game: 'race', solve: true };
  for (const [words, game] of [
    [{ argument: file, section: ['Week 2'] }, 'test'],
    [{ language: 'es', 'clue-column': 'english' }, 'race'],
    [{}, 'race'],
  ]) {
    const form = open({ ...race, ...words });
    await form.submit({ ...form.initial, game });
  }
  expect(requests.slice(1)).toEqual([
    { command: 'host', game: 'test', argument: file, section: ['Week 2'] },
    { command: 'host', game: 'race', language: 'es', 'clue-column': 'english', solve: true, player: [''] },
    { command: 'host', game: 'race', solve: true, player: [''] },
  ]);
});

test('a test on the built-in words takes a few of them, and one on a file takes all', async () => {
  const app = await openForm(testMachine(), 'test');
  expect(app.frame()).toMatch(/Rounds +5 at random/);
  expect(await app.pickFile(wordFile('maple\nriver'))).toMatch(/Rounds +All 2, in order/);
});

test('a test begins with the list that was practised last, and its player', async () => {
  const machine = testMachine();
  const request = { command: 'practice', argument: wordFile('maple - a tree'), player: ['Cara'] };
  playOn((await start(machine, request)).match, 'maple');
  expect((await openForm(machine, 'test')).frame()).toMatch(/Name +Cara.*Your own file.*All 1, in order/s);
});

test('a typed list is kept key by key, played, and picked again unseen', async () => {
  const machine = testMachine();
  const kept = () =>
    readdirSync(join(machine.home, 'lists')).map((name) =>
      readFileSync(join(machine.home, 'lists', name), 'utf8'),
    );
  const app = await openForm(machine);
  await app.choose('Words', 'Type a list', 'otter', TAB, 'it swims', ENTER, 'kite');
  expect(kept()).toEqual(['otter - it swims\nkite\n']);
  expect(await app.press(ESC)).toMatch(/► +Start.*2 words/s);
  expect(app.frame()).not.toMatch(/otter|Encoding|Word from/i);
  expect(await app.press(ENTER, guesses('oter'))).toMatch(/Round 1 of 2.*finished the word/s);

  const solo = await openForm(machine, 'solo');
  expect(await solo.choose('Words', 'Your list of 2026-06-15')).toMatch(
    /List +saved as 2026-06-15.*2 words/s,
  );
  expect(solo.frame()).not.toMatch(/otter/i);
  expect(await solo.enter('List', 'hare', ESC)).toContain('3 words');
  expect(kept()).toEqual(['otter - it swims\nkite\nhare\n']);
});

test("a week's list can be raced whole", async () => {
  const app = await openForm(testMachine(), 'host');
  await app.pickFile(
    wordFile('one two three four five six seven eight nine ten eleven'.replaceAll(' ', '\n')),
  );
  expect(await app.enter('Rounds')).toMatch(/10 words.*All 11 words.*Another/s);
});

test('a short list is offered no more rounds than it has words', async () => {
  const app = await openForm(testMachine(), 'host');
  expect(await app.pickFile(wordFile('maple\nriver'))).toMatch(/Rounds +All 2 words/);
  expect(await app.enter('Rounds')).toMatch(/1 word +│\n│ +► +All 2 words +│\n│ +Another/);
});

test('a list that was emptied is not offered again', async () => {
  const machine = testMachine();
  await (await openForm(machine)).choose('Words', 'Type a list', 'a', '\x7f');
  expect(await (await openForm(machine)).enter('Words')).not.toContain('Your list');
});

test('a file is browsed to, completed with Tab, previewed, and offered again as a recent one', async () => {
  const home = tempFolder({ 'lists/spelling.txt': 'maple\nriver', 'lists/sport.txt': 'golf' });
  for (const variable of ['HOME', 'USERPROFILE']) vi.stubEnv(variable, home);
  const machine = testMachine();
  const app = await openForm(machine, 'solo');
  expect(await app.choose('Words', 'Your own file', '~/L', TAB, TAB)).toMatch(
    /lists.sp\s.*spelling\.txt.*sport\.txt/s,
  );
  expect(await app.press(ENTER)).toMatch(/► +File.*Cannot find/s);
  expect(await app.press(ENTER, '~/', DOWN, DOWN, ENTER, DOWN, DOWN, ENTER)).toMatch(
    /► +Start.*2 words.*ctrl\+r show words/s,
  );
  expect(app.frame()).not.toContain('MAPLE');
  expect(await app.press(REVEAL)).toMatch(/MAPLE.*RIVER/s);
  expect(await app.press(ENTER)).toContain('Welcome');

  const again = await openForm(testMachine(machine.home), 'solo');
  expect(again.frame()).toContain(`~${sep}lists${sep}spelling.txt`);
  expect(again.frame()).not.toContain('MAPLE');
  expect(await again.enter('File')).toMatch(/spelling\.txt +recent/);
});

test('sections are ticked, remembered for their file, and kept with the saved game', async () => {
  const machine = testMachine();
  const path = join(tempFolder({ 'term.md': TERM }), 'term.md');
  const app = await openForm(machine, 'solo');
  expect(await app.pickFile(path)).toMatch(/► +Sections +All 3.*4 words/s);
  expect(await app.press(ENTER, DOWN, DOWN, ENTER, REVEAL)).toMatch(
    /► +Start.*Week 2.*1 word.*BIRCH +white bark/s,
  );
  expect(await app.enter('Sections', ' ', DOWN, ' ')).toMatch(/\[ \] Week 1.*\[✓\] Week 2.*\[✓\] Week 3/s);
  await app.press(ENTER, ENTER, ENTER, guesses('z'));
  expect(playing(machine).origin.choice).toEqual({ sections: ['Week 2', 'Week 3'] });

  const duel = await openForm(testMachine(machine.home));
  expect(await duel.choose('Words', 'Your own file', DOWN, ENTER)).toMatch(
    /Week 2, Week 3.*All 2, in order/s,
  );
});

test('picking the other column swaps words and clues, and a header is skipped without a word', async () => {
  const app = await openForm(testMachine(), 'solo');
  expect(await app.pickFile(wordFile('English,Spanish\ndog,perro\ncat,gato'))).not.toMatch(/header/i);
  expect(await app.press(REVEAL)).toMatch(/► +Start.*English \(suggested\).*DOG +perro/s);
  expect(await (await app.to('Word from')).press(RIGHT)).toMatch(/‹ Spanish ›.*PERRO +dog/s);
  expect(await app.enter('Start', ENTER)).not.toMatch(/header|!/i);
});

test('a guessed encoding shows the words, and has a row that is remembered for its file', async () => {
  const machine = testMachine();
  const path = wordFile(iconv.encode('привет\nсобака\nкошка\nмолоко\nдевочка\nмальчик', 'windows-1251'));
  const app = await openForm(machine);
  expect(await app.pickFile(path)).toMatch(/► +Encoding +‹ windows-1251 \(guessed\) ›.*ПРИВЕТ/s);
  await app.choose('Encoding', 'Cyrillic, KOI8');
  expect(app.frame()).not.toContain('ПРИВЕТ');
  expect(await app.press(REVEAL)).toContain('ОПХБЕР');
  await app.enter('Start');
  expect((await openForm(machine)).frame()).toMatch(/Encoding +Cyrillic, KOI8/);
});

test('a file is read once, and again only when it has changed', async () => {
  const path = wordFile('maple');
  const form = formOf(testMachine(), 'duel');
  const values = { words: 'file', file: path };
  expect(form.waitText(values)).toMatch(/^Reading /);
  await form.inspect(values);
  expect(form.waitText(values)).toBeUndefined();
  writeFileSync(path, 'birch\nlake');
  expect((await form.submit(values)).match.game.setup.entries).toHaveLength(2);
});

test('at 40×12 the selected row, the count and the preview all show', async () => {
  const app = await openForm(testMachine(), 'solo', { columns: 40, rows: 12 });
  await app.pickFile(wordFile('maple - a tree\nriver - it flows'));
  const frame = await app.press(REVEAL);
  expect(frame).toMatch(/► +Start.*2 words, with clues.*MAPLE +a tree/s);
  expect(frame.split('\n')).toHaveLength(12);
});

test('a challenge word stays masked, and is handed over or made into a code', async () => {
  const open = () => {
    const machine = testMachine();
    return openApp(machine, { type: 'form', form: challengeForm(machine) });
  };
  const setter = await open();
  const typed = await setter.press('чай');
  expect(typed).toContain('•••');
  expect(typed).not.toMatch(/чай/i);
  const [, code] = /Your code is (\S+)/.exec(await setter.press(UP, RIGHT, DOWN, ENTER));
  expect(setter.farewell.lines[0]).toContain(`--code ${code}`);

  const friend = await open();
  expect(await friend.press(UP, ENTER, UP, ENTER, code, ENTER, ENTER, guesses('чай'))).toContain(
    'You WIN on guess 3',
  );
  expect(await (await open()).press('hi', ENTER, ENTER, guesses('hi'))).toContain('You WIN on guess 2');
});

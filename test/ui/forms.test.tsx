import { writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { challengeForm } from '../../source/setup/forms/challenge-form.ts';
import { gameForm } from '../../source/setup/forms/game-form.ts';
import { latestUnfinished } from '../../source/storage/saved-games.ts';
import { openApp } from '../support/app.tsx';
import { tempFolder, wordFile } from '../support/files.ts';
import { DOWN, ENTER, ESC, guesses, REVEAL, RIGHT, TAB, UP } from '../support/keys.ts';
import { testMachine } from '../support/machine.ts';

afterEach(() => vi.unstubAllEnvs());

const openForm = (machine, mode = 'duel', size = undefined) =>
  openApp(machine, { type: 'form', form: gameForm(machine, mode) }, size);

/** From the start button of Guess Master's form to the file picker. */
const TO_FILE_PICKER = [DOWN, DOWN, ENTER, DOWN, ENTER];
const TERM =
  '# Week 1\nmaple - a tree\nriver - it flows\n# Week 2\nbirch - white bark\n# Week 3\nlake - still water\n';

test('the first screen holds the usual choices, and the rest are one key away', async () => {
  const app = await openForm(testMachine());
  expect(app.frame()).toMatch(/► +Start.*Opponent.*Words.*Clues.*More options.*3,411 words/s);
  expect(app.frame()).not.toMatch(/Seed|Solve|Alternate/);
  expect(await app.press(UP, ENTER)).toMatch(/► +Alternate.*Solve.*Seed/s);
});

test('Enter on the Words row opens its list, and Esc closes it unchanged', async () => {
  const app = await openForm(testMachine(), 'solo');
  expect(await app.press(DOWN, DOWN, ENTER)).toMatch(/► +Built-in words.*Your own file.*Animals.*Starter/s);
  expect(await app.press(DOWN, DOWN, ESC)).toContain('‹ Built-in words ›');
  expect(await app.press(ENTER, UP, ENTER)).toMatch(/‹ Starter pack.*\d{3} words, with clues/s);
});

test('four teams get a name each, and the offer to alternate', async () => {
  const machine = testMachine();
  const app = await openForm(machine);
  await app.press(DOWN, DOWN, RIGHT, RIGHT, DOWN, 'Foxes', ENTER, 'Owls', ENTER, ENTER, 'Bees', ENTER);
  expect(await app.press(DOWN.repeat(3), ENTER)).toMatch(/Alternate +‹ On ›/);
  await app.press(DOWN, DOWN, DOWN, ENTER, guesses('e'));
  expect(latestUnfinished(machine.folder).game).toMatchObject({
    setup: { players: ['Foxes', 'Owls', 'Player 3', 'Bees'], rules: { alternate: true } },
    turn: 1,
  });
});

test('a file is browsed to, completed with Tab, previewed, and offered again as a recent one', async () => {
  const home = tempFolder({ 'lists/spelling.txt': 'maple\nriver', 'lists/sport.txt': 'golf' });
  for (const variable of ['HOME', 'USERPROFILE']) vi.stubEnv(variable, home);
  const machine = testMachine();
  const app = await openForm(machine, 'solo');
  expect(await app.press(...TO_FILE_PICKER, '~/L', TAB, TAB)).toMatch(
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
  expect(await again.press(DOWN.repeat(3), ENTER)).toMatch(/spelling\.txt +recent/);
});

test('sections are ticked, remembered for their file, and kept with the saved game', async () => {
  const machine = testMachine();
  const path = join(tempFolder({ 'term.md': TERM }), 'term.md');
  const app = await openForm(machine, 'solo');
  expect(await app.press(...TO_FILE_PICKER, path, ENTER)).toMatch(/► +Sections +All 3.*4 words/s);
  expect(await app.press(ENTER, DOWN, DOWN, ENTER, REVEAL)).toMatch(
    /► +Start.*Week 2.*1 word.*BIRCH +white bark/s,
  );
  expect(await app.press(DOWN.repeat(4), ENTER, ' ', DOWN, ' ')).toMatch(
    /\[ \] Week 1.*\[✓\] Week 2.*\[✓\] Week 3/s,
  );
  await app.press(ENTER, ENTER, ENTER, guesses('z'));
  expect(latestUnfinished(machine.folder).origin.choice).toEqual({ sections: ['Week 2', 'Week 3'] });

  const duel = await openForm(testMachine(machine.home));
  expect(await duel.press(DOWN.repeat(5), ENTER, DOWN, ENTER, DOWN, ENTER)).toMatch(
    /Week 2, Week 3.*All 2, in order/s,
  );
});

test('picking the other column swaps words and clues', async () => {
  const app = await openForm(testMachine(), 'solo');
  await app.press(...TO_FILE_PICKER, wordFile('English,Spanish\ndog,perro\ncat,gato'), ENTER);
  expect(await app.press(REVEAL)).toMatch(/► +Start.*English \(suggested\).*DOG +perro/s);
  expect(await app.press(DOWN.repeat(4), RIGHT)).toMatch(/‹ Spanish ›.*PERRO +dog/s);
});

test('a file is read once, and again only when it has changed', async () => {
  const path = wordFile('maple');
  const form = gameForm(testMachine(), 'duel');
  const values = { words: 'file', file: path };
  expect(form.waitText(values)).toMatch(/^Reading /);
  const [entry] = (await form.inspect(values)).preview;
  expect(form.waitText(values)).toBeUndefined();
  expect((await form.submit(values)).plan.game.setup.entries[0]).toBe(entry);
  writeFileSync(path, 'birch\nlake');
  expect((await form.submit(values)).plan.game.setup.entries).toHaveLength(2);
});

test('at 40×12 the selected row, the count and the preview all show', async () => {
  const app = await openForm(testMachine(), 'solo', { columns: 40, rows: 12 });
  const frame = await app.press(
    ...TO_FILE_PICKER,
    wordFile('maple - a tree\nriver - it flows'),
    ENTER,
    REVEAL,
  );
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

import { expect, test } from 'vitest';
import { en } from '../../source/messages/en/index.ts';
import { menuOf } from '../../source/setup/menu.ts';
import { testMachine } from '../support/machine.ts';
import { piped } from '../support/piped.ts';

const withScreens = (machine, tag) => ({ ...machine, messages: { ...en, tag } });
const open = (machine, page) =>
  menuOf(machine)
    .find(({ id }) => id === page)
    .open();
const wordsOn = async (machine, page) => (await open(machine, page)).form.initial.words;
const dailyOn = async (machine) => (await open(machine, 'daily')).match.game.setup.language;

async function play(machine, choices) {
  const { form } = await open(machine, 'solo');
  await form.submit({ ...form.initial, ...choices });
}

test("with no choice made, the menu's words follow the screens", async () => {
  const machine = { ...testMachine(), locale: () => 'de-AT' };
  expect(await wordsOn(machine, 'duel')).toBe('en');
  await play(machine);
  const spanish = withScreens(machine, 'es');
  expect([await wordsOn(spanish, 'duel'), await wordsOn(spanish, 'solo'), await dailyOn(spanish)]).toEqual([
    'es',
    'es',
    'es',
  ]);
});

test('a German child can keep to English words, and the daily word has a choice of its own', async () => {
  const machine = withScreens(testMachine(), 'de');
  await play(machine, { words: 'en' });
  expect([await wordsOn(machine, 'duel'), await dailyOn(machine)]).toEqual(['en', 'de']);
  const { form } = (await open(machine, 'daily')).earlier.open();
  await form.submit({ ...form.initial, words: 'en' });
  expect(await dailyOn(machine)).toBeUndefined();
});

test('--language opens every page on its words, whatever was chosen before', async () => {
  const machine = testMachine();
  await play(machine, { words: 'fr' });
  const spanish = { ...machine, wordsLanguage: 'es' };
  for (const page of ['duel', 'solo', 'host', 'practice', 'test'])
    expect(await wordsOn(spanish, page)).toBe('es');
  expect(await dailyOn(spanish)).toBe('es');
});

test('the menu takes --language only for built-in words', async () => {
  expect((await piped(['--language', 'es-MX'], [])).stdout).toContain("Today's Spanish word");
  expect(await piped(['--language', 'sv'], [])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('es (Spanish)'),
  });
});

import { expect, test } from 'vitest';
import { practiceForm } from '../../source/setup/forms/practice-form.ts';
import { readRecord } from '../../source/setup/statistics.ts';
import { openApp } from '../support/app.tsx';
import { DOWN, ENTER, LEFT, RIGHT, TAB, UP } from '../support/keys.ts';
import { listOf, sit } from '../support/learning.ts';
import { lose, planOf, testMachine } from '../support/machine.ts';

test('the Practice page opens on the last list, and a sitting runs to its result', async () => {
  const machine = testMachine();
  sit(machine, await listOf(), { rounds: 1, tries: { because: ['becos'] } });
  machine.setClock('2026-06-16T12:00:00');
  const app = await openApp(machine, practiceForm(machine, 'either'));
  await app.shows(/Cara.*week\.csv.*3 words: 2 new, 1 due, 0 known/s);
  expect(await app.press(ENTER)).toContain('Welcome to Practice, Cara!');
  expect(await app.press(ENTER)).toMatch(/for the reason that.*Enter the word or a letter/s);
  expect(await app.press('becuase', ENTER)).toMatch(/b +e +c +u +a +s +e.*b +e +c +a +u +s +e.*Not quite/is);
  await app.press(ENTER, 'island', ENTER, ENTER, 'february', ENTER, ENTER, 'because', ENTER);
  expect(await app.press(ENTER)).toMatch(/2 of 3 words right at once.*More practice/s);
  expect(await app.press(ENTER)).toContain('Nothing is due today');
});

test("a command's section and direction carry over to the Practice page", async () => {
  const machine = testMachine();
  const deck = 'Week,Spanish,English\n1,perro,dog\n2,gato,cat\n2,casa,house';
  sit(machine, await listOf(deck, { sections: ['week 2'], wordColumn: '3' }), { rounds: 1 });
  const app = await openApp(machine, practiceForm(machine, 'either'));
  await app.shows(/Sections +Week 2.*Word from +English.*2 words: 1 new/s);
});

test.each([
  ['week 2', /Sections +Spring::Week 2: pets .*2 words: 1 new/s],
  ['spring', /Sections +Spring::Week 2: .*3 words: 2 new/s],
])('so do the sections that the short name %j stands for', async (name, page) => {
  const machine = testMachine();
  const term = `Deck,Word,Clue
Autumn::Week 1,maple,a tree
Spring::Week 2: pets,cat,it purrs
Spring::Week 2: pets,dog,it barks
Spring::Week 3,lake,still water`;
  sit(machine, await listOf(term, { sections: [name] }), { rounds: 1 });
  await (await openApp(machine, practiceForm(machine, 'either'))).shows(page);
});

test('so does the language that chose the column', async () => {
  const machine = testMachine();
  sit(machine, await listOf('English,Spanish\ndog,perro\ncat,gato', { language: 'es' }), { rounds: 1 });
  const app = await openApp(machine, practiceForm(machine, 'either'));
  await app.shows(/Word from +Spanish.*2 words: 1 new/s);
});

test('lost words are spelt by default, and the names already used are on offer', async () => {
  const machine = testMachine();
  lose(machine, planOf(machine, 'solo', [['maple', 'a tree']], { players: ['Dev'] }));
  const app = await openApp(machine, practiceForm(machine, 'either'));
  await app.shows(/Spell +‹? ?On.*1 word is due/s);
  expect(await app.press(DOWN, TAB)).toMatch(/Name +Dev/);
  expect(await app.press(UP, ENTER, ENTER)).toMatch(/a tree.*Enter the word or a letter/s);
});

test("Statistics has the report, and erases one player's record", async () => {
  const [machine, file] = [testMachine(), await listOf()];
  sit(machine, file, { tries: { island: ['iland'] } });
  sit(machine, file, { name: 'Dev', rounds: 1 });
  const app = await openApp(machine, { type: 'statistics' });
  await app.press(RIGHT.repeat(3));
  await app.shows(
    /Cara +░+ +0 known, 3 learning.*Dev +░+▁+ .*2 new.*Most missed.*ISLAND +1 miss \(Cara\), typed iland/s,
  );
  await app.press(RIGHT, ENTER, DOWN, ENTER, LEFT, ENTER, DOWN, ENTER);
  expect(readRecord(machine).names).toEqual(['Cara']);
});

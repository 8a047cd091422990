import { describe, expect, test } from 'vitest';
import { openApp } from '../../support/app.tsx';
import { playDaily } from '../../support/board.tsx';
import { DOWN, RIGHT } from '../../support/keys.ts';
import { listOf, sit, visit } from '../../support/learning.ts';
import { lose, planOf, playPlan, testMachine } from '../../support/machine.ts';
import { pseudo, strayWords, translations } from '../../support/pseudo.ts';

const CATALOGS = { pseudo, ...translations };
/** A word's state is among a sentence's facts, so the made-up language leaves `learning` as it is. */
const DATA = ['Ana Ben Cara because becuase island February hi maple week csv learning'];

async function machineWithRecord(messages, file) {
  const machine = { ...testMachine(), messages };
  playPlan(machine, planOf(machine, 'solo', ['hi']), { type: 'hint' }, 'h', 'i');
  lose(machine, planOf(machine, 'solo', ['maple']));
  playPlan(machine, planOf(machine, 'duel', ['hi']), ...'zhi');
  playDaily(machine);
  for (const game of ['practice', 'test']) await sit(machine, file, { game, tries: { because: 'becuase' } });
  return machine;
}

const statistics = () => ({ type: 'statistics' });
const report = (machine, file) => visit(machine, 'report', file);

/** A second test brings the grid, and a third is left unfinished. */
async function severalTests(machine, file) {
  await sit(machine, file, { game: 'test' });
  (await visit(machine, 'test', file, '--player', 'Ben')).match.link.send({ type: 'guess', text: 'hi' });
  return visit(machine, 'report', '--tests');
}

/** Each screen has the way to it, the keys to press there, and a sentence that must be seen whole. */
const SCREENS = {
  'Guess Master': [statistics, [], (all) => all.statistics.notInStreak.hints],
  'daily words': [statistics, [RIGHT], (all) => all.statistics.calendarKey],
  duels: [statistics, [RIGHT, RIGHT], (all) => all.statistics.score({ won: 0, lost: 1, drawn: 0 })],
  'whose record': [statistics, ['p'], (all) => all.statistics.whoseRecord],
  erasing: [statistics, ['e'], (all) => all.statistics.eraseEveryoneQuestion],
  progress: [report, [], (all) => all.report.mostMissed],
  marks: [(machine) => visit(machine, 'report', '--tests'), [], (all) => all.report.noMistakes],
  'the grid of marks': [severalTests, [], (all) => all.report.columns.average],
};

describe.each(Object.keys(CATALOGS))('in %s', (language) => {
  const messages = CATALOGS[language];
  const cases = Object.keys(SCREENS).flatMap((name) => [
    [name, 40, 12],
    [name, 80, 24],
  ]);

  test.each(cases)('%s at %i×%i is all from the catalog, and can be read', async (name, columns, rows) => {
    const [way, keys, sentenceIn] = SCREENS[name];
    const file = listOf();
    const machine = await machineWithRecord(messages, file);
    const app = await openApp(machine, await way(machine, file), { columns, rows });
    const frames = [await app.press(...keys)];
    do frames.push(await app.press(DOWN));
    while (!frames.slice(0, -1).includes(frames.at(-1)));

    const seen = frames.join('\n');
    if (messages === pseudo) expect(strayWords(seen, DATA)).toEqual([]);
    expect(seen).not.toContain('…');
    for (const word of sentenceIn(messages).split(' ')) expect(seen).toContain(word);
  });
});

import { expect, test } from 'vitest';
import { NO_HOUSE_RULES } from '../../source/engine/rules.ts';
import { newPlan, originOf } from '../../source/setup/plans.ts';
import { command, listOf, reportRows, visit } from '../support/learning.ts';
import { lose, playOn, playPlan, testMachine } from '../support/machine.ts';

const FOOD = ['--language', 'de', '--pack', 'food'];
/** Release 2.0 saved this entry. Its clue has since been reworded. */
const CARROT = {
  word: 'KAROTTE',
  written: 'Karotte',
  also: ['die Karotte'],
  clue: 'orange Wurzel, auch Möhre genannt',
};

function planOn(machine, mode, entry, language, origin) {
  const setup = { mode, entries: [entry], language, players: ['Player 1'], rules: NO_HOUSE_RULES };
  return newPlan(setup, { ...originOf(machine, 'regular', {}), ...origin });
}

test.each(['practice', 'test'])(
  '%s gives the length with a built-in clue, and with no other',
  async (game) => {
    expect(await command(testMachine(), [game, '--pack', 'animals'], ['', '/quit'])).toMatch(
      /Clue: .* \(8 letters\)\n/,
    );
    expect(await command(testMachine(), [game, listOf()], ['', '/quit'])).toContain(
      'Clue: for the reason that\n',
    );
  },
);

test('what was learnt of a word stays though its answers and clue have changed', async () => {
  const machine = testMachine();
  playPlan(machine, planOn(machine, 'spell', CARROT, 'de', { kind: 'practice', pack: 'food' }), 'Karotte');
  const rows = await reportRows(machine, ...FOOD);
  expect(rows.filter(({ tries }) => tries > 0)).toMatchObject([{ word: 'KAROTTE', tries: 1 }]);
});

test.each(['--spell', '--due'])(
  "with %s, a built-in word that was lost has today's answers and its length",
  async (flag) => {
    const machine = testMachine();
    const clue = 'tubérculo de los Andes que se come frito o en puré';
    lose(machine, planOn(machine, 'solo', { word: 'PAPA', written: 'papa', also: ['la papa'], clue }, 'es'));
    const { match } = await visit(machine, 'practice', flag);
    expect(match.link.snapshot().screen).toMatchObject({ clue, wordLength: 4 });
    expect(playOn(match, 'una patata').link.snapshot().screen.marked.mark).toBe('right');
  },
);

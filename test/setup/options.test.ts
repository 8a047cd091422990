import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { helpText } from '../../source/cli/help.ts';
import { parseCommandLine } from '../../source/cli/parse.ts';
import { HOUSE_RULES } from '../../source/engine/rules.ts';
import { menuOf } from '../../source/setup/menu.ts';
import { appliesTo, COMMANDS, OPTION_LIST, OPTIONS } from '../../source/setup/options.ts';
import { start } from '../../source/setup/start.ts';
import { ROOT } from '../support/files.ts';
import { testMachine } from '../support/machine.ts';

const RULES_AND_GAMES = HOUSE_RULES.flatMap((rule) =>
  ['duel', 'solo'].flatMap((game) => (appliesTo(game, OPTIONS[rule]) ? [[rule, game]] : [])),
);

test.each(RULES_AND_GAMES)('%s in a %s is the same game by its flag and by its row', async (rule, game) => {
  const machine = testMachine();
  const { form } = await menuOf(machine)
    .find(({ id }) => id === game)
    .open();
  const row = form.rows(form.initial).find(({ name }) => name === rule);
  expect(helpText(ROOT, machine.messages)).toMatch(new RegExp(`--${rule} +${row.about}`));

  const byRow = await form.submit({ ...form.initial, [rule]: 'on', seed: 'x' });
  const byFlag = await start(machine, parseCommandLine([game, `--${rule}`, '--seed', 'x'], ROOT));
  expect(byFlag.match.game.setup.rules[rule]).toBe(true);
  expect(byRow.match.game.setup.rules).toEqual(byFlag.match.game.setup.rules);
  expect(byRow.match.game.setup.entries).toEqual(byFlag.match.game.setup.entries);
});

test('the manual has every command and flag, and no other flag', () => {
  const manual = readFileSync(new URL('docs/command-line.md', ROOT), 'utf8');
  const flags = [...OPTION_LIST.map(([name]) => name), 'help', 'version'];
  expect(new Set(manual.match(/(?<=[ `]--)[a-z][a-z-]*/g))).toEqual(new Set(flags));
  expect(Object.keys(COMMANDS).filter((name) => !manual.includes(`| \`${name}`))).toEqual([]);
});

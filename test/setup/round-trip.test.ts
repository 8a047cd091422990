import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../../source/messages/problem.ts';
import { gameForm } from '../../source/setup/forms/game-form.ts';
import { practiceForm } from '../../source/setup/forms/practice-form.ts';
import { reportForm } from '../../source/setup/forms/report-form.ts';
import { withNamedList } from '../../source/setup/list.ts';
import { appliesTo, OPTION_LIST, OPTIONS } from '../../source/setup/options.ts';
import { checked } from '../../source/setup/request.ts';
import { wordFile } from '../support/files.ts';
import { openRoom } from '../support/hosting.ts';
import { testMachine } from '../support/machine.ts';

const SHEET = '# One\n\n| word | clue | note |\n|-|-|-|\n| cat | pet | fur |\n| dog | barks | tail |\n';
const USES = ['duel', 'solo', 'test', 'practice', 'report'].concat(
  ['duel', 'race', 'practice', 'test'].map((game) => `host ${game}`),
);
/** These choose a front end, or something other than a set-up page. */
const NOT_ON_A_PAGE = ['plain', 'screen-reader', 'locale', 'code', 'resume', 'json', 'game', 'date'];
const WORD_OPTIONS = ['pack', 'language', 'section', 'word-column', 'clue-column', 'encoding'];
const VALUES = {
  player: fc.subarray(['Ana', 'Ben', 'Cy', 'Di'], { minLength: 1 }),
  computer: fc.constantFrom('easy', 'medium', 'hard'),
  rounds: fc.integer({ min: 1, max: 12 }),
  new: fc.integer({ min: 0, max: 20 }),
  seed: fc.constantFrom('x', 'off', '7'),
  seats: fc.integer({ min: 2, max: 6 }),
  class: fc.constantFrom('4B', 'Year 3'),
  port: fc.constantFrom(0, 2300),
  'web-port': fc.constantFrom(0, 8080),
  listen: fc.constant('127.0.0.1'),
};

function some(options) {
  return fc.record(options, { requiredKeys: [] });
}

function requestsFor(use, file) {
  const [command, game] = use.split(' ');
  const names = OPTION_LIST.filter(([, option]) => appliesTo(use, option))
    .map(([name]) => name)
    .filter((name) => ![...NOT_ON_A_PAGE, ...WORD_OPTIONS].includes(name));
  const arbitraryFor = (name) => (OPTIONS[name].value ? VALUES[name] : fc.constant(true));
  const builtIn = some({
    pack: fc.constantFrom('animals', 'starter', 'all'),
    language: fc.constantFrom('es', 'es-MX', 'de'),
    'clue-column': fc.constant('none'),
  });
  const own = some({
    section: fc.constantFrom(['One'], ['One', 'Two']),
    'word-column': fc.constantFrom('clue', '2'),
    'clue-column': fc.constantFrom('note', 'none'),
    encoding: fc.constant('windows-1252'),
    language: fc.constantFrom('sv', 'en-GB'),
  }).map((options) => ({ ...options, argument: file }));
  return fc
    .tuple(
      some(Object.fromEntries(names.map((name) => [name, arbitraryFor(name)]))),
      fc.oneof(fc.constant({}), builtIn, own),
    )
    .map(([options, words]) => ({ command, game, ...options, ...words }))
    .filter(isAllowed)
    .map(checked);
}

function isAllowed(request) {
  try {
    checked(request);
    return request.game !== 'test' && request.game !== 'practice' && request.command !== 'test'
      ? true
      : !!withNamedList(request);
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}

/** Fills in what an unset option stands for, since a page shows those values. */
function inFull(request) {
  const { command, game = command, computer, watch, argument } = request;
  const isSpelling = ['practice', 'test', 'report'].includes(game);
  const player = (request.player ?? []).filter(Boolean);
  const onList = isSpelling && withNamedList(request);
  return {
    ...(onList || request),
    player,
    // The usual words of a duel are all the built-in ones.
    ...(command === 'duel' && !argument && { pack: request.pack ?? 'all' }),
    ...(command === 'host' &&
      game === 'duel' && { seats: request.seats ?? Math.max(2, player.length + Number(!!computer)) }),
    // A word that is spoken is always spelt.
    ...(command === 'practice' && !onList && { spell: request.spell || request.speak }),
    watch: isSpelling || watch,
  };
}

async function throughItsForm(machine, request) {
  const start = async (chosen) => ({ type: 'message', chosen });
  const make = { practice: practiceForm, report: reportForm }[request.command];
  const form = make
    ? await make(machine, start, request)
    : gameForm(machine, request.command, start, request);
  await form.inspect(form.initial);
  return (await form.submit(form.initial)).chosen;
}

test.each(USES)('any request for %s survives the way to its form and back', async (use) => {
  // The machine is shared, so that each form also has the choices of the one before to remember.
  const machine = testMachine();
  const file = wordFile(`${SHEET}\n${SHEET.replace('One', 'Two').replace('cat', 'hen')}`, 'words.md');
  const survives = fc.asyncProperty(requestsFor(use, file), async (request) => {
    expect(inFull(await throughItsForm(machine, request))).toEqual(inFull(request));
  });
  await fc.assert(survives, { seed: 3, numRuns: 40 });
});

test('Change game, started unchanged, keeps the seats, the computer and the rounds', async () => {
  const words = ['book', 'lamp', 'tree', 'fish'];
  const { visit, room } = await openRoom({ words, seats: 4, computer: 'hard', rounds: 2 });
  const before = room.host.snapshot().screen;
  const form = await visit.change();
  await form.inspect(form.initial);
  await form.submit(form.initial);
  expect(room.options).toMatchObject({ seats: ['4'], computer: ['hard'], rounds: ['2'] });
  expect(room.host.snapshot().screen).toEqual(before);
});

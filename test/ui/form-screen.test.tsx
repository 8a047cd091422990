import { expect, test } from 'vitest';
import { choiceRow, textRow } from '../../source/setup/forms/form.ts';
import { LONGEST_PASTE } from '../../source/terminal/key-decoder.ts';
import { FormScreen } from '../../source/ui/form/form-screen.tsx';
import { openScreen } from '../support/app.tsx';
import { DOWN, ENTER, ESC, REVEAL, TAB, UP } from '../support/keys.ts';
import { withMouse } from '../support/mouse.ts';

const BACKSPACE = '\x7f';
const ERASE_LINE = '\x15';
const TO_EDITOR = [DOWN, DOWN, ENTER, DOWN, ENTER];
const paste = (text) => `\x1b[200~${text}\x1b[201~`;
const pairs = (...labels) => labels.map((label) => [label, label]);

/** A form of every kind of row, which gives back its values. */
function formScreen({ isDoubtful = false, initial = {} } = {}) {
  const started = [];
  const form = {
    title: 'Duel',
    action: { label: 'Start' },
    initial,
    rows: ({ words }) => [
      textRow('name', { label: 'Name', about: 'Who plays', placeholder: 'Player 1' }),
      {
        ...choiceRow(
          'words',
          { label: 'Words', about: 'What to guess' },
          pairs('Built in', 'Type a list', 'Pets'),
        ),
        inspected: true,
      },
      ...(words === 'Type a list'
        ? [
            {
              kind: 'lines',
              keptAs: '2026-06-15',
              name: 'list',
              label: 'List',
              about: '',
              inspected: true,
              keep() {},
            },
          ]
        : []),
      choiceRow('clues', { label: 'Clues', about: 'Show them' }, pairs('Off', 'On')),
      {
        ...choiceRow('rounds', { label: 'Rounds', about: 'How many' }, pairs('3', '5', '10')),
        usual: '5',
        isRare: true,
      },
    ],
    async inspect({ list }) {
      const preview = list?.split('\n').map((word) => ({ word: word.toUpperCase() }));
      return { lines: [`${preview?.length ?? 0} words`], preview, isDoubtful };
    },
    submit: async (values) => values,
  };
  return { started, element: <FormScreen form={form} onStart={(values) => started.push(values)} /> };
}

async function listAfter(...keys) {
  const { started, element } = formScreen();
  await (await openScreen(element)).press(...TO_EDITOR, ...keys, ESC, ENTER);
  return started[0].list;
}

test.each([
  ['typed', ['jam', ENTER, ENTER, 'kite', TAB, 'it flies?'], 'jam\nkite - it flies?'],
  ['edited', ['cat', ENTER, 'dog', UP, 's', ENTER, 'cow'], 'cats\ncow\ndog'],
  ['removed', ['cat', ENTER, 'dog', ENTER, 'cow', UP, ERASE_LINE, BACKSPACE, 's'], 'cats\ncow'],
  ['pasted', ['ox', paste('cat\r\ndog\tit barks\t\r\n'), 'cow'], 'ox\ncat\ndog - it barks\ncow'],
  ['pasted in part', ['cat - ', paste('it purrs')], 'cat - it purrs'],
  ['pasted with control codes', [paste('c\x1b[31mat\rdo\x00g')], 'cat\ndo\uFFFDg'],
  ['pasted at length', [paste('otter\n'.repeat(2000))], 'otter\n'.repeat(2000).trim()],
])('lines are %s', async (_, keys, text) => {
  expect(await listAfter(...keys)).toBe(text);
});

test('a paste past the limit is refused whole, and what was typed stays', async () => {
  const screen = await openScreen(formScreen().element);
  const frame = await screen.press(...TO_EDITOR, 'cat', paste('ox\n'.repeat(LONGEST_PASTE)));
  expect(frame).toMatch(/1 line.*50,000 characters.*► cat/s);
});

test('a list is counted and not shown, until it is asked for or opened again', async () => {
  const screen = await openScreen(formScreen().element);
  const frame = await screen.press(...TO_EDITOR, 'cat', ENTER, 'dog', ESC);
  expect(frame).toMatch(/► +Start.*List +saved as 2026-06-15.*2 words/s);
  expect(frame).not.toMatch(/cat|dog/i);
  expect(await screen.press(REVEAL)).toMatch(/CAT.*DOG/s);
  expect(await screen.press(DOWN.repeat(3), ENTER)).toMatch(/cat.*dog.*►/s);
});

test('a doubtful reading is shown unasked, unless the words were hidden', async () => {
  const open = () => openScreen(formScreen({ isDoubtful: true }).element);
  expect(await (await open()).press(...TO_EDITOR, 'cat', ESC)).toContain('CAT');
  const screen = await open();
  expect(await screen.press(...TO_EDITOR, REVEAL, 'elephant', ENTER, 'cat')).toMatch(/ •{6} .*► •{3} /s);
  expect(await screen.press(ESC)).not.toMatch(/cat|elephant/i);
});

test('the key that closes the list of keys does not show the words', async () => {
  const screen = await openScreen(formScreen().element);
  expect(await screen.press(...TO_EDITOR, 'otter', ESC, '?')).toContain('Any key closes');
  expect(await screen.press(REVEAL)).not.toMatch(/Any key closes|OTTER/);
});

test('a rare row stays out of sight at its usual value, which need not be its first', async () => {
  expect((await openScreen(formScreen().element)).frame()).not.toContain('Rounds');
  expect((await openScreen(formScreen({ initial: { rounds: '3' } }).element)).frame()).toMatch(/Rounds +3/);
});

test('j and k pass over the rows where they would be typed', async () => {
  const screen = await openScreen(formScreen().element);
  expect(await screen.press('j')).toMatch(/► +Words/);
  expect(await screen.press('k')).toMatch(/► +Start/);
});

test('a form can be filled in with the mouse, and j is a letter in a name', async () => {
  const { started, element } = formScreen();
  const terminal = withMouse(element);
  const clickThen = async (text, pattern) => {
    terminal.click(text);
    await terminal.shows(pattern);
  };
  await terminal.shows('0 words');
  await clickThen('Name', /► +Name/);
  terminal.type('j');
  await clickThen('Clues', '‹ On ›');
  await clickThen('Words', /► +Built in/);
  await clickThen('Pets', '‹ Pets ›');
  await clickThen('More options', /► +Rounds/);
  terminal.click('Start');
  await expect.poll(() => started).toEqual([{ name: 'j', clues: 'On', words: 'Pets' }]);
});

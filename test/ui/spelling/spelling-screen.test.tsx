import { useSyncExternalStore } from 'react';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { en } from '../../../source/messages/en/index.ts';
import { KEYS } from '../../../source/terminal/key-decoder.ts';
import { bookLettering } from '../../../source/ui/font/book-lettering.ts';
import { MessagesContext } from '../../../source/ui/messages.ts';
import { useHalfTyped } from '../../../source/ui/spelling/half-typed.ts';
import { SpellingScreen } from '../../../source/ui/spelling/spelling-screen.tsx';
import { openScreen } from '../../support/app.tsx';
import { DOWN, ENTER, ESC, LEFT, RIGHT, TAB, UP } from '../../support/keys.ts';
import { pseudo, strayWords, translations } from '../../support/pseudo.ts';
import { SNAPSHOTS, snapshotOf } from './snapshots.ts';

/** `sent` has what was typed for each guess, and the name of everything else that the screen asked for. */
async function open(first, { messages = en, ...display } = {}) {
  const sent = [];
  let [current, onChange] = [first, () => {}];
  const subscribe = (listener) => {
    onChange = listener;
    return () => {};
  };
  function Sitting() {
    const snapshot = useSyncExternalStore(subscribe, () => current);
    return (
      <SpellingScreen
        typed={useHalfTyped(snapshot)}
        snapshot={snapshot}
        screen={snapshot.screen}
        send={({ type, text }) => sent.push(text ?? `<${type}>`)}
        onPause={() => sent.push('<pause>')}
        onLeave={() => sent.push('<leave>')}
      />
    );
  }
  const app = await openScreen(
    <MessagesContext value={messages}>
      <Sitting />
    </MessagesContext>,
    display,
  );
  const show = (next) =>
    app.after(() => {
      current = next;
      onChange();
    });
  return { ...app, sent, show };
}

const CATALOGS = { en, pseudo, ...translations };

/** These must be readable as ordinary text, however little space there is. */
const essentialsIn = ({ spellingScreens: text, spelling, ...m }) => ({
  short: ['the pupil', text.placeholders.clue],
  clue: ['Land with water'],
  longer: ['Needed, so that', 'without ___ at all'],
  longest: ['The quick brown fox', text.placeholders.clue],
  japanese: ['友達'],
  retry: ['Größe', m.board.synonym, text.placeholders.clue],
  spoken: [text.placeholders.heard],
  study: ['das Mädchen', spelling.studyPrompt],
  letters: ['Land with water', text.placeholders.letters],
  right: ['sofa', spelling.right, text.alsoRight(['couch'])],
  nearly: [spelling.nearly, spelling.mind.accent(['é', 'è'])],
  wrong: [text.typed, text.right, spelling.wrong, spelling.comesBack],
  spaced: [`+ ${text.differences.missing}`],
  phrase: [text.typed, '+', spelling.wrong],
  test: [text.placeholders.heard],
  handIn: [text.gaps(1), '4 four', m.offers.handIn],
  paper: [spelling.mark(4, 8), 'neccesary', m.offers.morePractice],
  longPaper: [`↓ ${m.screens.more}`, text.done],
});

/** Lists the words, clues and names in a snapshot, and leaves out its codes. */
function dataIn(value, key) {
  if (typeof value === 'string')
    return ['type', 'code', 'kind', 'mark', 'mode', 'lacks'].includes(key) ? [] : [value];
  return Object.entries(value ?? {}).flatMap(([name, item]) => dataIn(item, name));
}

describe.each([
  ...Object.keys(CATALOGS).flatMap((language) => [
    { language, columns: 40, rows: 12 },
    { language, columns: 80, rows: 24 },
  ]),
  { language: 'en', columns: 120, rows: 35 },
  { language: 'en', columns: 60, rows: 18, isAscii: true, hasColour: false },
])('in $language at $columns by $rows', ({ language, ...window }) => {
  const messages = CATALOGS[language];
  const display = { ...window, messages };

  test('every step fills the window, within its border and with its sentences whole', async () => {
    const app = await open(SNAPSHOTS.short, display);
    for (const [name, snapshot] of Object.entries(SNAPSHOTS)) {
      const frame = await app.show(snapshot);
      const lines = frame.split('\n');
      expect(lines.length, name).toBe(display.rows);
      const isWhole = (line) => stringWidth(line) === display.columns && /^[╭│╰].*[╮│╯]$/.test(line);
      expect(
        lines.slice(0, -1).filter((line) => !isWhole(line)),
        name,
      ).toEqual([]);
      const unwrapped = frame.replace(/[ \n│┃]+/g, ' ');
      for (const text of essentialsIn(messages)[name]) expect.soft(unwrapped, frame).toContain(text);
      if (messages === pseudo) expect(strayWords(frame, dataIn(snapshot)), frame).toEqual([]);
    }
  });
});

test('the question is in large letters, with no meter, tiles or keyboard until letters are asked for', async () => {
  const app = await open(SNAPSHOTS.clue);
  for (const line of bookLettering('Land with water', { columns: 76, rows: 5 }).split('\n'))
    expect(app.frame()).toContain(line.trim());
  expect(app.frame()).not.toMatch(/guess|Q +W|░/i);
  expect(await app.show(SNAPSHOTS.letters)).toMatch(/Q +W/);
});

test('a test with neither clue nor voice shows only the number', async () => {
  const { frame } = await open(SNAPSHOTS.test, { isAscii: true });
  expect(frame()).toMatch(/┃ +Word 4 +┃/);
  expect(frame()).not.toMatch(/letters|hear it|[✓✗]/);
});

test.each([
  ['clue', ['Island', ENTER, TAB, KEYS.reveal, KEYS.pageUp, ESC], ['Island', '<hint>', '<pause>']],
  ['spoken', [KEYS.reveal, KEYS.pageUp, 'jk?', ENTER, ENTER], ['<say>', '<show>', 'jk?', '<say>']],
  ['study', ['x', TAB, ENTER], ['<next>']],
  ['wrong', [TAB, KEYS.eraseToEnd, ENTER], ['<accept>', '<next>']],
  ['clue', [ENTER, TAB], ['<hint>']],
  ['paper', [ENTER, RIGHT, ENTER, ESC], ['<again>', '<leave>', '<leave>']],
])('at %s, the keys send only what is on offer', async (name, keys, sent) => {
  const app = await open(SNAPSHOTS[name]);
  await app.press(...keys);
  expect(app.sent).toEqual(sent);
});

test('with no voice, the key that repeats a word shows it', async () => {
  const app = await open(snapshotOf(['guess', 'show']));
  expect(await app.press(KEYS.reveal)).toContain('ctrl+r see it');
  expect(app.sent).toEqual(['<show>']);
});

test('the arrows take the letter before the cursor through its accents', async () => {
  const app = await open(SNAPSHOTS.short);
  expect(await app.press(UP, 'E', UP)).toMatch(/↑↓ +E +É +È/);
  await app.press('leve', LEFT, LEFT, UP, UP, UP, DOWN, ENTER, 'c', DOWN, 'x', UP, ENTER);
  expect(app.sent).toEqual(['Élève', 'çx']);
  expect(await app.show(SNAPSHOTS.clue)).not.toContain('accent');
});

test('what is half typed outlasts help, but not its word', async () => {
  const app = await open(SNAPSHOTS.clue);
  await app.press('isl');
  expect(await app.show(SNAPSHOTS.letters)).toContain('› isl');
  expect(await app.show(snapshotOf(['guess'], { wordNumber: 5 }))).not.toContain('isl');
});

test('a miss is lined up letter over letter', async () => {
  const { frame } = await open(SNAPSHOTS.spaced, { columns: 40, rows: 12 });
  expect(frame()).toMatch(/Typed {3}a {2}_ {2}l {2}o {2}t.*\n.* \+ .*\n.*Right {3}a {5}l {2}o {2}t/);
});

test('a long paper scrolls to its last word', async () => {
  const app = await open(SNAPSHOTS.longPaper);
  expect(app.frame()).not.toMatch(/40 ✓ library/);
  expect(await app.press(...Array(5).fill(KEYS.pageDown))).toMatch(/40 ✓ library/);
});

test('the last word is marked before the paper shows', async () => {
  const { paper } = SNAPSHOTS.paper.screen;
  const app = await open(
    snapshotOf(['again'], { wordNumber: 10, marked: SNAPSHOTS.nearly.screen.marked, paper }),
  );
  expect(app.frame()).toContain('Mind the accents');
  expect(await app.press(ENTER)).toContain('Mark: 4 of 8');
  expect(app.sent).toEqual([]);
});

test('the letters of a word are shown as it has them, even in a window with space for block capitals', async () => {
  const { letters } = SNAPSHOTS.letters.screen;
  const tiles = letters.tiles.map((tile) => ({ ...tile, text: tile.text?.toLowerCase() }));
  const { frame } = await open(snapshotOf(['guess'], { letters: { ...letters, tiles } }), {
    columns: 120,
    rows: 35,
  });
  expect(frame()).toMatch(/│ +i [ ░]+ a [ ░]+│/);
});

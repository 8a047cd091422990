import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { valueText } from '../../source/setup/forms/form.ts';
import { withRematch } from '../../source/setup/games.ts';
import { menuOf } from '../../source/setup/menu.ts';
import { openApp } from '../support/app.tsx';
import { dailyOn } from '../support/board.tsx';
import { fullDisk } from '../support/disk.ts';
import { DOWN, ENTER, ESC, guesses, TAB, UP } from '../support/keys.ts';
import { planOf, testMachine } from '../support/machine.ts';
import { pseudo, strayWords, translations } from '../support/pseudo.ts';

const CATALOGS = { pseudo, ...translations };

/** The words of the tests' own games and files, and the game's name. */
const DATA = ['Ana otter river attic swims flows qq tt English Español Français Deutsch wordguess-tui'];
const PAGE_DOWN = '\x1b[6~';

const game = (machine, mode, words, options) => withRematch(machine, planOf(machine, mode, words, options));
const menuItem = (machine, id) =>
  menuOf(machine)
    .find((item) => item.id === id)
    .open();

/** Each goes through some screens. `see` presses keys, checks the frame, and looks for whole sentences in it. */
const WALKS = {
  async menu({ machine, open, see }, { keys }) {
    game(machine, 'solo', ['otter']).match.link.send({ type: 'guess', text: 'o' });
    await open({ type: 'menu' });
    for (const { label, about } of menuOf(machine)) {
      await see('', label, about);
      await see(DOWN);
    }
    await see('?', keys.closeList, keys.selectText);
  },

  async 'how to play'({ open, see }) {
    await open({ type: 'how-to-play' });
    for (let page = 0; page < 8; page++) await see(PAGE_DOWN);
  },

  async 'Guess Master'({ machine, open, see }, { board, results, screens }) {
    const { prompt, welcome, pause, review } = screens;
    await open(game(machine, 'solo', [['otter', 'swims']], { players: ['Player 1'], clues: true }));
    await see('', welcome.start);
    await see('a', welcome.tooEarly);
    await see(ENTER, board.guess(1, 10), board.letterPrompt, board.clue('swims'));
    await see('qq', { long: prompt.costsGuess.long, short: prompt.costsGuess.short });
    await see(`${ENTER}ж${ENTER}`, prompt.slips['other-script']);
    await see(`\x7f${guesses('t')}`, board.hit('T', 2));
    await see(guesses('abcdff'), board.repeat('F'), board.cannotWin, board.clue('swims'), board.letterPrompt);
    await see(ESC, pause.resume, pause.leaveSaved);
    await see(ESC + TAB, results.givenUp);
    await see(TAB, { waitsFor: review.wordsLeft }, review.chance);
    for (let page = 0; page < 4; page++) await see(PAGE_DOWN);
    await see(ENTER + ENTER, results.givenUp, results.reveal('OTTER'), screens.result.menu);
  },

  async 'a loss'({ machine, open, see }, { screens }) {
    await open(game(machine, 'solo', [['otter', 'swims']]));
    await see(PAGE_DOWN, screens.welcome.tabGivesClue);
    await see(ENTER + ESC + DOWN + ENTER + ENTER, screens.result.easier, screens.result.menu);
  },

  async 'unsaved work'({ machine, open, see }, { unsaved }) {
    fullDisk(machine.home);
    game(machine, 'solo', ['otter']).match.link.send({ type: 'guess', text: 'o' });
    await open({ type: 'menu' });
    await see('', unsaved.reminder('ENOSPC'));
    await see(UP + ENTER, unsaved.question('ENOSPC'), unsaved.saveElsewhere, unsaved.lose);
    await see(DOWN + DOWN + ENTER, unsaved.folderAdvice);
  },

  async 'a list of words'({ machine, open, see }, { results, screens }) {
    await open(game(machine, 'solo', ['otter', 'river'], { solve: true }));
    await see(ENTER, screens.prompt.letterOrWord);
    await see(TAB, { waitsFor: screens.keys.review, after: `otter${ENTER}` });
    await see(ENTER + ESC + DOWN + ENTER + ENTER, results.tally(1, 2), screens.result.foundOn(1));
  },

  async 'the daily word'({ machine, open, see, data }, { screens }) {
    const daily = dailyOn(machine);
    const { secret } = daily.match.game.round;
    data.push('daily', JSON.stringify(daily.match.game.setup.entries));
    await open(daily);
    await see('', screens.welcome.start);
    await see(ENTER + guesses(new Set(secret)));
    await see(ENTER, screens.keys.copyToShare);
    await see(PAGE_DOWN);
  },

  async duel({ machine, open, see }, { board, game: names, results, screens }) {
    await open(game(machine, 'duel', ['otter', 'river'], { players: ['Ana', 'Player 2'] }));
    await see('', board.turn('Ana'), board.letterPrompt, board.round(1, 2));
    await see(guesses('tz'), board.miss('Z'), board.letterPrompt);
    await see(guesses('oer'), board.finishedBy(names.player(2)));
    await see(TAB, { waitsFor: screens.review.chance });
    await see(ENTER + ENTER + ESC, screens.pause.title, screens.pause.leaveSaved);
    await see(DOWN + ENTER, screens.board.givenUp);
    await see(ENTER, results.winner(names.player(2)), screens.result.finalScore);
  },

  async 'the file picker and the list editor'({ open, see }, { formScreen }) {
    const path = '/otter/river';
    const row = { name: 'row', label: formScreen.setUp, about: formScreen.noneYet };
    const formOf = (one) => ({
      title: formScreen.setUp,
      action: { label: formScreen.setUp },
      initial: {},
      rows: () => [{ ...row, ...one }],
      inspect: async () => ({ lines: [] }),
    });
    await open({ type: 'form', form: formOf({ kind: 'path' }) });
    await see(`${DOWN}${ENTER}${path}`, formScreen.filePicker.prompt, formScreen.filePicker.noMatch);
    await open({ type: 'form', form: formOf({ kind: 'lines', keptAs: path, keep() {} }) });
    await see(DOWN + ENTER, formScreen.listEditor.help, formScreen.listEditor.placeholder);
  },
};

for (const id of ['duel', 'solo', 'host', 'challenge', 'practice', 'test', 'report', 'settings']) {
  WALKS[`the form for ${id}`] = async ({ machine, open, see }, { formScreen }) => {
    const destination = await menuItem(machine, id);
    const { form } = destination;
    await open(destination);
    const all = form.rows(form.initial);
    const isCut = true;
    // A row may be cut short until it is selected.
    for (let step = 0; step < all.length + 2; step++) {
      const frame = await see(DOWN, { isCut });
      const isMore = selectedIn(frame).includes(squeezed(formScreen.moreOptions));
      const selected = selectedIn(isMore ? await see(ENTER, { isCut }) : frame);
      const [row] = all
        .filter(({ label }) => selected.startsWith(squeezed(label)))
        .sort((one, other) => other.label.length - one.label.length);
      if (row) await see('', { isCut }, row.kind === 'choice' ? valueText(row, form.initial) : '');
    }
  };
}

/** Gives a frame's text with nothing between its words, so that a sentence is found wherever it wraps. */
const squeezed = (text) => text.replace(/[\s│]/g, '');

const selectedIn = (frame) => squeezed(/►(.*)/.exec(frame)[1]);

function textsIn(wanted, columns) {
  return wanted.flatMap(
    (one) => (typeof one === 'string' ? one : one[columns < 76 ? 'short' : 'long']) || [],
  );
}

describe.each(Object.entries(CATALOGS))('in %s', (_, messages) => {
  const strayIn = (frame, data) => (messages === pseudo ? strayWords(frame, data) : []);
  describe.each([
    [40, 12],
    [80, 24],
  ])('at %i×%i', (columns, rows) => {
    test.each(Object.keys(WALKS))('%s has no stray word, and nothing is cut off', async (name) => {
      const machine = { ...testMachine(), messages };
      const data = [...DATA];
      let app = null;
      async function see(keys, ...wanted) {
        const {
          waitsFor,
          after = '',
          isCut,
        } = Object.assign({}, ...wanted.filter((one) => typeof one !== 'string'));
        await app.press(keys, after);
        const frame = waitsFor ? await app.shows(waitsFor) : app.frame();
        const lines = frame.split('\n');
        expect(lines, frame).toHaveLength(rows);
        expect(Math.max(...lines.map((line) => stringWidth(line))), frame).toBeLessThanOrEqual(columns);
        expect.soft(strayIn(frame, data), frame).toEqual([]);
        const uncut = frame
          .replaceAll(messages.formScreen.moreOptions, '')
          .replaceAll(messages.screens.thinking, '');
        if (!isCut) expect.soft(uncut, frame).not.toContain('…');
        for (const text of textsIn(wanted, columns))
          expect.soft(squeezed(frame), frame).toContain(squeezed(text));
        return frame;
      }
      const open = async (destination) => {
        app = await openApp(machine, destination, { columns, rows });
      };
      await WALKS[name]({ machine, open, see, data }, messages);
    });
  });
});

import { describe, expect, test } from 'vitest';
import { KEYS } from '../../../source/terminal/key-decoder.ts';
import { openApp } from '../../support/app.tsx';
import { playAt } from '../../support/hosting.ts';
import { DOWN, ENTER, ESC, RIGHT, TAB, UP } from '../../support/keys.ts';
import { visit } from '../../support/learning.ts';
import { clickOn } from '../../support/mouse.ts';
import { END, NEXT, openScreens, START } from './screens.tsx';

const WORDS = [
  ['because', 'For the reason that'],
  ['island', 'Land in the sea'],
  ['colour', 'Red is one'],
];

/** Ana sits the test on a full screen. The others have only a link. */
async function openTest({ words = WORDS, others = 0, ...options } = {}) {
  const screens = await openScreens({ game: 'test', words, ...options });
  const ana = screens.guest('Ana');
  const links = screens.crowd(others);
  screens.play(START);
  await ana.shows('Word 1 of');
  return { ...screens, ana, links };
}

async function click(terminal, label) {
  terminal.type(clickOn(await terminal.shows(label), label));
}

describe('a pupil', () => {
  test.each([
    ['moves on', [NEXT, END]],
    ['ends the test', [END]],
  ])('has a point for a word that was never entered, when the host %s', async (_, steps) => {
    const { ana, host, play } = await openTest();
    ana.type('because');
    await ana.shows('› because');
    expect(await host.shows('› Ana')).not.toContain('because');
    play(...steps);
    await ana.shows(/Mark: 1 of.*✓ because/s);
  });

  test('stays on a word that is half typed, and is told that the next is ready', async () => {
    const { ana, play } = await openTest();
    play(NEXT);
    await ana.shows('Word 2 of 3');
    ana.type('isla');
    await ana.shows('› isla');
    play(NEXT);
    await ana.shows(/Word 2 of 3.*› isla .*Word 3 is ready/s);
    ana.type(`nd${ENTER}`);
    await ana.shows(/Word 3 of 3.*› Type the word.*1 ___ {2}2 island {2}3 ___/s);
    ana.type(`${UP}${UP}because${ENTER}colour`);
    await ana.shows('› colour');
    play(NEXT);
    await ana.shows('Mark: 3 of 3');
  });

  test('sees an answer that is in, and can change it, then or later', async () => {
    const { ana, play } = await openTest();
    ana.type(`becuase${ENTER}`);
    await ana.shows(/› becuase.*Your answer is in/s);
    ana.type(`${KEYS.backspace.repeat(4)}aus${ENTER}`);
    await ana.shows(/› becaus .*Your answer is in/s);
    play(NEXT);
    await ana.shows(/Word 2 of 3.*› Type the word/s);
    ana.type(`isl${KEYS.eraseToEnd}`);
    await ana.shows(/Your answers.*1 becaus +For the reason that.*2 isl /s);
    ana.type(`${UP}${ENTER}e${TAB}and`);
    await ana.shows(/› island.*1 because/s);
    play(END);
    await ana.shows('Mark: 2 of 2');
  });

  test('gets an empty box after a synonym', async () => {
    const words = ['big', 'large'].map((word) => [word, 'Not small']);
    const { ana, play } = await openTest({ words });
    ana.type(`large${ENTER}`);
    await ana.shows(/› Type the word.*Try again/s);
    ana.type('big');
    await ana.shows('› big');
    play(END);
    await ana.shows('Mark: 1 of 1');
  });

  test('finds the text still there after the menu, and after being cut off while the host moved on', async () => {
    const { ana, guest, play } = await openTest();
    ana.type(`bec${ESC}`);
    await ana.shows('Leave the game');
    ana.type(`${ESC}au`);
    await ana.shows('› becau');
    const { key } = ana.link.snapshot().room.you;
    await ana.drop();
    play(NEXT);
    const again = guest();
    await again.shows('Your name');
    again.type(`Ana${ENTER}${key}${ENTER}`);
    await again.shows(/Word 1 of 3.*› becau .*Word 2 is ready/s);
    again.type(`se${ENTER}`);
    await again.shows('Word 2 of 3');
    play(END);
    await again.shows('Mark: 1 of');
  });

  test('goes back with Shift+Tab where the arrows are for accents', async () => {
    const words = [
      ['été', 'summer'],
      ['thé', 'tea'],
    ];
    const { ana, play } = await openTest({ words, language: 'fr' });
    play(NEXT);
    await ana.shows(/Word 2 of 2.*shift\+tab back/s);
    ana.type(`${KEYS.shiftTab}e${UP}te`);
    await ana.shows(/› éte.*↑↓ +e +é.*Word 2 is ready/s);
  });
});

describe('the host', () => {
  test('is asked before a second Enter passes a word, and can go back', async () => {
    const { ana, host } = await openTest();
    ana.type(`because${ENTER}`);
    await host.shows('1 of 1 answered');
    host.type(ENTER + ENTER);
    await host.shows(/Word 2 of 3.*Nobody has answered this word/s);
    host.type(RIGHT + ENTER);
    await ana.shows('Word 3 of 3');
    await click(host, 'Previous word');
    await ana.shows('Word 2 of 3');
  });

  test('is told who is cut off or has gaps before the papers are collected', async () => {
    const { ana, host, links } = await openTest({ words: WORDS.slice(0, 1), others: 2 });
    const [ben, cara] = links;
    playAt(ben, 'because');
    ben.leave();
    await host.shows('1 of 3 answered');
    host.type(ENTER);
    await host.shows(/Cut off: Ben\..*With gaps: Ana and Cara\./s);
    ana.type('because');
    await host.shows('With gaps: Cara.');
    expect(cara.snapshot().screen.paper).toBeUndefined();
    host.type(RIGHT + ENTER);
    await ana.shows('Mark: 1 of 1');
    await host.shows('Show the marks');
    host.type(ENTER + RIGHT + ENTER);
    await host.shows(/Ana .* 1 .*Ben .* 1 .*Cara .*blank/s);
  });

  test('is asked before the menu ends the test', async () => {
    const { ana, host } = await openTest();
    host.type(ESC);
    await click(host, 'End the test now');
    await host.shows('The test is at word 1 of 3.');
    host.type(RIGHT + ENTER);
    await ana.shows('No answers, so no mark');
    await host.shows('Show the marks');
  });

  test('is offered to collect on closing the room', async () => {
    const { ana, host } = await openTest();
    ana.type(`because${ENTER}`);
    await host.shows('1 of 1 answered');
    host.type(ESC);
    await click(host, 'Close for everyone');
    await click(host, 'Collect and close');
    await host.shows('Play together');
    expect(ana.link.snapshot().screen.last.screen.paper.points).toBe(1);
  });

  test('is offered to collect on Ctrl+C, and a second one quits', async () => {
    const { ana, host } = await openTest();
    ana.type('because');
    await host.shows('› Ana');
    host.type(KEYS.interrupt);
    await host.shows('Collect first?');
    expect(host.signals).toEqual([]);
    host.type(KEYS.interrupt);
    await expect.poll(() => host.signals).toEqual(['interrupt']);
    host.type(RIGHT + ENTER);
    await ana.shows('Mark: 1 of 1');
    await expect.poll(() => host.signals).toEqual(['interrupt', 'interrupt']);
  });

  test('gives the test to just those who have no paper', async () => {
    const { ana, host, guest, play } = await openTest({ words: WORDS.slice(0, 1) });
    playAt(ana.link, 'because');
    play(NEXT);
    const dev = guest('Dev');
    await dev.shows('The test is over');
    await click(host, 'Test those with no paper');
    await dev.shows('› Type the word');
    await ana.shows('You have sat this test already');
    await host.shows('0 of 1 answered');
  });
});

describe('a correction', () => {
  async function openCorrections() {
    const screens = await openTest({ others: 1 });
    const { ana, host, links, play } = screens;
    for (const [own, other] of [
      ['because', 'becos'],
      ['iland', 'island'],
      ['color', 'color'],
    ]) {
      playAt(ana.link, own);
      playAt(links[0], other);
      play(NEXT);
    }
    await ana.shows('Mark: 1 of 3');
    await click(host, 'Correct');
    expect(await host.shows('will see the marks and the answers')).not.toContain('color');
    host.type(RIGHT + ENTER);
    await host.shows('What would you like to correct?');
    const choose = async (...labels) => {
      for (const label of labels) await click(host, label);
    };
    return { ...screens, choose };
  }

  test('accepts a spelling, changes a mark, strikes a word and is undone, all on the open paper', async () => {
    const { ana, host, choose } = await openCorrections();
    await choose('Accept a spelling', 'colour', 'color (Ana and Ben)');
    await host.shows('✓ "color" is accepted for colour.');
    await ana.shows(/Mark: 2 of 3.*✓\* colour +color .*Corrected by the teacher/s);
    await choose("Change one pupil's mark", 'Ana: 2 of 3', 'island: iland');
    await ana.shows('Mark: 3 of 3');
    await choose('Strike a word', 'because');
    await ana.shows('Mark: 2 of 2');
    await choose('Undo a correction');
    host.type(DOWN + ENTER);
    await ana.shows('Mark: 1 of 2');
    host.type(ESC);
    await host.shows('Show the marks');
  });

  test('moves a paper, unless that name has one, and deletes one only after asking', async () => {
    const { host, choose, room } = await openCorrections();
    const names = () => room.host.snapshot().screen.marks.papers.map(({ name }) => name);
    await choose('Move a paper', 'Ben: 1 of 3');
    host.type(`Ana${ENTER}`);
    await host.shows(/Move the paper of Ben to.*Ana.*✗ Ana/s);
    host.type(`${KEYS.eraseToStart} Dev ${ENTER}`);
    await host.shows('✓ The paper of Ben is moved to Dev.');
    host.type(`d${ENTER}d${ENTER}`);
    await host.shows('Delete the paper of Dev? This cannot be undone.');
    host.type(ENTER);
    await host.shows('Whose paper?');
    expect(names()).toEqual(['Ana', 'Dev']);
    host.type(`d${ENTER}${DOWN}${ENTER}`);
    await host.shows('✓ The paper is deleted.');
    expect(names()).toEqual(['Ana']);
  });
});

test('a test that was left uncollected is collected and corrected from Report', async () => {
  const { ana, host, machine } = await openTest();
  ana.type('becos');
  await host.shows('› Ana');
  host.type(ESC);
  await click(host, 'Close for everyone');
  await click(host, 'Only close');
  await host.shows('Play together');

  const app = await openApp(machine, await visit(machine, 'report', ['--tests']));
  await app.shows('Collect or correct a test');
  expect(await app.press(RIGHT, ENTER)).toMatch(/Which test\?.*1 not collected/s);
  expect(await app.press(ENTER)).toContain('Collect now?');
  expect(await app.press(RIGHT, ENTER)).toMatch(/Marks out of 1.*Ana .* 0 /s);
  expect(await app.press(ENTER, ENTER, ENTER, ENTER)).toContain('"becos" is accepted for because.');
  expect(await app.press(ESC)).toMatch(/Ana .* 1 /);
  expect(await app.press(ESC)).toMatch(/Ana +1\/1.*Correct a test/s);
});

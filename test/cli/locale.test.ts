import { describe, expect, test } from 'vitest';
import { de } from '../../source/messages/de/index.ts';
import { en } from '../../source/messages/en/index.ts';
import { localeFor, tagIn } from '../../source/messages/locales.ts';
import { FIRST_DAILY_DATE } from '../../source/progress/daily-record.ts';
import { dailyWordFor } from '../../source/setup/daily.ts';
import { withScreensWords } from '../../source/setup/words-language.ts';
import { ROOT, tempFolder, wordFile } from '../support/files.ts';
import { guestOf, hostHere } from '../support/hosting.ts';
import { DOWN, ENTER, ESC, LEFT, UP } from '../support/keys.ts';
import { testMachine } from '../support/machine.ts';
import { piped } from '../support/piped.ts';
import { translations } from '../support/pseudo.ts';
import { inTerminal } from '../support/terminal.ts';

test('a locale is known by its language, in any notation', () => {
  const tags = ['en', 'EN-gb', 'en_GB.UTF-8', 'en@euro', 'eng', 'C', undefined];
  expect(tags.map((tag) => localeFor(tag)?.tag)).toEqual([...Array(4).fill('en'), ...Array(3)]);
  expect(tagIn({ LC_ALL: '', LC_MESSAGES: 'fr_FR', LANG: 'de_DE' })).toBe('fr_FR');
});

test('--locale refuses a language that the screens lack, and names theirs', () => {
  const { status, stderr } = piped(['--locale', 'it']);
  expect(status).toBe(2);
  expect(stderr).toContain(`Choose from ${['en', ...Object.keys(translations)].join(', ')}.`);
});

test.each(Object.keys(translations))('the help in %s fits 80 columns', (tag) => {
  const lines = piped(['--help', '--locale', tag]).stdout.split('\n');
  expect(lines[0]).toBe(translations[tag].help.summary);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

test("the menu's words follow the screens, unless --language chooses others", async () => {
  const env = { LANG: 'de_AT.UTF-8' };
  const [own, other] = [[], ['--language', 'es']].map((flags) => inTerminal(flags, { env }));
  await other.shows(de.menu.dailyIn('es'));
  await own.shows(de.menu.items.daily.about);
  for (const game of [own, other]) game.type(ENTER);
  await own.shows(/Wörter +.*Deutsch/);
  await other.shows(/Wörter +.*Spanisch/);
});

test("a game's command has the screens' words, unless it chooses others or a script may be reading", () => {
  const play = (...flags) => piped(flags, `\n${'q\n'.repeat(10)}`, { env: { LANG: 'de_DE.UTF-8' } }).stdout;
  const daily = ['daily', '--date', FIRST_DAILY_DATE];
  const [german, english] = ['de', 'en'].map(
    (tag) => new RegExp(`\\b${dailyWordFor(ROOT, FIRST_DAILY_DATE, tag)}\\b`, 'i'),
  );
  expect(play(...daily, '--screen-reader')).toMatch(german);
  expect(play(...daily, '--screen-reader', '--language', 'en')).toMatch(english);
  expect(play(...daily)).toMatch(english);

  const machine = { ...testMachine(), messages: de };
  const languageOf = (request) => withScreensWords(machine, request).language;
  const open = [{ command: 'duel' }, { command: 'solo', pack: 'starter' }, { command: 'host', game: 'race' }];
  expect(open.map(languageOf)).toEqual(['de', 'de', 'de']);
  const fixed = [{ command: 'solo', seed: 0 }, { command: 'host', resume: true }, { command: 'practice' }];
  expect(fixed.map(languageOf)).toEqual([undefined, undefined, undefined]);
});

test('CSV is the same in every language', () => {
  const home = tempFolder();
  const report = (...flags) => piped(['report', '--tests', '--csv', ...flags], '', { home }).stdout;
  expect(report()).toMatch(/player/);
  expect(report('--locale', 'de')).toBe(report());
});

describe.each(Object.entries(translations).slice(0, 1))('with a translation, %s', (tag, messages) => {
  const env = { LANG: `${tag}_XX.UTF-8` };
  const { about } = messages.menu.items.duel;
  const promptOf = (...flags) => piped(['duel', wordFile('owl'), ...flags], 'o\nw\nl\n', { env }).stdout;

  test('the full screen follows the system, then Settings at once and for good, and --locale before both', async () => {
    const home = tempFolder();
    const game = inTerminal([], { home, env });
    await game.shows(about);
    game.type(UP + UP + UP + ENTER + DOWN + ENTER + DOWN + ENTER);
    await game.shows(en.forms.settings.quickKeys.label, `esc ${en.keys.back}`);
    game.type(LEFT);
    await game.shows(messages.forms.settings.quickKeys.label);
    game.type(ENTER + DOWN + ENTER + ESC);
    await game.shows(en.menu.items.duel.about);
    await inTerminal([], { home, env }).shows(en.menu.items.duel.about);
    await inTerminal(['--locale', `${tag}-XX`], { home }).shows(about);
  });

  test('plain mode stays English unless asked, but a screen reader follows the system', () => {
    expect(promptOf()).toContain(en.board.letterPrompt);
    expect(promptOf('--locale', tag)).toContain(messages.board.letterPrompt);
    expect(promptOf('--screen-reader')).toContain(messages.board.letterPrompt);
  });

  test('JSON is the same in every language', () => {
    const words = ['words', wordFile('owl\nowl\n'), '--json'];
    expect(piped(words).stdout).toMatch(/"notes":\[\{/);
    expect(piped([...words, '--locale', tag]).stdout).toBe(piped(words).stdout);
  });

  test('the help and the errors follow too', async () => {
    const refusal = messages.problems.unknownFlag({ flag: '--fast' });
    expect(piped(['--help', '--locale', tag]).stdout).toContain(messages.options.locale.about);
    expect(piped(['--fast', `--locale=${tag}`]).stderr).toContain(refusal);
    expect(piped(['--fast'], '', { env }).stderr).toContain('Unknown flag');
    await inTerminal(['--fast'], { env, columns: 160 }).shows(refusal);
  });

  test('each ssh guest follows the LANG that they send, unless they may be a script', async () => {
    const host = await hostHere({ game: 'race' });
    const window = { cols: 80, rows: 24 };
    await (await guestOf(host, undefined, { window, env })).shows(messages.keys.quit);
    await (await guestOf(host, undefined, { window })).shows(en.keys.quit);
    await (await guestOf(host, undefined, { env })).shows(en.room.namePrompt);
  });
});

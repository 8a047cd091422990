import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLI, tempFolder, wordFile } from '../support/files.ts';
import { CTRL_C, ENTER, ESC, guesses, UP } from '../support/keys.ts';
import { piped } from '../support/piped.ts';
import { inTerminal } from '../support/terminal.ts';

describe.skipIf(process.platform === 'win32')('the terminal is given back', () => {
  /** Runs the game between lines of a script, which reports its process id, exit code and terminal modes. */
  async function fromScript(nodeFlags = '') {
    const run = `sh -c 'echo "pid $$"; exec "$@"' sh "$0" ${nodeFlags} "$1" duel "$2"`;
    const script = `seq 40; modes=$(stty -g); ${run}; echo "code $?"; [ "$modes" = "$(stty -g)" ] && echo same modes; read x`;
    const game = inTerminal([script, process.execPath, CLI, wordFile('hi')], { program: ['sh', '-c'] });
    await game.shows('Enter a letter:');
    expect(game.emulator.modes.mouseTrackingMode).toBe('vt200');
    return { ...game, pid: Number(/pid (\d+)/.exec(game.output())[1]) };
  }

  async function expectGivenBack(game, ...lines) {
    const scrollback = Array.from({ length: 40 }, (_, index) => `${index + 1}`);
    expect((await game.shows('same modes')).trim().split('\n')).toEqual([
      ...scrollback,
      `pid ${game.pid}`,
      ...lines,
      'same modes',
    ]);
    expect(game.emulator.buffer.active.type).toBe('normal');
    expect(game.emulator.modes).toMatchObject({
      bracketedPasteMode: false,
      wraparoundMode: true,
      mouseTrackingMode: 'none',
    });
    expect(game.output().lastIndexOf('\x1b[?25h')).toBeGreaterThan(game.output().lastIndexOf('\x1b[?25l'));
  }

  test('after quitting, with one line for the result', async () => {
    const game = await fromScript();
    game.type(`${guesses('hi')}${ENTER}${ESC}${UP}${ENTER}`);
    await expectGivenBack(game, 'Duel: Player 1 2, Player 2 0. Player 1 WINS!', 'code 0');
  });

  test('after Ctrl+C', async () => {
    const game = await fromScript();
    game.type(CTRL_C);
    await expectGivenBack(game, 'code 130');
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ])('after %s', async (signal, code) => {
    const game = await fromScript();
    process.kill(game.pid, signal);
    await expectGivenBack(game, `code ${code}`);
  });

  test('after Ctrl+Break, which only Windows can send', async () => {
    const folder = tempFolder({ 'break.cjs': "process.on('SIGURG', () => process.emit('SIGBREAK'));" });
    const game = await fromScript(`--require '${join(folder, 'break.cjs')}'`);
    process.kill(game.pid, 'SIGURG');
    await expectGivenBack(game, 'code 149');
  });

  test.each([
    ['outside React', "throw new Error('boom')"],
    [
      'while drawing',
      "String.prototype.repeat = () => { throw new Error('boom'); }; process.stdout.emit('resize')",
    ],
  ])('after a crash %s', async (_, fault) => {
    const folder = tempFolder({ 'fault.cjs': `process.on('SIGURG', () => { ${fault} });` });
    const game = await fromScript(`--require '${join(folder, 'fault.cjs')}'`);
    process.kill(game.pid, 'SIGURG');
    await expectGivenBack(game, 'Something went wrong: boom.', 'code 1');
  });

  test('on Ctrl+Z, and fg redraws at the new size', async () => {
    const shell = inTerminal([], { program: ['bash', '--norc', '-i'], env: { PS1: 'ready> ' } });
    await shell.shows('ready>');
    shell.type(`'${process.execPath}' '${CLI}' duel '${wordFile('book')}'${ENTER}`);
    await shell.shows('Enter a letter:');
    shell.type(`${guesses('b')}\x1a`);
    await shell.shows(/Stopped.*ready>$/ms);
    expect(shell.emulator.buffer.active.type).toBe('normal');
    expect(shell.emulator.modes.mouseTrackingMode).toBe('none');
    shell.resize(50, 14);
    shell.type(`fg${ENTER}`);
    await shell.shows(/^─ Duel ─+ Round 1 of 1 ─$/m, /B( +░+){3}/);
    expect(shell.emulator.modes.mouseTrackingMode).toBe('vt200');
    shell.type(guesses('o'));
    await shell.shows(/B +O +O +░/);
  });

  test.each(['', '--plain'])(
    'when its window closes, the game %s is saved and exits with 129',
    async (flag) => {
      const home = tempFolder();
      const code = join(home, 'code');
      const script = `trap : HUP; "$0" "$1" duel "$2" ${flag}; echo $? > "$3"`;
      const game = inTerminal([script, process.execPath, CLI, wordFile('hi'), code], {
        program: ['sh', '-c'],
        home,
      });
      game.type(guesses('h'));
      await game.shows(/H is in the word|H _/);
      game.closeWindow();
      await expect.poll(() => existsSync(code) && readFileSync(code, 'utf8')).toBe('129\n');
      expect(piped(['resume'], ['i'], { home }).stdout).toContain('Player 1 WINS!');
    },
  );

  test('after Ctrl+C in plain mode', async () => {
    const game = inTerminal(['duel', wordFile('hi')], { env: { TERM: 'dumb' } });
    game.type(guesses('h'));
    await game.shows('H _');
    game.type(CTRL_C);
    expect(await game.exited).toBe(130);
    expect(game.output()).toContain('wordguess-tui resume');
    expect(game.output()).not.toContain('\x1b');
  });
});

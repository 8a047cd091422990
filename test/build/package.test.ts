import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { environment, fixture, ROOT, tempFolder } from '../support/files.ts';
import { DEADLINE } from '../support/piped.ts';
import { inTerminal } from '../support/terminal.ts';

const root = fileURLToPath(ROOT);
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'wordguess-package-')));
const command = join(scratch, 'prefix/bin/wordguess-tui');
const installed = join(scratch, 'prefix/lib/node_modules/wordguess-tui');
const readInstalled = (name) => readFileSync(join(installed, name), 'utf8');

function run(program, args, options = {}) {
  const all = { cwd: scratch, env: environment(scratch), encoding: 'utf8', ...DEADLINE, ...options };
  const { status, stdout, stderr } = spawnSync(program, args, all);
  expect(status, stderr).toBe(0);
  return stdout + stderr;
}

let packing = '';

// Packing builds, so it is done in a copy: other tests are running from dist/.
beforeAll(() => {
  const clone = join(scratch, 'clone');
  for (const name of [
    'source',
    'scripts',
    'words',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    'LICENSE',
  ])
    cpSync(join(root, name), join(clone, name), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(clone, 'node_modules'));
  const flags = ['--offline', '--no-audit', '--no-update-notifier', `--cache=${join(scratch, 'npm-cache')}`];
  packing = run('npm', ['pack', ...flags, `--pack-destination=${scratch}`], { cwd: clone });
  rmSync(clone, { recursive: true });
  run('npm', ['install', ...flags, '--global', '--prefix=prefix', `./wordguess-tui-${manifest.version}.tgz`]);
}, 180_000);

afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

test('the build warms up by playing a game', () => {
  expect(packing).not.toContain('warm-up failed');
  expect(readdirSync(join(installed, 'dist'))).toContain('program.cache');
});

test('the installed command plays a game from a workbook', () => {
  const args = ['duel', fixture('misread-files/workbook.xlsx'), '--rounds', '1'];
  const output = run(command, args, { input: 'm\na\np\nl\ne\n', env: environment() });
  expect(output).toContain('M A P L E');
  expect(output).toContain('Player 1 WINS!');
});

test('the installed command plays a Spanish word, and hints from the Spanish words', () => {
  const args = ['solo', '--language', 'es', '--hints', '--relaxed'];
  const input = ['', '?', '?', ...'aeorisnlctudmpbgvhfjzñqyxkw', ''].join('\n');
  const output = run(command, args, { input, env: environment() });
  const spanish = JSON.parse(run(command, ['words', '--language', 'es', '--json'])).words;
  const [, word] = /The word was (\p{Lu}+)/u.exec(output);
  expect(spanish.map((entry) => entry.word)).toContain(word);
  expect(output).toMatch(/Hint: \d+ words fit/);
});

test('the installed command serves the page and all that it loads', async () => {
  const args = ['host', '--game', 'race', '--watch', '--plain', '--listen', '127.0.0.1', '--port', '0'];
  const host = inTerminal(args, { program: [command], cwd: scratch, columns: 120 });
  const [address] = /http:\S+/.exec(await host.shows('Or open: http:', 'SHA256'));
  const page = await (await fetch(address)).text();
  const files = page.match(/(?<=(?:src|href)=")[^"]+/g);
  expect(files.join()).toMatch(/\.js/);
  const answers = await Promise.all(files.map((file) => fetch(new URL(file, address))));
  expect(answers.map(({ status }) => status)).toEqual(files.map(() => 200));
});

test('every library that the program may load is installed, and loads', () => {
  const wanted = new Set(readInstalled('dist/program.js').match(/(?<=\.\/libraries\/)[^"'`]+/g));
  expect(wanted).toContain('iconv-lite.cjs');
  expect(readdirSync(join(installed, 'dist/libraries')).sort()).toEqual([...wanted].sort());
  const requires = [...wanted].map((file) => `require('./dist/libraries/${file}');`);
  run(process.execPath, ['-e', requires.join('')], { cwd: installed });
});

test.each([[[]], [['--plain']]])(
  'a game of built-in words needs no library, with flags %j',
  async (flags) => {
    const copy = tempFolder();
    cpSync(installed, copy, { recursive: true });
    rmSync(join(copy, 'dist/libraries'), { recursive: true });
    const program = [process.execPath, join(copy, 'dist/cli.js')];
    await inTerminal(['duel', '--pack', 'all', ...flags], { program }).shows('Enter a letter');
  },
);

test('the notices name every package that the source imports, and those beneath them', () => {
  const sources = readdirSync(join(root, 'source'), { recursive: true }).filter((name) =>
    /\.tsx?$/.test(name),
  );
  const text = sources.map((name) => readFileSync(join(root, 'source', name), 'utf8')).join('\n');
  const imports = text.matchAll(
    /(?:^import (?!type )[^;]*?from |await import\()'((?:@[\w-]+\/)?\w[\w.:-]*)/gm,
  );
  const imported = Array.from(imports, ([, name]) => name).filter((name) => !isBuiltin(name));
  const beneath = ['react-reconciler', 'scheduler', 'yoga-layout', 'safer-buffer', '@zxcvbn-ts/language-fr'];
  const notices = readInstalled('dist/THIRD-PARTY-NOTICES.txt');
  const named = notices.match(/(?<==\n\n)\S+(?= \d)/g);
  expect(imported).toContain('iconv-lite');
  expect([...imported, ...beneath].filter((name) => !named.includes(name))).toEqual([]);
  expect(notices).not.toContain('(undefined)');
});

test("the notices give ODC-BY's address and SCOWL's place, and the page's script has React's licence", () => {
  const notices = readInstalled('dist/THIRD-PARTY-NOTICES.txt');
  expect(notices).toContain('https://opendatacommons.org/licenses/by/1-0/');
  expect(readInstalled(/SCOWL: see (\S+)\./.exec(notices)[1])).toContain('Kevin Atkinson');
  expect(readInstalled('dist/page/page.js')).toMatch(
    /react-dom \d[^*]+Meta Platforms[^*]+Permission is hereby granted/,
  );
});

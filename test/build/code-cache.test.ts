import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { environment, ROOT, tempFolder, wordFile } from '../support/files.ts';
import { DEADLINE } from '../support/piped.ts';

function copyOfPackage() {
  const folder = tempFolder();
  for (const part of ['dist', 'words']) cpSync(new URL(part, ROOT), join(folder, part), { recursive: true });
  return join(folder, 'dist');
}

/** Plays a game to its end, after `prelude`, and says whether the cache was used. */
function playsWithCache(dist, prelude = '', flags = []) {
  const driver = join(dist, 'driver.js');
  writeFileSync(driver, `${prelude}; console.log('Cache:', require('./cli.js').usesCache);`);
  const options = { input: 'o\nw\nl\n', env: environment(), encoding: 'utf8', ...DEADLINE };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [driver, 'duel', wordFile('owl'), ...flags],
    options,
  );
  expect(status, stderr).toBe(0);
  expect(stdout).toContain('Player 1 WINS!');
  return JSON.parse(/^Cache: (\w+)/.exec(stdout)[1]);
}

const edit = (name, change) => (dist) =>
  writeFileSync(join(dist, name), change(readFileSync(join(dist, name))));

const flipBit = (position) => (bytes) => {
  bytes[Math.floor(position * (bytes.length - 1))] ^= 1;
  return bytes;
};

test('the cache that the build made is used, wherever the package is put', () => {
  expect(playsWithCache(copyOfPackage())).toBe(true);
  expect(playsWithCache(copyOfPackage(), '', ['--plain'])).toBe(true);
});

test.each([
  ['missing', (dist) => rmSync(join(dist, 'program.cache'))],
  [
    'unreadable',
    (dist) => {
      rmSync(join(dist, 'program.cache'));
      mkdirSync(join(dist, 'program.cache'));
    },
  ],
  ['empty', edit('program.cache', () => '')],
  ['cut short', edit('program.cache', (bytes) => bytes.subarray(0, bytes.length >> 1))],
  ['one bit out in its code', edit('program.cache', flipBit(0.5))],
  ['one bit out in its seal', edit('program.cache', flipBit(1))],
  [
    'for another program of the same length',
    edit('program.js', (bytes) => bytes.toString().replace('"use strict"', "'use strict'")),
  ],
])('a cache that is %s is left unused, and the game runs', (_, damage) => {
  const dist = copyOfPackage();
  damage(dist);
  expect(playsWithCache(dist)).toBe(false);
});

// V8 is the same on both sides here, and would accept each of these.
test.each([
  ['release', 'versions', "{ ...process.versions, node: '20.0.1' }"],
  ['V8', 'versions', "{ ...process.versions, v8: process.versions.v8 + '1' }"],
  ['configuration', 'config', '{ ...process.config, variables: {} }'],
  ['executable', 'execPath', '__filename'],
  ['platform', 'platform', "'aix'"],
  ['architecture', 'arch', "'s390x'"],
])('a cache from a Node with another %s is left unused, and the game runs', (_, property, value) => {
  const prelude = `Object.defineProperty(process, '${property}', { value: ${value} })`;
  expect(playsWithCache(copyOfPackage(), prelude)).toBe(false);
});

// Builds dist/, unless it is already up to date. Run from the package's folder.
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleProgram } from './build/bundle.mjs';
import { dictionaryText } from './build/dictionary.mjs';
import { noticesText } from './build/notices.mjs';

const STAMP = 'dist/.built-with';

function isUpToDate() {
  const built = statSync(STAMP, { throwIfNoEntry: false });
  if (!built || readFileSync(STAMP, 'utf8') !== process.version) return false;
  const sources = ['source', 'scripts'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  return [...sources, 'package.json'].every((path) => statSync(path).mtimeMs < built.mtimeMs);
}

function makeCodeCache() {
  const home = mkdtempSync(join(tmpdir(), 'wordguess-build-'));
  const env = { ...process.env, TERM: 'xterm-256color', WORDGUESS_HOME: home };
  const { stderr } = spawnSync(process.execPath, ['scripts/build/warm-up.mjs'], { env, timeout: 60_000 });
  rmSync(home, { recursive: true, force: true });
  if (!readdirSync('dist').includes('program.cache'))
    console.error(`No code cache was made, so the game will start more slowly. ${stderr}`);
}

if (!isUpToDate()) {
  rmSync('dist', { recursive: true, force: true });
  const inputs = await bundleProgram('source/cli.ts', 'dist');
  copyFileSync('scripts/build/launcher.mjs', 'dist/cli.js');
  chmodSync('dist/cli.js', 0o755);
  writeFileSync('dist/dictionary.txt', dictionaryText());
  writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesText(inputs));
  makeCodeCache();
  writeFileSync(STAMP, process.version);
}

// Builds dist/, unless it is already up to date. Run from the package's folder.
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  existsSync,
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
import { writeDictionaries } from './build/dictionary.mjs';
import { noticesText } from './build/notices.mjs';
import { bundlePage } from './build/page.mjs';

const STAMP = 'dist/.built-with';
const NODE = `${process.version} ${process.execPath}`;

function isUpToDate() {
  const built = statSync(STAMP, { throwIfNoEntry: false });
  if (!built || readFileSync(STAMP, 'utf8') !== NODE) return false;
  const sources = ['source', 'scripts', 'words'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  return [...sources, 'package.json', 'package-lock.json'].every(
    (path) => statSync(path).mtimeMs < built.mtimeMs,
  );
}

/** Yoga ships its WebAssembly only as a data: URL in its loader. */
function yogaBinary() {
  const loader = readFileSync('node_modules/yoga-layout/dist/binaries/yoga-wasm-base64-esm.js', 'utf8');
  return Buffer.from(/;base64,([^"]+)"/.exec(loader)[1], 'base64');
}

function makeCodeCache(file, flags) {
  const home = mkdtempSync(join(tmpdir(), 'wordguess-build-'));
  // Nothing of the builder's environment: NODE_OPTIONS could make a cache that V8 refuses without it.
  const env = { SystemRoot: process.env.SystemRoot, TERM: 'xterm-256color', WORDGUESS_HOME: home };
  const options = { env, timeout: 60_000, killSignal: 'SIGKILL' };
  const { stderr } = spawnSync(process.execPath, ['scripts/build/warm-up.mjs', ...flags], options);
  if (readdirSync(home).length === 0 || !existsSync(file))
    console.error(`The warm-up failed, so the game will start more slowly. ${stderr}`);
  rmSync(home, { recursive: true, force: true });
}

if (!isUpToDate()) {
  rmSync('dist', { recursive: true, force: true });
  const inputs = [...(await bundleProgram('source/cli.ts', 'dist')), ...(await bundlePage('dist/page'))];
  copyFileSync('scripts/build/launcher.cjs', 'dist/cli.js');
  chmodSync('dist/cli.js', 0o755);
  // The launcher is CommonJS, which spares the start Node's loader of ES modules.
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
  writeFileSync('dist/yoga.wasm', yogaBinary());
  const wordPackages = writeDictionaries('dist/dictionaries');
  writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesText([...inputs, ...wordPackages]));
  makeCodeCache('dist/program.cache', []);
  makeCodeCache('dist/plain.cache', ['--plain']);
  writeFileSync(STAMP, NODE);
}

import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = new URL('../../', import.meta.url);
export const CLI = fileURLToPath(new URL('dist/cli.js', ROOT));

export const fixture = (name) => fileURLToPath(new URL(`test/fixtures/${name}`, ROOT));

/** A folder of the given files, removed when the test ends. */
export function tempFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'wordguess-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function wordFile(content, name = 'words.txt') {
  return join(tempFolder({ [name]: content }), name);
}

/** Nothing of the real environment but the search path, and a home of its own. */
export function environment(home = tempFolder(), extra = {}) {
  const { PATH, SystemRoot } = process.env;
  return {
    PATH,
    ...(SystemRoot && { SystemRoot }),
    HOME: home,
    WORDGUESS_HOME: home,
    LANG: 'C.UTF-8',
    TERM: 'xterm-256color',
    ...extra,
  };
}

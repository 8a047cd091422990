import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { fixture, tempFolder } from '../support/files.ts';
import { testMachine } from '../support/machine.ts';

/** A machine whose data folder holds all of these fixtures, and any other files. */
export function machineWith(fixtures, moment, files = {}) {
  const home = tempFolder(files);
  for (const name of fixtures)
    cpSync(fixture(name), home, {
      recursive: true,
      filter: (path) => !/(stats|report|tests)\.json$/.test(path),
    });
  return testMachine(home, moment);
}

/** The files of a data folder whose name or text matches, even if it is compressed. */
export function filesMatching(home, pattern) {
  return readdirSync(home, { recursive: true }).filter((name) => {
    const bytes = statSync(join(home, name)).isFile() ? readFileSync(join(home, name)) : '';
    return pattern.test(`${name} ${name.endsWith('.gz') ? gunzipSync(bytes) : bytes}`);
  });
}

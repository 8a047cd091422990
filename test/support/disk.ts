import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { onTestFinished } from 'vitest';

/** Nothing more can be written under this folder, until the function that it gives is called. */
export function fullDisk(folder) {
  const { openSync, writeFileSync } = fs;
  const paths = new Map();
  fs.openSync = (path, ...rest) => {
    const descriptor = openSync(path, ...rest);
    paths.set(descriptor, path);
    return descriptor;
  };
  fs.writeFileSync = (file, ...rest) => {
    if (`${paths.get(file) ?? file}`.startsWith(folder))
      throw Object.assign(new Error('The disk is full'), { code: 'ENOSPC' });
    writeFileSync(file, ...rest);
  };
  syncBuiltinESMExports();
  function free() {
    Object.assign(fs, { openSync, writeFileSync });
    syncBuiltinESMExports();
  }
  onTestFinished(free);
  return free;
}

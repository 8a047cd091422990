#!/usr/bin/env node
// Runs the bundled program with the code cache made at build time, which spares V8 compiling it.
// A cache that is missing, or was made by another version of Node, only makes the start slower.
import { createRequire } from 'node:module';

// Importing these instead would load every lazy part of them.
const require = createRequire(import.meta.url);
const { existsSync, readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const cache = new URL('program.cache', import.meta.url);
export const script = new Script(readFileSync(new URL('program.js', import.meta.url), 'latin1'), {
  filename: 'program.js',
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
await script.runInThisContext()(require, import.meta);

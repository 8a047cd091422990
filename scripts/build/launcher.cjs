#!/usr/bin/env node
// Runs the bundled program with its code cache, which spares V8 compiling it.
// V8 itself takes a damaged cache, or one from a near release of Node, and then crashes. So a cache
// ends in a seal, and one whose seal does not match is left unused: the start is only slower.
const { readFileSync, statSync, writeFileSync } = require('node:fs');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');

// Plain mode has a cache of its own, which is quicker to take in because it holds nothing of Ink.
const isPlain = process.argv.includes('--plain') || process.argv.includes('--screen-reader');
const CACHE = `${__dirname}/${isPlain ? 'plain' : 'program'}.cache`;
const SEAL_LENGTH = 8;
const readSource = () => readFileSync(`${__dirname}/program.js`);

/** A checksum of this build of Node, the program and the compiled code. */
function sealOf(source, code) {
  const { versions, platform, arch, config, execPath } = process;
  const node = JSON.stringify([versions, platform, arch, config, statSync(execPath).size]);
  const sum = [node, source, code].reduce((sum, part) => crc32(part, sum), 0);
  return sum.toString(16).padStart(SEAL_LENGTH, '0');
}

function readCache(source) {
  try {
    const cache = readFileSync(CACHE);
    const code = cache.subarray(0, -SEAL_LENGTH);
    return cache.toString('latin1', code.length) === sealOf(source, code) ? code : undefined;
  } catch {
    return undefined;
  }
}

/** The bytes are no variable of this module's, so that their megabyte is freed. */
function compile(source) {
  return new Script(source.toString('latin1'), { filename: 'program.js', cachedData: readCache(source) });
}

const script = compile(readSource());
script.runInThisContext()(require, { url: pathToFileURL(__filename).href });

// For the warm-up and the tests.
exports.usesCache = script.cachedDataRejected === false;
exports.saveCache = () => {
  const code = script.createCachedData();
  writeFileSync(CACHE, Buffer.concat([code, Buffer.from(sealOf(readSource(), code))]));
};

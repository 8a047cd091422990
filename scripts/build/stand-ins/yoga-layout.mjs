// Stands in for Yoga's entry, to hand its loader the WebAssembly through Emscripten's `wasmBinary` option.
// Left to itself it fetches a data: URL, for which Node loads its whole HTTP client.
import { readFileSync } from 'node:fs';
import loadYoga from '../../../node_modules/yoga-layout/dist/binaries/yoga-wasm-base64-esm.js';
import wrapAssembly from '../../../node_modules/yoga-layout/dist/src/wrapAssembly.js';

export default wrapAssembly(
  await loadYoga({ wasmBinary: readFileSync(new URL('yoga.wasm', import.meta.url)) }),
);

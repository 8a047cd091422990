import { readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { bundleLibrary, separateLibraries } from './libraries.mjs';

const COMMON = {
  bundle: true,
  minify: true,
  metafile: true,
  legalComments: 'none',
  platform: 'node',
  target: 'node20',
};
const STAND_INS = resolve('scripts/build/stand-ins');

/** Puts a quicker version in front of a package, for everyone but that version itself. */
const standIns = {
  name: 'stand-ins',
  setup({ onResolve }) {
    onResolve({ filter: /^(string-width|@alcalzone\/ansi-tokenize)$/ }, ({ path, importer }) =>
      importer.startsWith(STAND_INS) ? undefined : { path: join(STAND_INS, `${path.split('/').at(-1)}.mjs`) },
    );
  },
};

/** Node's own modules and the libraries come through `require`, so that each loads only when its importer runs. */
const required = {
  name: 'required',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /./, namespace: 'required' }, ({ path }) => ({ path, external: true }));
    onResolve({ filter: /^[a-z0-9:_/]+$/ }, ({ path }) =>
      isBuiltin(path) ? { path, namespace: 'required', sideEffects: false } : undefined,
    );
    onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};

/** Leaves out work that a package does as it loads and the game never needs. Fails if the package changes. */
function without(filter, unwanted, replacement) {
  const load = ({ path }) => {
    const source = readFileSync(path, 'utf8');
    if (!unwanted.test(source)) throw new Error(`${path} no longer matches ${unwanted}`);
    return { contents: source.replace(unwanted, replacement) };
  };
  return { name: 'without', setup: ({ onLoad }) => onLoad({ filter }, load) };
}

/** The whole program as the body of one async function: the form that V8 can keep a code cache for. */
export async function bundleProgram(entry, folder) {
  const outfile = join(folder, 'program.js');
  const libraries = new Set();
  const program = await build({
    entryPoints: [entry],
    outfile,
    ...COMMON,
    format: 'esm',
    banner: { js: '(async function (require, importMeta) { "use strict";' },
    footer: { js: '})' },
    inject: [join(STAND_INS, 'inject.mjs')],
    define: {
      'import.meta': 'importMeta',
      'process.env.NODE_ENV': '"production"',
      // Yoga would load Node's whole HTTP client to read its own inlined WebAssembly.
      fetch: 'undefined',
    },
    plugins: [
      standIns,
      required,
      separateLibraries(libraries),
      // meow's package.json normaliser, with its tables of licences.
      without(
        /meow.build.dependencies\.js$/,
        /var normalizeExports =.*\n.*\npromisify\(execFile\);/,
        'const normalizePackageData = () => {};',
      ),
      // Ink's link to React's developer tools.
      without(/ink.build.(ink|reconciler)\.js$/, /isDev\(\)/g, 'false'),
    ],
  });
  // esbuild leaves other characters in patterns, and one is enough to double the text's size in memory.
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(outfile, readFileSync(outfile, 'utf8').replace(/[\u0080-\uFFFF]/g, escaped));
  const others = await Promise.all([...libraries].map((library) => bundleLibrary(library, folder, COMMON)));
  return [program, ...others]
    .flatMap(({ metafile }) => Object.values(metafile.outputs))
    .flatMap(({ inputs }) => Object.keys(inputs).filter((input) => inputs[input].bytesInOutput > 0));
}

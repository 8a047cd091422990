import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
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
    onResolve({ filter: /^(string-width|@alcalzone\/ansi-tokenize|yoga-layout)$/ }, ({ path, importer }) =>
      importer.startsWith(STAND_INS) ? undefined : { path: join(STAND_INS, `${path.split('/').at(-1)}.mjs`) },
    );
  },
};

/**
 * esbuild copies all the exports of a CommonJS module for each file that imports it. So React and Node's own
 * modules each get one ES module, of which only the names in use are kept.
 */
const facades = {
  name: 'facades',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[a-z0-9:_/-]+$/ }, ({ path, kind }) =>
      kind === 'import-statement' && (isBuiltin(path) || /^react(\/|$)/.test(path))
        ? {
            path: isBuiltin(path) ? path.replace(/^(node:)?/, 'node:') : path,
            namespace: 'facade',
            sideEffects: false,
          }
        : undefined,
    );
    onLoad({ filter: /./, namespace: 'facade' }, ({ path }) => {
      const names = Object.keys(createRequire(import.meta.url)(path)).filter((name) => /^\w+$/.test(name));
      const lines = names.map(
        (name) => `const _${name} = /* @__PURE__ */ get('${name}'); export { _${name} as ${name} };`,
      );
      const head = `const real = require('${path}'); const get = (name) => real[name]; export default real;`;
      return { contents: [head, ...lines].join('\n'), resolveDir: '.' };
    });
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

/** When DEV=true, Ink links to React's developer tools, an optional package that the game does not ship. */
const noDeveloperTools = {
  name: 'no-developer-tools',
  setup({ onLoad }) {
    onLoad({ filter: /node_modules.ink.build.devtools\.js$/ }, () => ({ contents: '' }));
  },
};

/** Writes program.js and its libraries into the folder, and lists the files that have code in them. */
export async function bundleProgram(entry, folder) {
  const outfile = join(folder, 'program.js');
  const libraries = new Set();
  const program = await build({
    ...COMMON,
    entryPoints: [entry],
    outfile,
    format: 'esm',
    // The body of one async function: the form that V8 can keep a code cache for.
    banner: { js: '(async function (require, importMeta) { "use strict";' },
    footer: { js: '})' },
    define: { 'import.meta': 'importMeta', 'process.env.NODE_ENV': '"production"' },
    inject: [join(STAND_INS, 'segmenter.mjs')],
    plugins: [standIns, facades, required, separateLibraries(libraries), noDeveloperTools],
  });
  // esbuild leaves other characters in patterns, and one is enough to double the text's size in memory.
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(outfile, readFileSync(outfile, 'utf8').replace(/[\u0080-\uFFFF]/g, escaped));

  const others = await Promise.all([...libraries].map((library) => bundleLibrary(library, folder, COMMON)));
  return [program, ...others]
    .flatMap(({ metafile }) => Object.values(metafile.outputs))
    .flatMap(({ inputs }) => Object.keys(inputs).filter((input) => inputs[input].bytesInOutput > 0));
}

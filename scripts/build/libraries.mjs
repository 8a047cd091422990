// Keeps heavy packages and translations out of the start: each is a file of its own, read when its importer first runs.
import { isBuiltin } from 'node:module';
import { build } from 'esbuild';

/** What every game needs. These stay in the program, where the code cache covers them. */
const CORE = /^(chalk|env-paths|ink|ink-text-input|meow|react|string-width|valibot|wrap-ansi)(\/|$)/;

const NEEDS = {
  // It goes by its classes' names, and does without its native parts. `keepNames` cannot be the rule:
  // it breaks the functions that fflate sends to a worker as text.
  ssh2: { keepNames: true, external: ['cpu-features', '*.node'] },
  ws: { external: ['bufferutil', 'utf-8-validate'] },
  // Its main file hides its imports from the bundler.
  'jsonc-parser': { mainFields: ['module', 'main'] },
};

/** A translation is named by its path, and a package by its name. */
function fileOf(library) {
  const name = library.replace(/^\.\/source\/|\/index\.ts$|\.[cm]?js$/g, '');
  return `libraries/${name.replaceAll('/', '-')}.cjs`;
}

/** Turns our imports of any other package into a `require` of its file, and adds its name to `found`. */
export function separateLibraries(found) {
  return {
    name: 'separate-libraries',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^\.\//, namespace: 'library' }, ({ path }) => ({ path, namespace: 'required' }));
      onResolve({ filter: /^\.\/[a-z]+\/index\.ts$/ }, ({ path, importer, kind }) =>
        kind === 'dynamic-import' && importer.endsWith('locales.ts')
          ? { path: `./source/messages/${path.slice(2)}`, namespace: 'library' }
          : undefined,
      );
      onResolve({ filter: /^[@a-z]/ }, ({ path, importer }) =>
        !/\.tsx?$/.test(importer) || importer.includes('node_modules') || isBuiltin(path) || CORE.test(path)
          ? undefined
          : { path, namespace: 'library' },
      );
      onLoad({ filter: /./, namespace: 'library' }, ({ path }) => {
        found.add(path);
        const file = JSON.stringify(`./${fileOf(path)}`);
        return { contents: `export * from ${file}; export { default } from ${file};` };
      });
    },
  };
}

/** Writes a library's file, and gives esbuild's result. */
export function bundleLibrary(library, folder, options) {
  return build({
    ...options,
    ...NEEDS[library.split('/')[0]],
    entryPoints: [library],
    outfile: `${folder}/${fileOf(library)}`,
    format: 'cjs',
  });
}

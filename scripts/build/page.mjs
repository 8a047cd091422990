import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { build as esbuild } from 'esbuild';
import { build as rolldown } from 'rolldown';
import { packageNotices } from './notices.mjs';

/** Families and schools keep tablets long after their last update. docs/phones.md names the same versions. */
export const OLDEST_BROWSERS = { safari: '15.4', ios: '15.4', chrome: '100', firefox: '100' };

const TARGET = Object.entries(OLDEST_BROWSERS).map(([browser, version]) => browser + version);

/** React asks about these, and its code for the other answers can be left out. */
const IN_EVERY_BROWSER = {
  'typeof window': '"object"',
  'typeof document': '"object"',
  'typeof reportError': '"function"',
  'typeof process': '"undefined"',
  'typeof setImmediate': '"undefined"',
  __REACT_DEVTOOLS_GLOBAL_HOOK__: 'undefined',
};

/** Rolldown makes React about 3 kB smaller than esbuild does, once it is gzipped. */
async function bundleScript(input, format, define = {}) {
  const { output } = await rolldown({
    input,
    write: false,
    // An unused module is left out whole, with any pattern in it that an old browser would refuse.
    treeshake: { moduleSideEffects: false },
    // These browsers have all of ES2022 but static blocks, which a test looks for.
    transform: { target: 'es2022', define },
    output: { format, minify: true, comments: false },
  });
  return output[0];
}

/** Writes the guests' web page into the folder, and lists the files that have code in it. */
export async function bundlePage(folder, messagesFolder = 'source/messages') {
  await esbuild({
    entryPoints: ['source/page/page.css'],
    outdir: folder,
    bundle: true,
    minify: true,
    target: TARGET,
  });
  const languages = {};
  for (const locale of readdirSync(messagesFolder).sort()) {
    const catalog = join(messagesFolder, locale, 'page-catalog.ts');
    if (existsSync(catalog)) languages[locale] = await writeLanguage(catalog, locale, folder);
  }
  const { code, moduleIds } = await bundleScript('source/page/page.tsx', 'iife', {
    'process.env.NODE_ENV': '"production"',
    ...IN_EVERY_BROWSER,
    LANGUAGE_NAMES: JSON.stringify(languages),
  });
  const inputs = moduleIds.map((path) => relative('.', path).replaceAll(sep, '/'));
  // Each guest gets a copy of the script and no other file of ours, so the licences travel inside it.
  writeFileSync(join(folder, 'page.js'), `${code}\n/*!\n${packageNotices(inputs).join('\n\n')}\n*/\n`);
  copyFileSync('source/page/icon.svg', join(folder, 'icon.svg'));
  return inputs;
}

/** Writes a language's sentences and its HTML, such as `es.js` and `es.html`, and gives its own name. */
async function writeLanguage(catalog, locale, folder) {
  const { code } = await bundleScript(catalog, 'esm');
  writeFileSync(join(folder, `${locale}.js`), code);
  // Node would take that file for CommonJS, as the rest of dist/ is.
  const { page } = (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;
  const escaped = (text) => text.replace(/[<&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const html = readFileSync('source/page/index.html', 'utf8')
    .replace('lang="en"', `lang="${locale}"`)
    .replace(/{{(\w+)}}/g, (_, name) => escaped(page.html[name]));
  writeFileSync(join(folder, `${locale}.html`), html);
  return page.languageName;
}

import { appendFileSync, copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { packageNotices } from './notices.mjs';

/** Families and schools keep tablets long after their last update. docs/phones.md names the same versions. */
export const OLDEST_BROWSERS = { safari: '15.4', ios: '15.4', chrome: '100', firefox: '100' };

/** A module of ours that the page does not use is left out whole, with any pattern that an old browser would refuse. */
const withoutUnusedModules = {
  name: 'without-unused-modules',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\..*\.ts$/ }, ({ resolveDir, path }) => ({
      path: resolve(resolveDir, path),
      sideEffects: false,
    })),
};

const FOR_BROWSERS = {
  plugins: [withoutUnusedModules],
  bundle: true,
  minify: true,
  charset: 'utf8',
  legalComments: 'none',
  target: Object.entries(OLDEST_BROWSERS).map(([browser, version]) => browser + version),
};

/** Writes the guests' web page into the folder, and lists the files that have code in it. */
export async function bundlePage(folder, messagesFolder = 'source/messages') {
  const languages = {};
  for (const locale of readdirSync(messagesFolder).sort()) {
    const catalog = join(messagesFolder, locale, 'page-catalog.ts');
    if (existsSync(catalog)) languages[locale] = await writeLanguage(catalog, locale, folder);
  }
  const { metafile } = await build({
    ...FOR_BROWSERS,
    entryPoints: ['source/page/page.tsx', 'source/page/page.css'],
    outdir: folder,
    metafile: true,
    define: { 'process.env.NODE_ENV': '"production"', LANGUAGE_NAMES: JSON.stringify(languages) },
  });
  const inputs = Object.keys(metafile.inputs);
  // Each guest gets a copy of the script and no other file of ours, so the licences travel inside it.
  appendFileSync(join(folder, 'page.js'), `/*!\n${packageNotices(inputs).join('\n\n')}\n*/\n`);
  copyFileSync('source/page/icon.svg', join(folder, 'icon.svg'));
  return inputs;
}

/** Writes a language's sentences and its HTML, such as `es.js` and `es.html`, and gives its own name. */
async function writeLanguage(catalog, locale, folder) {
  const outfile = join(folder, `${locale}.js`);
  await build({ ...FOR_BROWSERS, entryPoints: [catalog], format: 'esm', outfile });
  // Node would take the file for CommonJS, as the rest of dist/ is.
  const { page } = (await import(`data:text/javascript;base64,${readFileSync(outfile, 'base64')}`)).default;
  const escaped = (text) => text.replace(/[<&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const html = readFileSync('source/page/index.html', 'utf8')
    .replace('lang="en"', `lang="${locale}"`)
    .replace(/{{(\w+)}}/g, (_, name) => escaped(page.html[name]));
  writeFileSync(join(folder, `${locale}.html`), html);
  return page.languageName;
}

import { appendFileSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { packageNotices } from './notices.mjs';

/** Families and schools keep tablets long after their last update. docs/phones.md names the same versions. */
export const OLDEST_BROWSERS = { safari: '15.4', ios: '15.4', chrome: '100', firefox: '100' };

/** Writes the guests' web page into the folder, and lists the files that have code in it. */
export async function bundlePage(folder) {
  const { metafile } = await build({
    entryPoints: ['source/page/page.tsx', 'source/page/page.css'],
    outdir: folder,
    bundle: true,
    minify: true,
    metafile: true,
    legalComments: 'none',
    target: Object.entries(OLDEST_BROWSERS).map(([browser, version]) => browser + version),
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  const inputs = Object.keys(metafile.inputs);
  // Each guest gets a copy of the script and no other file of ours, so the licences travel inside it.
  appendFileSync(join(folder, 'page.js'), `/*!\n${packageNotices(inputs).join('\n\n')}\n*/\n`);
  for (const name of ['index.html', 'icon.svg']) copyFileSync(join('source/page', name), join(folder, name));
  return inputs;
}

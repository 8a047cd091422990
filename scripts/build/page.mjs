import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/** Writes the guests' web page into the folder, and lists the files that have code in it. */
export async function bundlePage(folder) {
  const { metafile } = await build({
    entryPoints: ['source/page/page.tsx', 'source/page/page.css'],
    outdir: folder,
    bundle: true,
    minify: true,
    metafile: true,
    legalComments: 'none',
    // Families and schools keep tablets long after their last update.
    target: ['safari15.4', 'chrome100', 'firefox100'],
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  for (const name of ['index.html', 'icon.svg']) copyFileSync(join('source/page', name), join(folder, name));
  return Object.keys(metafile.inputs);
}

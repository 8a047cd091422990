import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { buildSync } from 'esbuild';

/** Node 20 cannot run TypeScript, so a script is bundled first. Run from the package's folder. */
export function runTypeScript(script) {
  const outfile = `node_modules/.cache/scripts/${basename(script, '.ts')}.mjs`;
  buildSync({
    entryPoints: [script],
    outfile,
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
  });
  execFileSync(process.execPath, [outfile], { stdio: 'inherit' });
}

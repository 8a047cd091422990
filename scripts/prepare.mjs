// Installs the development packages if they are missing, then builds.
// It uses Node alone, since on a fresh clone nothing else is there yet.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);

if (!existsSync(new URL('node_modules/esbuild', root))) {
  // A global install from git runs this with npm's global setting inherited. Without scripts, it cannot recur.
  const flags =
    '--include=dev --ignore-scripts --global=false --location=project --dry-run=false --no-audit --no-fund';
  // npm's report goes to standard error, to keep a game's own output clean.
  execSync(`npm ci ${flags}`, { cwd: root, stdio: ['ignore', 2, 2] });
}

process.chdir(fileURLToPath(root));
await import('./build.mjs');

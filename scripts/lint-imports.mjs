// The part of `npm run lint` that holds each folder of source/ to what it may import.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';

/** A name with a slash is one of our folders or files. `node` is Node's own modules, but for `node:fs`. */
const MAY_IMPORT = {
  engine: 'words/keyboards.json',
  solver: 'engine/',
  'word-files':
    'engine/ messages/notes.ts messages/problem.ts node fflate fzstd htmlparser2 iconv-lite jschardet jsonc-parser papaparse sql.js yaml',
  progress: 'engine/ solver/levels.ts word-files/read.ts ts-fsrs',
  messages: 'engine/ solver/ progress/ word-files/read.ts match/snapshot.ts match/names.ts',
  match:
    'engine/ solver/ progress/ messages/problem.ts messages/en/offers.ts word-files/entry.ts voice/cards.ts',
  storage:
    'engine/ messages/problem.ts solver/levels.ts progress/ word-files/ match/plan.ts node node:fs env-paths valibot',
  voice: 'engine/ messages/problem.ts node',
  setup: 'engine/ solver/ progress/ messages/ word-files/ match/ storage/ voice/ node write-excel-file',
  terminal: 'engine/ node',
  plain: 'engine/ solver/ progress/ messages/ match/snapshot.ts match/names.ts setup/ node string-width',
  ui: 'engine/ solver/ progress/ messages/ match/ setup/ storage/paths.ts terminal/ node react ink ink-text-input chalk string-width uqr wrap-ansi',
  page: 'engine/ messages/ match/snapshot.ts react react-dom',
  remote:
    'engine/ messages/ match/snapshot.ts storage/ terminal/ plain/dialogue.ts page/code.ts page/protocol.ts node ssh2 valibot ws',
  cli: 'engine/ progress/ messages/ word-files/ match/ storage/ setup/ terminal/ plain/ ui/ remote/ node node:fs meow',
  'cli.ts': 'cli/ ./package.json',
};

/** Our own files are named from source/, or from the package's folder if they are outside it. */
function nameOf(specifier, file) {
  if (specifier.startsWith('node:')) return specifier.startsWith('node:fs') ? 'node:fs' : 'node';
  if (!specifier.startsWith('.')) return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  return posix
    .join(posix.dirname(file), specifier)
    .replace(/^\.\.\/(?=.*\/)/, '')
    .replace(/^\.\./, '.');
}

const files = readdirSync('source', { recursive: true }).map((name) => name.replaceAll(sep, '/'));
const faults = files
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) => {
    const [folder] = file.split('/');
    if (!(folder in MAY_IMPORT)) return `source/${folder} has no row in scripts/lint-imports.mjs`;
    const allowed = [`${folder}/`, ...MAY_IMPORT[folder].split(' ')];
    const imports = readFileSync(`source/${file}`, 'utf8').matchAll(
      /(?:\bfrom |^import |\bimport\(\s*)'([^']+)'/gm,
    );
    return [...imports]
      .map(([, specifier]) => nameOf(specifier, file))
      .filter((name) => !allowed.some((one) => (one.endsWith('/') ? name.startsWith(one) : name === one)))
      .map((name) => `source/${file} may not import ${name}`);
  });

for (const fault of new Set(faults)) console.error(fault);
process.exitCode = Number(faults.length > 0);

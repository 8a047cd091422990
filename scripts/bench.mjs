// Runs the named benchmarks, or all of them, against the built game.
import { cpus } from 'node:os';
import { runTypeScript } from './run-typescript.mjs';

const ALL = ['speed', 'scale', 'word-files', 'practice', 'lesson', 'hosting', 'web', 'simulation', 'solver'];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : ALL;

const unknown = chosen.find((name) => !ALL.includes(name));
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. Choose from: ${ALL.join(', ')}.`);
  process.exit(2);
}

console.log(
  `Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} × ${cpus()[0]?.model}`,
);
for (const name of chosen) {
  console.log(`\n## ${name}\n`);
  runTypeScript(`scripts/bench/${name}.ts`);
}

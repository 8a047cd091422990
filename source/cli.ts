import manifest from '../package.json' with { type: 'json' };
import { exitOnErrors, fail } from './cli/exit.ts';
import { parseCommandLine } from './cli/parse.ts';
import { run } from './cli/run.ts';

async function main(): Promise<void> {
  const root = new URL('..', import.meta.url);
  const request = parseCommandLine(process.argv.slice(2), root);
  if (request === 'help') process.stdout.write(`${(await import('./cli/help.ts')).helpText(root)}\n`);
  else if (request === 'version') process.stdout.write(`${manifest.version}\n`);
  else await run(request, root);
}

exitOnErrors();
main().catch(fail);

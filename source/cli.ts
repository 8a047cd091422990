import manifest from '../package.json' with { type: 'json' };
import { exitOnErrors, fail } from './cli/exit.ts';
import { run } from './cli/run.ts';

async function main(): Promise<void> {
  const root = new URL('..', import.meta.url);
  const argv = process.argv.slice(2);
  // Most starts have no arguments, and are spared loading the parser.
  if (argv.length === 0) return run({ command: 'menu' }, root);
  const { parseCommandLine } = await import('./cli/parse.ts');
  let request: ReturnType<typeof parseCommandLine>;
  try {
    request = parseCommandLine(argv, root);
  } catch (error) {
    return (await import('./cli/help.ts')).refuse(argv, error);
  }
  if (request === 'help') await (await import('./cli/help.ts')).printHelp(argv, root);
  else if (request === 'version') process.stdout.write(`${manifest.version}\n`);
  else await run(request, root);
}

exitOnErrors();
main().catch(fail);

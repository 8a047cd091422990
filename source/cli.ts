import manifest from '../package.json' with { type: 'json' };
import { requestFor } from './cli/command.ts';
import { exitOnErrors, fail } from './cli/exit.ts';
import { run } from './cli/run.ts';

async function main(): Promise<void> {
  const root = new URL('..', import.meta.url);
  const argv = process.argv.slice(2);
  let request: Parameters<typeof run>[0] | 'help' | 'version';
  try {
    // Loading meow takes a sixth of the start, and most starts have no flag for it to read.
    const hasFlags = argv.some((argument) => argument.startsWith('-'));
    request = hasFlags
      ? (await import('./cli/parse.ts')).parseCommandLine(argv, root)
      : requestFor(argv, {}, root);
  } catch (error) {
    return (await import('./cli/help.ts')).refuse(argv, error);
  }
  if (request === 'help') await (await import('./cli/help.ts')).printHelp(argv, root);
  else if (request === 'version') process.stdout.write(`${manifest.version}\n`);
  else await run(request, root);
}

exitOnErrors();
main().catch(fail);

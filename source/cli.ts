import manifest from '../package.json' with { type: 'json' };
import { commandOf } from './cli/commands.ts';
import { exitOnErrors, fail } from './cli/exit.ts';
import { helpText } from './cli/help.ts';
import { parseCommandLine } from './cli/parse.ts';
import { localDialogue, run } from './cli/run.ts';
import { packNames } from './storage/built-in.ts';

async function main(): Promise<void> {
  const root = new URL('..', import.meta.url);
  const line = parseCommandLine(process.argv.slice(2), manifest.version);
  const dialogue = localDialogue(line.flags);
  if (line.flags.help) dialogue.print(helpText(packNames(root)));
  else if (line.flags.version) dialogue.print(manifest.version);
  else await run(commandOf(line), root, dialogue);
}

exitOnErrors();
main().catch(fail);

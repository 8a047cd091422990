import { printable } from '../engine/text.ts';
import { UsageProblem } from '../messages/problem.ts';
import { COMMAND_NAMES, COMMANDS } from '../setup/options.ts';
import { type Flags, type Request, requestFrom } from '../setup/request.ts';

/** `words` are all of the command line that is not a flag. */
export function requestFor([word, ...argument]: readonly string[], flags: Flags, root: URL): Request {
  return requestFrom(commandNamed(word, argument.length), { ...flags, argument }, root);
}

function commandNamed(word: string | undefined, argumentCount: number): Request['command'] {
  if (word === undefined) return 'menu';
  const command = COMMAND_NAMES.find((known) => known === word);
  const text = printable(word);
  if (!command && /[./\\]/.test(word)) throw new UsageProblem({ code: 'fileWithoutCommand', text });
  if (!command) throw new UsageProblem({ code: 'unknownCommand', text, names: COMMAND_NAMES });
  const takesOne = COMMANDS[command] !== undefined;
  if (argumentCount <= Number(takesOne)) return command;
  throw new UsageProblem({ code: takesOne ? 'takesOneArgument' : 'takesNoArgument', command });
}

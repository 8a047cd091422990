import { printable } from '../engine/text.ts';
import type { Machine } from '../setup/machine.ts';
import { type Dialogue, InputEnded } from './dialogue.ts';

/** Asks what is to become of unsaved work before the game closes. A script cannot be asked, so it is only told. */
export async function askAboutUnsaved({ folder }: Machine, dialogue: Dialogue): Promise<void> {
  const { unsaved: text } = dialogue.messages;
  const cause = folder.unsaved.failure?.cause ?? '';
  async function ask(): Promise<string | undefined> {
    dialogue.print('', text.question(cause));
    const choice = await dialogue.choose([text.tryAgain, text.saveElsewhere, text.lose], (label) => label);
    if (folder.unsaved.retry()) return text.savedAfterAll;
    if (choice === text.lose) return text.lost(cause);
    if (choice !== text.saveElsewhere) return undefined;
    dialogue.print(text.folderAdvice);
    const typed = await dialogue.ask(text.folderPrompt);
    return typed
      ? text.savedIn(printable(folder.unsaved.copyTo(typed)), printable(folder.pathTo('')))
      : undefined;
  }

  dialogue.reminder = undefined;
  dialogue.takeOver();
  let outcome = dialogue.streams.isTyped ? undefined : text.lost(cause);
  while (outcome === undefined)
    outcome = await ask().catch((error: unknown) =>
      error instanceof InputEnded ? text.lost(cause) : dialogue.explain(error),
    );
  dialogue.printError(outcome);
}

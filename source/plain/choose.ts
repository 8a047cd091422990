import { ask } from './input.ts';
import { print, printError } from './output.ts';

/** Asks for one of a numbered list until the answer is on it. An empty answer chooses nothing. */
export async function choose<Item>(
  items: readonly Item[],
  describe: (item: Item) => string,
  prompt: string,
): Promise<Item | undefined> {
  print(...items.map((item, index) => `${index + 1}. ${describe(item)}`), '');
  for (;;) {
    const answer = await ask(prompt);
    const item = /^\d+$/.test(answer) ? items[Number(answer) - 1] : undefined;
    if (item !== undefined || answer === '') return item;
    printError(`Type a number from 1 to ${items.length}.`);
  }
}

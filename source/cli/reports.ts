import { UsageProblem } from '../engine/problem.ts';
import { noteText, wordCountText } from '../messages/notes.ts';
import type { Dialogue } from '../plain/dialogue.ts';
import { challengeFrom } from '../setup/challenge.ts';
import { decodeChallenge, encodeChallenge } from '../setup/challenge-code.ts';
import { readStatistics } from '../setup/statistics.ts';
import { ifGiven, languageFrom, packFrom } from '../setup/values.ts';
import { builtInList } from '../storage/built-in.ts';
import type { Machine } from '../storage/machine.ts';
import { readWordFile } from '../storage/word-file.ts';
import type { Command } from './commands.ts';

/** These commands print and exit, whatever the terminal. */
export async function printReport(machine: Machine, dialogue: Dialogue, command: Command): Promise<void> {
  if (command.name === 'words') await printWords(machine, dialogue, command);
  else if (command.name === 'challenge') await printChallenge(dialogue, command);
  else dialogue.print(JSON.stringify(readStatistics(machine)));
  dialogue.close();
}

async function printWords(machine: Machine, dialogue: Dialogue, { argument, flags }: Command): Promise<void> {
  const language = ifGiven(flags.language, languageFrom);
  const pack = ifGiven(flags.pack, (text) => packFrom(text, machine.root));
  const { entries, notes } = argument
    ? await readWordFile(argument, { language, allowPipe: true })
    : { entries: builtInList(machine.root, pack, language), notes: [] };
  if (flags.json) return dialogue.print(JSON.stringify({ words: entries, notes }));
  dialogue.print(entries.map(({ word, clue }) => (clue ? `${word} - ${clue}` : word)).join('\n'));
  for (const line of [wordCountText(entries), ...notes.map(noteText)]) dialogue.printError(line);
}

async function printChallenge(dialogue: Dialogue, { argument, flags }: Command): Promise<void> {
  const language = ifGiven(flags.language, languageFrom);
  const word = argument ?? (await dialogue.askSecret('Enter the secret word (it will not show): '));
  if (decodeChallenge(word)) throw new UsageProblem('That is already a code. To play it, use solo --code.');
  dialogue.print(encodeChallenge(challengeFrom(word, language)));
}

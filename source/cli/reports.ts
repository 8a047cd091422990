import { UsageProblem } from '../engine/problem.ts';
import { noteText, wordCountText } from '../messages/notes.ts';
import { readSecret } from '../plain/input.ts';
import { print, printError } from '../plain/output.ts';
import { challengeFrom } from '../setup/challenge.ts';
import { decodeChallenge, encodeChallenge } from '../setup/challenge-code.ts';
import { readStatistics } from '../setup/statistics.ts';
import { ifGiven, languageFrom, packFrom } from '../setup/values.ts';
import { builtInList } from '../storage/built-in.ts';
import type { Machine } from '../storage/machine.ts';
import { readWordFile } from '../storage/word-file.ts';
import type { Command } from './commands.ts';

// These commands print and exit, whatever the terminal.

export async function printWords(machine: Machine, { argument, flags }: Command): Promise<void> {
  const language = ifGiven(flags.language, languageFrom);
  const pack = ifGiven(flags.pack, (text) => packFrom(text, machine.root));
  const { entries, notes } = argument
    ? await readWordFile(argument, { language, allowPipe: true })
    : { entries: builtInList(machine.root, pack, language), notes: [] };
  if (flags.json) return print(JSON.stringify({ words: entries, notes }));
  print(entries.map(({ word, clue }) => (clue ? `${word} - ${clue}` : word)).join('\n'));
  for (const line of [wordCountText(entries), ...notes.map(noteText)]) printError(line);
}

export async function printChallenge({ argument, flags }: Command): Promise<void> {
  const language = ifGiven(flags.language, languageFrom);
  const word = argument ?? (await readSecret('Enter the secret word (it will not show): '));
  if (decodeChallenge(word)) throw new UsageProblem('That is already a code. To play it, use solo --code.');
  print(encodeChallenge(challengeFrom(word, language)));
}

export function printStatisticsAsJson(machine: Machine): void {
  print(JSON.stringify(readStatistics(machine)));
}

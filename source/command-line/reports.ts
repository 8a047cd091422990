import { UsageProblem } from '../engine/problem.ts';
import { readSecret } from '../plain/input.ts';
import { print, printError } from '../plain/output.ts';
import { builtInList } from '../session/built-in-list.ts';
import { challengeFrom } from '../session/challenge.ts';
import type { Host } from '../session/host.ts';
import { readStatistics } from '../session/record.ts';
import { ifGiven, languageFrom, packFrom } from '../session/values.ts';
import { readWordFile } from '../storage/word-file.ts';
import { noteText, wordCountText } from '../wording/notes.ts';
import { decodeChallenge, encodeChallenge } from '../wordlist/challenge-code.ts';
import type { Command } from './commands.ts';

// These commands print and exit, whatever the terminal.

export async function printWords(host: Host, { argument, flags }: Command): Promise<void> {
  const language = ifGiven(flags.language, languageFrom);
  const pack = ifGiven(flags.pack, (text) => packFrom(text, host.root));
  const { entries, notes } = argument
    ? await readWordFile(argument, { language, allowPipe: true })
    : { entries: builtInList(host.root, pack, language), notes: [] };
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

export function printStatisticsAsJson(host: Host): void {
  print(JSON.stringify(readStatistics(host)));
}

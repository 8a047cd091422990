import { createInterface, type Interface } from 'node:readline';
import { Problem } from '../engine/problem.ts';
import { printable } from '../engine/text.ts';
import { print } from './output.ts';

export class InputEnded extends Problem {}

let reader: { readonly source: Interface; readonly lines: AsyncIterator<string> } | undefined;

/** Prints a prompt and reads a line. A piped line is echoed, so that it reads like a typed one. */
export async function ask(prompt: string): Promise<string> {
  process.stdout.write(prompt);
  const line = await nextLine();
  if (line === undefined || !process.stdin.isTTY) print(line?.trim() ?? '');
  if (line === undefined)
    throw new InputEnded('The input ended before the game did. Give one line for each prompt.');
  return line.trim();
}

/** Reads a line without showing it. The prompt goes to standard error, so that output can be captured. */
export async function readSecret(prompt: string): Promise<string> {
  // Line editing with no output: the terminal stops echoing and nothing echoes in its place.
  if (process.stdin.isTTY) open(true);
  process.stderr.write(prompt);
  const line = await nextLine();
  process.stderr.write('\n');
  if (process.stdin.isTTY) closeInput();
  if (line === undefined)
    throw new InputEnded('The input ended before a word was given. Type one and press Enter.');
  return line;
}

export function closeInput(): void {
  reader?.source.close();
  reader = undefined;
}

function open(terminal: boolean): AsyncIterator<string> {
  closeInput();
  const source = createInterface({ input: process.stdin, terminal, crlfDelay: Number.POSITIVE_INFINITY });
  source.on('SIGINT', () => process.emit('SIGINT', 'SIGINT'));
  reader = { source, lines: source[Symbol.asyncIterator]() };
  return reader.lines;
}

async function nextLine(): Promise<string | undefined> {
  const { done, value } = await (reader?.lines ?? open(false)).next();
  return done ? undefined : printable(value);
}

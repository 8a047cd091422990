export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** Notes, warnings and errors, which stay out of the game's own output. */
export function printError(line: string): void {
  process.stderr.write(`${line}\n`);
}

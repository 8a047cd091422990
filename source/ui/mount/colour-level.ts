const LEVEL_OF_DEPTH: Record<number, string> = { 8: '2', 24: '3' };

/** Must run before Ink loads, whose colours ignore NO_COLOR and switch off whenever CI is set. */
export function settleColourLevel(): void {
  const { FORCE_COLOR, NO_COLOR, CI: _, ...terminalFacts } = process.env;
  if (FORCE_COLOR !== undefined) return;
  process.env.FORCE_COLOR = NO_COLOR
    ? '0'
    : (LEVEL_OF_DEPTH[process.stdout.getColorDepth(terminalFacts)] ?? '1');
}

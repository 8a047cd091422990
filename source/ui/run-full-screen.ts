import type { Destination } from '../setup/destination.ts';
import type { Machine } from '../storage/machine.ts';
import { settleColourLevel } from './mount/colour-level.ts';

/** `warnings` came up before there was a screen to show them on. */
export async function runFullScreen(machine: Machine, start: Destination, warnings: string[]): Promise<void> {
  settleColourLevel();
  const { launch } = await import('./launch.tsx');
  await launch(machine, start, warnings);
}

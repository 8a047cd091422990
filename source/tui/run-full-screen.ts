import type { Destination } from '../session/destination.ts';
import type { Host } from '../session/host.ts';
import { settleColourLevel } from './terminal/colour-level.ts';

/** `warnings` came up before there was a screen to show them on. */
export async function runFullScreen(host: Host, start: Destination, warnings: string[]): Promise<void> {
  settleColourLevel();
  const { launch } = await import('./launch.tsx');
  await launch(host, start, warnings);
}

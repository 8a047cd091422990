import type { Destination } from '../setup/destination.ts';
import type { Serve } from '../setup/hosting.ts';
import type { Machine } from '../storage/machine.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { App } from './app.tsx';
import { Farewell } from './farewell.ts';
import { show } from './mount/show.ts';

/** `warnings` came up before there was a screen to show them on. */
export function launch(
  machine: Machine,
  terminal: Terminal,
  start: Destination,
  warnings: string[],
  serve: Serve,
): { farewell: Farewell; closed: Promise<void> } {
  const farewell = new Farewell();
  const app = <App machine={machine} start={start} warnings={warnings} farewell={farewell} serve={serve} />;
  return { farewell, closed: show(app, terminal) };
}

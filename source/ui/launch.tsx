import type { Destination } from '../setup/destination.ts';
import type { Machine } from '../setup/machine.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { App, arriveAt } from './app.tsx';
import { Farewell } from './farewell.ts';
import { show } from './mount/show.ts';

/** `warnings` came up before there was a screen to show them on. */
export async function launch(
  machine: Machine,
  terminal: Terminal,
  start: Destination,
  warnings: string[],
): Promise<{ farewell: Farewell; closed: Promise<void> }> {
  const farewell = new Farewell();
  const app = <App machine={machine} first={await arriveAt(start)} warnings={warnings} farewell={farewell} />;
  return { farewell, closed: show(app, terminal, undefined, () => machine.messages) };
}

import type { Destination } from '../setup/destination.ts';
import type { Machine } from '../storage/machine.ts';
import { App } from './app.tsx';
import { Farewell } from './farewell.ts';
import { runInk } from './mount/adapter.ts';
import { screenFor } from './screen.ts';

export async function launch(machine: Machine, start: Destination, warnings: string[]): Promise<void> {
  const farewell = new Farewell();
  const first = screenFor(machine, start);
  const notices = [...warnings, ...(start.type === 'game' ? start.plan.notes : [])];
  const running = runInk(<App machine={machine} first={first} firstNotices={notices} farewell={farewell} />);
  // Added after the terminal's own exit handler, so that this lands on the main screen.
  process.on('exit', () => process.stdout.write(farewell.text));
  await running;
}

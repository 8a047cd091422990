import type { Destination } from '../session/destination.ts';
import type { Host } from '../session/host.ts';
import { App } from './app.tsx';
import { Farewell } from './farewell.ts';
import { screenFor } from './screen.ts';
import { runInk } from './terminal/adapter.ts';

export async function launch(host: Host, start: Destination, warnings: string[]): Promise<void> {
  const farewell = new Farewell();
  const first = screenFor(host, start);
  const notices = [...warnings, ...(start.type === 'game' ? start.plan.notes : [])];
  const running = runInk(<App host={host} first={first} firstNotices={notices} farewell={farewell} />);
  // Added after the terminal's own exit handler, so that this lands on the main screen.
  process.on('exit', () => process.stdout.write(farewell.text));
  await running;
}

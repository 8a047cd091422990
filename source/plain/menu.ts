import type { Destination, Way } from '../setup/destination.ts';
import type { Machine } from '../setup/machine.ts';
import { menuOf, withStatuses } from '../setup/menu.ts';
import type { Dialogue } from './dialogue.ts';

/** `ways` lead on from the last game. They come just before Quit. */
export async function chooseFromMenu(
  machine: Machine,
  dialogue: Dialogue,
  ways: readonly Way[],
): Promise<Destination | undefined> {
  const menu = await withStatuses(machine, menuOf(machine));
  const items: (Way & { about?: string; status?: string })[] = [
    ...menu.slice(0, -1),
    ...ways,
    ...menu.slice(-1),
  ];
  dialogue.print('wordguess-tui', '');
  const item = await dialogue.choose(
    items,
    ({ label }) => label,
    undefined,
    ({ about, status }) => (status && status !== about ? `${about} (${status})` : about),
  );
  return (async () => (item ?? items[0])?.open())().catch(dialogue.explain);
}

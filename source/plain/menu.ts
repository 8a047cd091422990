import { HOW_TO_PLAY } from '../messages/how-to-play.ts';
import type { Destination } from '../setup/destination.ts';
import { menuOf } from '../setup/menu.ts';
import type { Machine } from '../storage/machine.ts';
import { choose } from './choose.ts';
import { fillForm } from './fill-form.ts';
import { InputEnded } from './input.ts';
import { print } from './output.ts';
import { playGame } from './play-game.ts';
import { showStatistics } from './statistics.ts';

export async function runMenu(machine: Machine): Promise<void> {
  let destination: Destination = { type: 'menu' };
  let hasPlayed = false;
  try {
    while (destination.type !== 'quit') {
      hasPlayed ||= destination.type === 'game';
      destination = await visit(machine, destination);
    }
  } catch (error) {
    // Ctrl+D leaves the menu, and so may a script that has played its game.
    const mayLeave = destination.type === 'menu' && (hasPlayed || process.stdin.isTTY);
    if (!(error instanceof InputEnded && mayLeave)) throw error;
  }
}

async function visit(machine: Machine, destination: Destination): Promise<Destination> {
  if (destination.type === 'form') return fillForm(destination.form);
  if (destination.type === 'menu') {
    const items = menuOf(machine);
    print('wordguess-tui', '');
    const item = await choose(items, ({ label, about }) => `${label}: ${about}`, 'Enter a number: ');
    return (item ?? items[0])?.open() ?? destination;
  }
  print('');
  if (destination.type === 'game') await playGame(machine, destination.plan);
  else if (destination.type === 'message') print(...destination.lines);
  else if (destination.type === 'statistics') await showStatistics(machine, true);
  else print(HOW_TO_PLAY.map(({ title, paragraphs }) => [title, ...paragraphs].join('\n')).join('\n\n'));
  print('');
  return { type: 'menu' };
}

import type { Destination } from '../session/destination.ts';
import type { Host } from '../session/host.ts';
import { menuOf } from '../session/menu.ts';
import { HOW_TO_PLAY } from '../wording/how-to-play.ts';
import { choose } from './choose.ts';
import { fillForm } from './fill-form.ts';
import { InputEnded } from './input.ts';
import { print } from './output.ts';
import { playGame } from './play-game.ts';
import { showStatistics } from './statistics.ts';

export async function runMenu(host: Host): Promise<void> {
  let destination: Destination = { type: 'menu' };
  let hasPlayed = false;
  try {
    while (destination.type !== 'quit') {
      hasPlayed ||= destination.type === 'game';
      destination = await visit(host, destination);
    }
  } catch (error) {
    // Ctrl+D leaves the menu, and so may a script that has played its game.
    const mayLeave = destination.type === 'menu' && (hasPlayed || process.stdin.isTTY);
    if (!(error instanceof InputEnded && mayLeave)) throw error;
  }
}

async function visit(host: Host, destination: Destination): Promise<Destination> {
  if (destination.type === 'form') return fillForm(destination.form);
  if (destination.type === 'menu') {
    const items = menuOf(host);
    print('wordguess-tui', '');
    const item = await choose(items, ({ label, about }) => `${label}: ${about}`, 'Enter a number: ');
    return (item ?? items[0])?.open() ?? destination;
  }
  print('');
  if (destination.type === 'game') await playGame(host, destination.plan);
  else if (destination.type === 'message') print(...destination.lines);
  else if (destination.type === 'statistics') await showStatistics(host, true);
  else print(HOW_TO_PLAY.map(({ title, paragraphs }) => [title, ...paragraphs].join('\n')).join('\n\n'));
  print('');
  return { type: 'menu' };
}

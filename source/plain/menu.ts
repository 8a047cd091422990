import { HOW_TO_PLAY } from '../messages/how-to-play.ts';
import type { Destination } from '../setup/destination.ts';
import { menuOf } from '../setup/menu.ts';
import type { Machine } from '../storage/machine.ts';
import { type Dialogue, InputEnded } from './dialogue.ts';
import { fillForm } from './form.ts';
import { playGame } from './game.ts';
import { showStatistics } from './statistics.ts';

export async function runMenu(machine: Machine, dialogue: Dialogue): Promise<void> {
  let destination: Destination = { type: 'menu' };
  let hasPlayed = false;
  try {
    while (destination.type !== 'quit') {
      hasPlayed ||= destination.type === 'game';
      destination = await visit(machine, dialogue, destination);
    }
  } catch (error) {
    // Ctrl+D leaves the menu, and so may a script that has played its game.
    const mayLeave = destination.type === 'menu' && (hasPlayed || dialogue.streams.isTyped);
    if (!(error instanceof InputEnded && mayLeave)) throw error;
  }
}

async function visit(machine: Machine, dialogue: Dialogue, destination: Destination): Promise<Destination> {
  if (destination.type === 'form') return fillForm(dialogue, destination.form);
  if (destination.type === 'menu') {
    const items = menuOf(machine);
    dialogue.print('wordguess-tui', '');
    const item = await dialogue.choose(items, ({ label, about }) => `${label}: ${about}`);
    return (item ?? items[0])?.open() ?? destination;
  }
  dialogue.print('');
  if (destination.type === 'game') await playGame(machine, dialogue, destination.plan);
  else if (destination.type === 'message') dialogue.print(...destination.lines);
  else if (destination.type === 'statistics') await showStatistics(machine, dialogue, true);
  else
    dialogue.print(
      HOW_TO_PLAY.map(({ title, paragraphs }) => [title, ...paragraphs].join('\n')).join('\n\n'),
    );
  dialogue.print('');
  return { type: 'menu' };
}

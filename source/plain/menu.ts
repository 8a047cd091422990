import { isOver } from '../engine/game.ts';
import type { Match } from '../match/match.ts';
import { HOW_TO_PLAY } from '../messages/how-to-play.ts';
import type { Destination } from '../setup/destination.ts';
import { planRematch } from '../setup/draw.ts';
import type { Serve } from '../setup/hosting.ts';
import { type MenuItem, menuOf } from '../setup/menu.ts';
import { morePractice } from '../setup/practice.ts';
import type { Machine } from '../storage/machine.ts';
import { type Dialogue, InputEnded } from './dialogue.ts';
import { fillForm } from './form.ts';
import { playGame } from './game.ts';
import { showStatistics } from './statistics.ts';

type Item = Omit<MenuItem, 'open'> & { readonly open: () => Destination | Promise<Destination> };

export async function runMenu(machine: Machine, dialogue: Dialogue, serve: Serve): Promise<void> {
  let destination: Destination = { type: 'menu' };
  let lastMatch: Match | undefined;
  let hasHosted = false;

  async function chooseFromMenu(): Promise<Destination> {
    const items: Item[] = menuOf(machine);
    const match = lastMatch;
    if (match && isOver(match.game) && match.game.setup.mode === 'duel') {
      const open = async (): Promise<Destination> => ({
        type: 'game',
        plan: await planRematch(machine, match),
      });
      items.push({ label: 'Rematch', about: 'The same duel again, with the next player first', open });
    }
    if (match && isOver(match.game) && match.plan.origin.kind === 'practice') {
      items.push({
        label: 'More practice',
        about: 'The same words and player',
        open: () => morePractice(machine, match.plan),
      });
    }
    dialogue.print('wordguess-tui', '');
    const item = await dialogue.choose(items, ({ label, about }) => `${label}: ${about}`);
    return (item ?? items[0])?.open() ?? { type: 'menu' };
  }

  async function visit(place: Destination): Promise<Destination> {
    if (place.type === 'form') return fillForm(dialogue, place.form);
    if (place.type === 'menu') return chooseFromMenu();
    if (place.type === 'host') return (await serve(place).catch(dialogue.explain)) ?? { type: 'menu' };
    dialogue.print('');
    if (place.type === 'game') lastMatch = await playGame(machine, dialogue, place.plan);
    else if (place.type === 'lobby') {
      await (await import('./lobby.ts')).host(machine, dialogue, place);
      lastMatch = undefined;
      hasHosted = true;
    } else if (place.type === 'message') dialogue.print(...place.lines);
    else if (place.type === 'statistics') await showStatistics(machine, dialogue, true);
    else
      dialogue.print(
        HOW_TO_PLAY.map(({ title, paragraphs }) => [title, ...paragraphs].join('\n')).join('\n\n'),
      );
    dialogue.print('');
    return { type: 'menu' };
  }

  try {
    while (destination.type !== 'quit') destination = await visit(destination);
  } catch (error) {
    // Ctrl+D leaves the menu, and so may a script that has played its game.
    const mayLeave =
      destination.type === 'menu' && (lastMatch !== undefined || hasHosted || dialogue.streams.isTyped);
    if (!(error instanceof InputEnded && mayLeave)) throw error;
  }
}

import { isExam } from '../engine/played.ts';
import { gamesInPlay } from '../storage/rooms.ts';
import { latestUnfinished } from '../storage/saved-games.ts';
import type { Destination } from './destination.ts';
import { startGame, visitTo, withRematch } from './games.ts';
import { type List, readList } from './list.ts';
import type { Machine } from './machine.ts';
import { resumedPlan } from './plans.ts';
import type { Request } from './request.ts';

/** Where a request leads, whether it came from flags or from a form. `list` is its file, if that has been read. */
export async function start(machine: Machine, request: Request, list?: List): Promise<Destination> {
  switch (request.command) {
    case 'duel':
    case 'solo':
      if (request.code) return (await import('./challenge.ts')).startCode(machine, request);
      return startGame(machine, request, list ?? (await readList(machine.root, request)));
    case 'daily':
      return (await import('./daily.ts')).startDaily(machine, request);
    case 'practice':
    case 'test':
      return (await import('./practice.ts')).startSpelling(machine, request, list);
    case 'host':
      return (await import('./hosting.ts')).host(machine, request, list);
    case 'report':
      return (await import('./reports.ts')).openReport(machine, request, list);
    case 'resume':
      return resume(machine, request);
    case 'stats':
      return { type: 'statistics', player: request.player?.[0] };
    default:
      return { type: 'menu' };
  }
}

async function resume(machine: Machine, request: Request): Promise<Destination> {
  const saved = latestUnfinished(machine.folder, { except: gamesInPlay(machine.folder) });
  const { messages } = machine;
  if (!saved)
    return {
      type: 'message',
      title: messages.menu.items.continue.label,
      lines: [messages.start.nothingToResume],
    };
  const { game } = saved;
  if (isExam(game) || game.setup.mode === 'spell' || saved.origin.kind === 'practice')
    return (await import('./practice.ts')).resumePractice(machine, resumedPlan(saved, request));
  const plan = resumedPlan({ ...saved, game }, request);
  return plan.origin.kind === 'regular' ? withRematch(machine, plan) : visitTo(machine, plan);
}

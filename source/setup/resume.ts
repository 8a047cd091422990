import { type Aids, resumedPlan } from '../match/plan.ts';
import type { Machine } from '../storage/machine.ts';
import { latestUnfinished } from '../storage/saved-games.ts';
import type { Destination } from './destination.ts';

export function resumeLatest(machine: Machine, aids: Aids): Destination {
  const saved = latestUnfinished(machine.folder);
  if (saved) return { type: 'game', plan: resumedPlan(saved, aids) };
  const line = 'There is no unfinished game to resume. Any game that you leave part-way is kept for you.';
  return { type: 'message', title: 'Continue', lines: [line] };
}

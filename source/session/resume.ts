import { latestUnfinished } from '../storage/saved-games.ts';
import type { Destination } from './destination.ts';
import type { Host } from './host.ts';
import { type Aids, resumedPlan } from './plan.ts';

export function resumeLatest(host: Host, aids: Aids): Destination {
  const saved = latestUnfinished(host.folder);
  if (saved) return { type: 'game', plan: resumedPlan(saved, aids) };
  const line = 'There is no unfinished game to resume. Any game that you leave part-way is kept for you.';
  return { type: 'message', title: 'Continue', lines: [line] };
}

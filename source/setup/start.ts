import { type Aids, type Plan, resumedPlan } from '../match/plan.ts';
import type { Machine } from '../storage/machine.ts';
import { latestUnfinished } from '../storage/saved-games.ts';
import type { HostRequest } from './hosting.ts';

export type Message = {
  readonly type: 'message';
  readonly title: string;
  readonly lines: readonly string[];
  /** A line that is worth leaving in the terminal after the full screen closes. */
  readonly keep?: string;
};

/** What comes of setting something up: a game, or the reason why there is none. */
export type Start = { readonly type: 'game'; readonly plan: Plan } | HostRequest | Message;

export function resumeLatest({ folder }: Machine, aids: Aids): Start {
  const saved = latestUnfinished(folder);
  if (saved) return { type: 'game', plan: resumedPlan(saved, aids) };
  const line = 'There is no unfinished game to resume. Any game that you leave part-way is kept for you.';
  return { type: 'message', title: 'Continue', lines: [line] };
}

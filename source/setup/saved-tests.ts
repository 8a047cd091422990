import { isExam } from '../engine/played.ts';
import { ExamMatch } from '../match/exam-match.ts';
import { teachersLink } from '../match/saved-exam.ts';
import type { Link } from '../match/snapshot.ts';
import { Problem } from '../messages/problem.ts';
import type { Summary } from '../progress/summary.ts';
import { gamesInPlay } from '../storage/rooms.ts';
import { findGame } from '../storage/saved-games.ts';
import { listTitle } from './list.ts';
import type { Machine } from './machine.ts';
import { resumedPlan, servicesOf } from './plans.ts';

/** A saved test can be collected or corrected from a report. Its screen is `class-test`, even for one player. */
export type SavedTest = { readonly label: string; readonly isCollected: boolean; open(): Link };

/** Lists the tests that these papers belong to, the latest first. */
export function savedTestsIn(machine: Machine, papers: readonly Summary[]): SavedTest[] {
  const byId = new Map<string, Summary[]>();
  for (const paper of papers)
    if (paper.mode === 'test' && paper.id && !byId.get(paper.id)?.push(paper)) byId.set(paper.id, [paper]);
  return [...byId].reverse().map(([id, own]) => ({
    label: labelOf(own, machine),
    isCollected: own.some(({ paper }) => paper),
    open: () => openTest(machine, id),
  }));
}

function labelOf(papers: readonly Summary[], { messages }: Machine): string {
  const [first] = papers;
  if (!first) return '';
  const count = first.paper ? messages.corrections.papers : messages.corrections.uncollected;
  const whose = first.isHosted ? first.class : first.players[0];
  return [first.startedOn, listTitle(first, messages), whose, count(papers.length)]
    .filter(Boolean)
    .join(', ');
}

function openTest(machine: Machine, id: string): Link {
  const saved = findGame(machine.folder, id);
  if (!saved || !isExam(saved.game)) throw new Problem({ code: 'testIsGone' });
  if (!saved.game.isCollected && gamesInPlay(machine.folder).includes(id))
    throw new Problem({ code: 'testIsLive' });
  const plan = resumedPlan({ ...saved, game: saved.game });
  // A correction is the teacher's own, even if their input is piped.
  return teachersLink(new ExamMatch(plan, servicesOf({ ...machine, records: true })));
}

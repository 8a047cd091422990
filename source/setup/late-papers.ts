import type { Correction, ExamAction, ExamSetup } from '../engine/exam.ts';
import { isExam } from '../engine/played.ts';
import { dayNumberOf, localDateOf } from '../progress/dates.ts';
import { playerKey, recordName } from '../progress/players.ts';
import { type Summary, wordsHashOf } from '../progress/summary.ts';
import { findGame } from '../storage/saved-games.ts';
import type { Machine } from './machine.ts';

/** After this many days, the same words are for a new class of the same name. */
const LATEST_DAY = 60;

/** A late paper is marked as its class was. In a second try, a word that was struck out counts again. */
export function correctionsCarriedOver(
  { folder, now }: Machine,
  record: readonly Summary[],
  setup: ExamSetup,
  className: string | undefined,
): ExamAction[] {
  const hash = wordsHashOf(setup);
  const firstDay = dayNumberOf(localDateOf(now())) - LATEST_DAY;
  const papers = record.filter(
    (game) =>
      game.isHosted &&
      game.wordsHash === hash &&
      playerKey(game.class ?? '') === playerKey(className ?? '') &&
      dayNumberOf(game.startedOn) >= firstDay,
  );
  const present = new Set(setup.players.map((name) => playerKey(recordName(name, className))));
  const isSecondTry = papers.some(
    ({ isBlank, players }) => !isBlank && present.has(playerKey(players[0] ?? '')),
  );
  const carried = new Map<string, Correction>();
  for (const id of new Set(papers.flatMap((paper) => paper.id ?? []))) {
    const earlier = findGame(folder, id)?.game;
    if (!earlier || !isExam(earlier)) continue;
    for (const correction of earlier.corrections) {
      if ('seat' in correction || (correction.type === 'strike' && isSecondTry)) continue;
      const entry = earlier.setup.entries[correction.word];
      const word = setup.entries.findIndex((own) => own.word === entry?.word && own.clue === entry.clue);
      const moved = { ...correction, word };
      if (word >= 0) carried.set(JSON.stringify(moved), moved);
    }
  }
  return Array.from(carried.values(), (correction) => ({ type: 'correct', correction }));
}

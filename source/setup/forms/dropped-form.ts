import { play } from '../../engine/game.ts';
import { isGame } from '../../engine/played.ts';
import { displayName } from '../../messages/names.ts';
import { cardKey } from '../../progress/deck.ts';
import { playerKey } from '../../progress/players.ts';
import { type DroppedWord, type Summary, writtenOf } from '../../progress/summary.ts';
import { findGame } from '../../storage/saved-games.ts';
import type { Form } from '../destination.ts';
import type { Machine } from '../machine.ts';
import { resumedPlan, servicesOf } from '../plans.ts';
import { choiceRow, typedIn } from './form.ts';

type Dropped = DroppedWord & { readonly id: string; readonly player: string; readonly key: string };

/** Lists the words that were dropped, the latest first, and brings the chosen one back. */
export function droppedForm(machine: Machine, history: readonly Summary[]): Form {
  const { messages } = machine;
  const { dropped: text, actions } = messages.forms;
  const all = history
    .toReversed()
    .flatMap(({ id = '', players: [player = ''], dropped = [] }) =>
      dropped.map((word): Dropped => ({ ...word, id, player, key: `${playerKey(player)} ${cardKey(word)}` })),
    );
  const labelOf = (word: Dropped): string =>
    text.choice({ word: writtenOf(word), clue: word.clue, player: displayName(word.player, messages) });
  const row = choiceRow('word', text.row, [...new Map(all.map((word) => [word.key, labelOf(word)]))]);
  return {
    title: text.title,
    action: actions.bringBack,
    initial: {},
    firstRow: row.options.length > 1 ? row.name : undefined,
    rows: () => [row],
    inspect: async () => ({ lines: [text.count(row.options.length)] }),
    async submit(values) {
      // Two computers' records may each have dropped the word.
      const chosen = all.filter(({ key }) => key === typedIn(row, values));
      for (const word of chosen) restore(machine, word);
      return {
        type: 'message',
        title: text.title,
        lines: chosen.slice(0, 1).map((word) => text.isBack(writtenOf(word))),
      };
    },
  };
}

/** This is one more step in the sitting where the word was dropped. It is saved even if the input is piped. */
function restore(machine: Machine, { id, round }: Dropped): void {
  const saved = findGame(machine.folder, id);
  if (!saved || !isGame(saved.game)) return;
  const action = { type: 'restore', round } as const;
  const recorder = servicesOf({ ...machine, records: true }).recorderFor(resumedPlan(saved));
  recorder?.add(action);
  recorder?.save(play(saved.game, action));
}

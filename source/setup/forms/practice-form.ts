import { plural } from '../../messages/phrasing.ts';
import type { Machine } from '../../storage/machine.ts';
import type { Destination } from '../destination.ts';
import { dueWords, nextCards, startPractice } from '../practice.ts';
import { ifGiven, roundsFrom } from '../values.ts';
import {
  aidRows,
  NAME_ROW,
  playOptionsFrom,
  RELAXED_ROW,
  rememberedPlayer,
  SOLVE_ROW,
} from './common-rows.ts';
import { type Form, settled, textRow } from './form.ts';

/** With nothing due there is nothing to set up, and this says so instead. */
export function practiceForm(machine: Machine): Destination {
  const due = dueWords(machine);
  if (!Array.isArray(due)) return due;
  const rounds = textRow('rounds', 'Rounds', 'How many words to play', `${nextCards(due).length}`);
  const rows = [rounds, NAME_ROW, RELAXED_ROW, SOLVE_ROW, ...aidRows(machine, 'solo')];
  const form: Form = {
    title: 'Practice',
    initial: rememberedPlayer(machine),
    rows: () => rows,
    inspect: async () => ({
      lines: [`${plural(due.length, 'word is', 'words are')} due. Win a word twice running to retire it.`],
    }),
    async submit(typed) {
      const values = settled(rows, typed);
      return startPractice(machine, {
        ...playOptionsFrom(values),
        rounds: ifGiven(values.rounds, roundsFrom),
      });
    },
  };
  return { type: 'form', form };
}

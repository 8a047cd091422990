import { plural } from '../../wording/phrasing.ts';
import type { Destination } from '../destination.ts';
import type { Host } from '../host.ts';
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
export function practiceForm(host: Host): Destination {
  const due = dueWords(host);
  if (!Array.isArray(due)) return due;
  const rounds = textRow('rounds', 'Rounds', 'How many words to play', `${nextCards(due).length}`);
  const rows = [rounds, NAME_ROW, RELAXED_ROW, SOLVE_ROW, ...aidRows(host, 'solo')];
  const form: Form = {
    title: 'Practice',
    initial: rememberedPlayer(host),
    rows: () => rows,
    inspect: async () => [
      `${plural(due.length, 'word is', 'words are')} due. Win a word twice running to retire it.`,
    ],
    async submit(typed) {
      const values = settled(rows, typed);
      return startPractice(host, { ...playOptionsFrom(values), rounds: ifGiven(values.rounds, roundsFrom) });
    },
  };
  return { type: 'form', form };
}

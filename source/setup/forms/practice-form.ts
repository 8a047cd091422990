import { standingLines } from '../../messages/learning.ts';
import { plural } from '../../messages/phrasing.ts';
import { localDateOf } from '../../progress/dates.ts';
import { readHistory } from '../../storage/history.ts';
import type { Machine } from '../../storage/machine.ts';
import { rememberChoices, rememberedChoices } from '../../storage/settings.ts';
import type { Destination } from '../destination.ts';
import { nameOffers } from '../players.ts';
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
import { findingsIn } from './file-choices.ts';
import { choiceRow, type Form, type Row, settled, textRow, type Values } from './form.ts';
import { hasList, ListSource, lastPractised } from './list-source.ts';

const SETTINGS = 'practice';
const SPELL_ROW = choiceRow('spell', 'Spell', 'Answer with the whole word', [
  ['on', 'On'],
  ['off', 'Off'],
]);

/**
 * The Practice page. Plain mode has two ways in, since scripts rely on its page for lost words: on the
 * numbers of its rows, and on being sent back to the menu when nothing is due.
 */
export function practiceForm(machine: Machine, wayIn: 'either' | 'lost-words' | 'list'): Destination {
  const history = readHistory(machine.folder);
  const due = wayIn === 'lost-words' ? dueWords(machine, undefined, history) : [];
  if (!Array.isArray(due)) return due;
  const source = new ListSource(machine, 'Words that you lost');
  const name: Row = { ...NAME_ROW, offers: nameOffers(machine), inspected: true };
  let size = 0;

  function rows(values: Values): Row[] {
    const rounds = textRow(
      'rounds',
      'Rounds',
      'How many words to play',
      size > 0 ? `${size}` : 'as many as due',
    );
    const aids = aidRows(machine, 'solo');
    const [words, ...ofFile] = source.rows(values);
    const chosen = [...(words ? [words] : []), ...(hasList(values) ? [] : [SPELL_ROW])];
    if (wayIn === 'lost-words') {
      const added = chosen.map((row) => ({ ...row, isListedLast: true }));
      return [rounds, name, RELAXED_ROW, SOLVE_ROW, ...aids, ...added, ...ofFile];
    }
    const solve = hasList(values) || values.spell !== 'off' ? [] : [SOLVE_ROW];
    return [name, ...chosen, ...ofFile, rounds, { ...RELAXED_ROW, isRare: true }, ...solve, ...aids];
  }

  const last = lastPractised(history, wayIn === 'list');
  const remembered = { ...rememberedPlayer(machine), ...rememberedChoices(machine.folder, SETTINGS) };
  const first = { ...source.remembered, ...remembered };
  const form: Form = {
    title: 'Practice',
    initial: {
      either: { ...first, ...last },
      list: { ...first, words: 'file', ...last },
      'lost-words': { ...first, ...rememberedPlayer(machine), words: '' },
    }[wayIn],
    rows,
    waitText: (values) => source.waitText(values),
    async inspect(values) {
      size = 0;
      if (values.words === 'file' && !values.file) return { lines: ['Choose a file, or other words.'] };
      if (!hasList(values)) {
        const own = dueWords(machine, values.player1, history);
        if (!Array.isArray(own)) return { lines: [...own.lines, 'To learn a list, choose it under Words.'] };
        size = nextCards(own).length;
        const count = plural(own.length, 'word is', 'words are');
        return { lines: [`${count} due. Win a word twice running to retire it.`] };
      }
      const list = await source.list(values);
      const { nextSitting } = await import('../learning.ts');
      const { entries, standing } = nextSitting(machine, { ...list, names: [values.player1 ?? ''] }, history);
      size = entries.length;
      const { lines: [, ...notes] = [], ...findings } = list.file ? findingsIn(list.file) : {};
      return { ...findings, lines: [...standingLines(standing, localDateOf(machine.now())), ...notes] };
    },
    async submit(typed) {
      const { file, ...list } = await source.list(typed);
      const values = settled(rows(typed), typed);
      const start = await startPractice(machine, {
        ...playOptionsFrom(values),
        ...list,
        // The form has shown the notes already.
        file: file && { ...file, notes: [] },
        rounds: ifGiven(values.rounds, roundsFrom),
      });
      if (machine.records)
        rememberChoices(machine.folder, SETTINGS, { ...source.remember(typed, file), rounds: '' });
      return start;
    },
  };
  return { type: 'form', form };
}

import { standingLines } from '../../messages/learning.ts';
import { plural } from '../../messages/phrasing.ts';
import { localDateOf } from '../../progress/dates.ts';
import { gamesOf, type Summary } from '../../progress/summary.ts';
import { readHistory } from '../../storage/history.ts';
import { rememberedChoices } from '../../storage/settings.ts';
import type { Form } from '../destination.ts';
import { nextSitting } from '../learning.ts';
import type { Machine } from '../machine.ts';
import { defaultName, playerNamed } from '../players.ts';
import { dueWords, nextLostWords } from '../practice.ts';
import { type Request, requestFrom } from '../request.ts';
import { choiceRow, type Row, textRow, type Values } from './form.ts';
import type { Starter } from './game-form.ts';
import { givenBy, nameRow, optionRows, rememberedPlayer } from './option-rows.ts';
import { WordSource } from './word-source.ts';

const SHOW_ROW = choiceRow('tests', 'Kind', 'How practice is going, or marks', [
  ['off', 'Progress, word by word'],
  ['on', 'The marks of tests'],
]);
const WHERE_ROW = choiceRow('csv', 'Where', 'A file is saved in the current folder', [
  ['off', 'On the screen'],
  ['on', 'In a spreadsheet file'],
]);

export function practiceForm(machine: Machine, start: Starter): Form {
  const history = readHistory(machine);
  const source = new WordSource(machine, 'practice', 'Words that you lost');
  const name: Row = { ...nameRow(machine), inspected: true };
  let size = 0;

  function rows(values: Values): Row[] {
    const rounds = textRow(
      'rounds',
      'Rounds',
      'How many words to play',
      size > 0 ? `${size}` : 'as many as due',
    );
    const byLetters = !source.hasList(values) && values.spell === 'off' ? undefined : false;
    const options = optionRows(machine, 'practice', {
      clues: false,
      solve: byLetters,
      relaxed: byLetters,
      review: byLetters,
      hints: byLetters,
      spell: !source.hasList(values) && { usual: 'on' },
      speak: byLetters === false && { usual: source.wantsVoice ? 'on' : 'off' },
      new: source.hasList(values) && {},
    });
    return [name, ...source.rows(values), rounds, ...options];
  }

  const last = lastPractised(history.filter(({ isHosted }) => !isHosted));
  const remembered = source.initial({
    ...rememberedPlayer(machine),
    ...rememberedChoices(machine.folder, 'practice'),
  });
  const player1 = last?.players[0] === defaultName(0) ? '' : (last?.players[0] ?? '');
  return {
    title: 'Practice',
    initial: last ? { ...remembered, player1, ...source.valuesFor(last, last.language) } : remembered,
    rows,
    follow(row, values) {
      const own =
        row.name === name.name &&
        lastPractised(gamesOf(history, playerNamed(values.player1) ?? defaultName(0)));
      return own ? { ...values, ...source.valuesFor(own, own.language) } : values;
    },
    waitText: (values) => source.waitText(values),
    async inspect(values) {
      size = 0;
      if (!source.hasList(values)) {
        const due = dueWords(machine, values.player1, history);
        if (!Array.isArray(due)) return { lines: [...due.lines, 'To learn a list, choose it under Words.'] };
        size = nextLostWords(due).length;
        return {
          lines: [
            `${plural(due.length, 'word is', 'words are')} due. Win a word twice running to retire it.`,
          ],
        };
      }
      const findings = await source.inspect(values, 'practice');
      const list = await source.list(values, 'practice');
      if (!list) return findings;
      const { entries, standing } = nextSitting(
        machine,
        { command: 'practice', player: [values.player1 ?? ''] },
        list,
        history,
      );
      size = entries.length;
      return {
        ...findings,
        lines: [...standingLines(standing, localDateOf(machine.now())), ...findings.lines.slice(1)],
      };
    },
    async submit(values) {
      const list = await source.read(values);
      const destination = await start(requestIn(machine, 'practice', source, rows(values), values), list);
      source.remember({ ...values, rounds: '' });
      // The page has just said all that the welcome would.
      return destination.type === 'game' && machine.frontEnd !== 'plain'
        ? { ...destination, welcome: undefined }
        : destination;
    },
  };
}

/** Chooses what the report is on, beginning with the list that was practised or tested last. */
export function reportForm(machine: Machine, start: Starter): Form {
  const last = readHistory(machine).findLast(({ file, pack }) => file ?? pack);
  const source = new WordSource(machine, 'report', 'Any list');
  const name = { ...nameRow(machine), about: 'Type a name for one player', placeholder: 'Everyone' };
  const rows = (values: Values): Row[] => [
    SHOW_ROW,
    WHERE_ROW,
    ...source.rows(values).filter(({ isRare }) => !isRare),
    name,
  ];
  const tests = last?.mode === 'test' ? 'on' : 'off';
  return {
    title: 'Report',
    verb: 'Show',
    initial: { ...source.initial({ tests }), ...(last && source.valuesFor(last, last.language)) },
    rows,
    waitText: (values) => source.waitText(values),
    inspect: (values) => source.inspect(values, 'report'),
    async submit(values) {
      const list = await source.read(values);
      return start(requestIn(machine, 'report', source, rows(values), values), list);
    },
  };
}

function requestIn(
  { root }: Machine,
  command: 'practice' | 'report',
  source: WordSource,
  rows: Row[],
  values: Values,
): Request {
  const given = { ...givenBy(rows, values), ...source.given(values) };
  return requestFrom(command, source.hasList(values) ? source.withWholeList(given) : given, root);
}

/** Even one that was begun from the command line. */
function lastPractised(history: readonly Summary[]): Summary | undefined {
  return history.findLast(({ kind }) => kind === 'practice');
}

import { isSpelling } from '../../engine/rules.ts';
import { readHistory } from '../../storage/history.ts';
import type { Form } from '../destination.ts';
import type { Machine } from '../machine.ts';
import { classesIn } from '../players.ts';
import type { Request } from '../request.ts';
import { droppedForm } from './dropped-form.ts';
import { type Field, fieldsOf, requestIn, type Start } from './field.ts';
import { choiceRow, typedIn, type Values } from './form.ts';
import { isLanguageRow } from './language-rows.ts';
import { optionField } from './option-fields.ts';
import { classField, nameField } from './player-fields.ts';
import { optionsOfGame, WordsField } from './words-field.ts';

/** It begins with `current`, or else with the list that was played last. */
export function reportForm(machine: Machine, start: Start, current?: Request): Form {
  const { forms, menu } = machine.messages;
  const { kind, where, name } = forms.report;
  const words = new WordsField(machine, 'report', { noList: forms.words.anyList });
  const history = readHistory(machine);
  const hasClasses = classesIn(history).length > 0;
  const kinds = Object.entries(kind.choices);
  if (history.some(({ dropped }) => dropped)) kinds.push(['dropped', forms.report.dropped]);
  const kindRow = { ...choiceRow('tests', kind, kinds), inspected: true };
  const isDropped = (values: Values): boolean => typedIn(kindRow, values) === 'dropped';
  const usualWordRows: Field = {
    rows: (values) => words.rows(values).filter(({ isRare, name }) => !isRare && !isLanguageRow(name)),
    read: (values, before) => words.read(values, before),
    write: (options) => words.write(options),
  };
  const fields = fieldsOf(
    optionField(machine, () => [kindRow, choiceRow('csv', where, Object.entries(where.choices))]),
    usualWordRows,
    classField(machine, () => ({ ...forms.report.class, isRare: !hasClasses })),
    nameField(machine, name),
  );
  const last = history.findLast(
    ({ mode, file, pack, isPart }) => isSpelling(mode) && !isPart && (file ?? pack),
  );
  const suggested = last && {
    ...optionsOfGame(last),
    player: undefined,
    class: last.class,
    tests: last.mode === 'test',
  };
  return {
    title: menu.items.report.label,
    action: forms.actions.show,
    initial: {
      ...fields.write(current ?? suggested ?? {}, words.initial({})),
      ...(!current && suggested && words.reopen(suggested)),
    },
    rows: (values) => (isDropped(values) ? [kindRow] : fields.rows(values)),
    waitText: (values) => words.waitText(values),
    inspect: async (values) => (isDropped(values) ? { lines: [] } : words.inspect(values)),
    async submit(values) {
      if (isDropped(values)) return { type: 'form', form: droppedForm(machine, history) };
      const list = await words.ownList(values);
      return start(requestIn('report', fields, values, current), list);
    },
  };
}

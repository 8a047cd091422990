import { standingLines } from '../../messages/learning.ts';
import { localDateOf } from '../../progress/dates.ts';
import { gamesOf, type Summary } from '../../progress/summary.ts';
import { readHistory } from '../../storage/history.ts';
import { rememberedChoices } from '../../storage/settings.ts';
import type { Form } from '../destination.ts';
import { nextSitting } from '../learning.ts';
import type { Machine } from '../machine.ts';
import { classesIn, defaultName, playerNamed } from '../players.ts';
import { dueWords, nextLostWords } from '../practice.ts';
import type { Options, Request } from '../request.ts';
import { type Field, fieldsOf, requestIn, type Start, when } from './field.ts';
import { choiceRow, type Findings, type Row, textRow, type Values } from './form.ts';
import { onOff, optionField, optionRows } from './option-fields.ts';
import { classField, nameField, rememberedPlayer } from './player-fields.ts';
import { optionsOfGame, WordsField } from './words-field.ts';

/** It begins with `current`, or else with the player and the list that were practised last. */
export function practiceForm(machine: Machine, start: Start, current?: Request): Form {
  const { messages } = machine;
  const { forms, learning } = messages;
  const history = readHistory(machine);
  const name = nameField(machine, { inspected: true });
  const words = new WordsField(machine, 'practice', { noList: forms.words.lostWords });
  let size = 0;

  const isByLetters = (values: Values): boolean => !words.hasList(values) && values.spell === 'off';

  function ruleRows(values: Values): Row[] {
    const hasList = words.hasList(values);
    const forLetters = isByLetters(values) && {};
    const placeholder = size > 0 ? `${size}` : forms.asManyAsDue;
    return [
      textRow('rounds', { ...forms.limit, placeholder }),
      ...optionRows(machine, 'practice', {
        clues: false,
        solve: forLetters,
        relaxed: forLetters,
        review: forLetters,
        hints: forLetters,
        spell: !hasList && { usual: 'on' },
        new: hasList && {},
      }),
    ];
  }
  const rules = optionField(machine, ruleRows);
  const fields = fieldsOf(
    name,
    words,
    {
      ...rules,
      write(options, values) {
        // Spell decides which of the other rows there are, and a word that is spoken is always spelt.
        const spell = onOff(options.spell || options.speak);
        return { ...rules.write(options, { ...values, spell }), spell };
      },
    },
    when((values) => !isByLetters(values), words.speakField),
  );

  function initial(): Values {
    const own = { ...rememberedPlayer(machine), ...rememberedChoices(machine.folder, 'practice') };
    const remembered = words.initial(own);
    if (current) return fields.write(current, remembered);
    const last = lastPractised(history.filter(({ isHosted }) => !isHosted));
    return last ? { ...remembered, ...name.write(last, remembered), ...words.reopen(last) } : remembered;
  }

  function inspectLostWords(values: Values): Findings {
    const due = dueWords(machine, values.player1, history);
    if (!Array.isArray(due)) return { lines: [...due.lines, learning.chooseAList] };
    size = nextLostWords(due).length;
    return { lines: [learning.lostWordsDue(due.length)] };
  }

  return {
    title: messages.menu.items.practice.label,
    action: forms.actions.start,
    initial: initial(),
    rows: fields.rows,
    follow(row, values) {
      if (row.name !== 'player1') return values;
      const last = lastPractised(gamesOf(history, playerNamed(values.player1) ?? defaultName(0)));
      return last ? { ...values, ...words.reopen(last) } : values;
    },
    waitText: (values) => words.waitText(values),
    async inspect(values) {
      size = 0;
      if (!words.hasList(values)) return inspectLostWords(values);
      const findings = await words.inspect(values);
      const list = await words.list(values);
      if (!list) return findings;
      const sitting = nextSitting(machine, { command: 'practice', ...name.read(values) }, list, history);
      size = sitting.entries.length;
      // The standing takes the place of the first line, which only counts the words.
      const standing = standingLines(sitting.standing, localDateOf(machine.now()), messages);
      return { ...findings, lines: [...standing, ...findings.lines.slice(1)] };
    },
    async submit(values) {
      const list = await words.ownList(values);
      const request = requestIn('practice', fields, values, current);
      const destination = await start(request, list);
      words.remember({ ...values, rounds: '' }, request);
      // The page has just said all that the welcome would.
      const isWelcomed = destination.type === 'game' && machine.frontEnd !== 'plain';
      return isWelcomed ? { ...destination, welcome: undefined } : destination;
    },
  };
}

/** It begins with `current`, or else with the list that was played last. */
export function reportForm(machine: Machine, start: Start, current?: Request): Form {
  const { forms, menu } = machine.messages;
  const { kind, where, name } = forms.report;
  const words = new WordsField(machine, 'report', { noList: forms.words.anyList });
  const history = readHistory(machine);
  const hasClasses = classesIn(history).length > 0;
  const usualWordRows: Field = {
    rows: (values) => words.rows(values).filter(({ isRare }) => !isRare),
    read: (values, before) => words.read(values, before),
    write: (options) => words.write(options),
  };
  const fields = fieldsOf(
    optionField(machine, () => [
      choiceRow('tests', kind, Object.entries(kind.choices)),
      choiceRow('csv', where, Object.entries(where.choices)),
    ]),
    usualWordRows,
    classField(machine, () => ({ ...forms.report.class, isRare: !hasClasses })),
    nameField(machine, name),
  );
  const last = history.findLast(({ file, pack }) => file ?? pack);
  const suggested = last && {
    ...optionsOfGame(last),
    player: undefined,
    class: last.class,
    tests: last.mode === 'test',
  };
  return {
    title: menu.items.report.label,
    action: forms.actions.show,
    initial: fields.write(current ?? suggested ?? {}, words.initial({})),
    rows: fields.rows,
    waitText: (values) => words.waitText(values),
    inspect: (values) => words.inspect(values),
    async submit(values) {
      const list = await words.ownList(values);
      return start(requestIn('report', fields, values, current), list);
    },
  };
}

/** This counts a practice that was begun from the command line too. */
function lastPractised(history: readonly Summary[]): Options | undefined {
  const last = history.findLast(({ kind }) => kind === 'practice');
  return last && optionsOfGame(last);
}

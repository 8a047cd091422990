import { dueLines, standingLines } from '../../messages/learning.ts';
import { localDateOf } from '../../progress/dates.ts';
import { gamesOf, type Summary } from '../../progress/summary.ts';
import { readHistory } from '../../storage/history.ts';
import { rememberedChoices } from '../../storage/settings.ts';
import type { Form } from '../destination.ts';
import { type Due, dueFor } from '../due.ts';
import { nextSitting } from '../learning.ts';
import type { Machine } from '../machine.ts';
import { defaultName, playerNamed } from '../players.ts';
import { dueWords, nextLostWords } from '../practice.ts';
import type { Options, Request } from '../request.ts';
import { fieldsOf, requestIn, type Start, when } from './field.ts';
import { type Findings, type Row, textRow, type Values } from './form.ts';
import { onOff, optionField, optionRows } from './option-fields.ts';
import { nameField, practisingPlayer, rememberedPlayer } from './player-fields.ts';
import { optionsOfGame, WordsField } from './words-field.ts';

/** It begins with `current`, or else with the last player's due words, their last list, or a list to type. */
export async function practiceForm(machine: Machine, start: Start, current?: Request): Promise<Form> {
  const { messages } = machine;
  const { forms, learning } = messages;
  const history = readHistory(machine);
  const name = nameField(machine, { inspected: true });
  const words = new WordsField(machine, 'practice', { noList: forms.words.lostWords });
  let size = 0;

  const isLostWords = (values: Values): boolean => !words.hasList(values) && !words.isDue(values);
  const isByLetters = (values: Values): boolean => isLostWords(values) && values.spell === 'off';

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
        spell: isLostWords(values) && { usual: 'on' },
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

  // What is due is worked out once for each name.
  const dues = new Map<string, Due>();
  async function dueOf({ player1 = '' }: Values): Promise<Due> {
    const due = dues.get(player1) ?? (await dueFor(machine, player1, history));
    dues.set(player1, due);
    return due;
  }

  function lastListOf({ player1 }: Values): Values | undefined {
    const last = lastList(gamesOf(history, playerNamed(player1) ?? defaultName(0)));
    return last && words.reopen(last);
  }

  async function initial(): Promise<Values> {
    const own = { ...rememberedPlayer(machine), ...rememberedChoices(machine.folder, 'practice') };
    if (current) return fields.write(current, words.initial(own));
    const values = { ...words.initial(own), player1: practisingPlayer(machine, history) };
    const hasDue = (await dueOf(values)).cards.length > 0;
    const list = lastListOf(values) ?? (words.hasList(values) ? {} : words.typedList());
    return { ...values, ...list, ...(hasDue && words.write({ due: true })) };
  }

  async function inspectDue(values: Values): Promise<Findings> {
    const { cards, next } = await dueOf(values);
    size = cards.length;
    const lines = dueLines(size, next, localDateOf(machine.now()), messages);
    return { lines: size > 0 ? lines : [...lines, learning.chooseAList] };
  }

  async function inspectLostWords(values: Values): Promise<Findings> {
    const due = await dueWords(machine, values.player1, history);
    if (!Array.isArray(due)) return { lines: [...due.lines, learning.chooseAList] };
    size = nextLostWords(due).length;
    return { lines: [learning.lostWordsDue(due.length)] };
  }

  const first = await initial();
  return {
    title: messages.menu.items.practice.label,
    action: forms.actions.start,
    initial: first,
    firstRow: fields.rows(first).find((row) => row.kind === 'lines' && !first[row.name])?.name,
    rows: fields.rows,
    follow(row, values) {
      if (row.name !== 'player1') return values;
      // Another player's page stays on what is due, and otherwise goes to their own last list.
      return words.isDue(values) ? values : { ...values, ...lastListOf(values) };
    },
    waitText: (values) => words.waitText(values),
    async inspect(values) {
      size = 0;
      if (words.isDue(values)) return inspectDue(values);
      if (isLostWords(values)) return inspectLostWords(values);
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

/** This counts a practice that was begun from the command line too. */
function lastList(games: readonly Summary[]): Options | undefined {
  const last = games.findLast(
    ({ kind, file, pack, isPart }) => kind === 'practice' && !isPart && (file ?? pack),
  );
  return last && optionsOfGame(last);
}

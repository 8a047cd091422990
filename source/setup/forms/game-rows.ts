import type { Mode } from '../../engine/rules.ts';
import { capitalised, numeral, plural } from '../../messages/phrasing.ts';
import { LEVELS } from '../../solver/levels.ts';
import { type GameOptions, USUAL_ROUNDS } from '../draw.ts';
import { defaultName } from '../players.ts';
import { roundsFrom } from '../values.ts';
import { NAME_ROW } from './common-rows.ts';
import { choiceRow, type Row, textRow, type Values } from './form.ts';

export function playerRows(mode: Mode, values: Values): Row[] {
  if (mode === 'solo') return [NAME_ROW];
  const nameRow = (seat: number): Row =>
    textRow(`player${seat + 1}`, defaultName(seat), 'Type a name', defaultName(seat));
  const opponent = choiceRow('opponent', 'Opponent', 'A person here, or the computer', [
    ['person', 'A person'],
    ...LEVELS.map((level): [string, string] => [level, `Computer, ${level}`]),
  ]);
  return LEVELS.some((level) => level === values.opponent)
    ? [opponent, nameRow(0)]
    : [opponent, nameRow(0), nameRow(1)];
}

export function wordRows(mode: Mode, packs: readonly string[], values: Values): Row[] {
  const words = choiceRow('words', 'Words', 'Built in, on a theme, or your own', [
    ['built-in', 'Built-in words'],
    ['file', 'Your own file'],
    ...packs.map((pack): [string, string] => [pack, `${capitalised(pack)} pack`]),
    // A duel's built-in words are the whole list already.
    ...(mode === 'solo' ? [['all', 'Long words too'] as [string, string]] : []),
  ]);
  const file: Row = {
    ...textRow('file', 'File', 'Type the path of a word list', 'type a path'),
    kind: 'path',
    required: true,
  };
  return (values.words === 'file' ? [words, file] : [words]).map((row) => ({ ...row, inspected: true }));
}

/** `fileSize` is how many words the file holds, once it has been read. */
export function roundRows(mode: Mode, values: Values, fileSize: number | undefined): Row[] {
  const isOrdered = mode === 'duel' && values.words === 'file';
  const all = fileSize === undefined ? 'All' : `All ${numeral(fileSize)}`;
  const usual = USUAL_ROUNDS[mode];
  const others = [1, 3, 5, 10].filter((count) => count !== usual);
  const options: [string, string][] = isOrdered
    ? [
        ['usual', `${all}, in order`],
        ['sample', `${usual} at random`],
        ['shuffled', `${all}, shuffled`],
      ]
    : [
        ['usual', plural(usual, 'word')],
        ...others.map((count): [string, string] => [`${count}`, plural(count, 'word')]),
      ];
  const rounds = choiceRow('rounds', 'Rounds', 'One word is one round', [
    ...options,
    ['other', 'Another number'],
  ]);
  if (values.rounds !== 'other') return [rounds];
  const count = textRow('count', 'How many', 'Type a number of rounds', `${usual}`);
  const order = choiceRow('order', 'Order', 'The first words, or any of them', [
    ['file', 'As in the file'],
    ['random', 'At random'],
  ]);
  return isOrdered ? [rounds, count, order] : [rounds, count];
}

export function roundOptionsFrom(
  mode: Mode,
  { rounds = 'usual', count, order }: Values,
): Pick<GameOptions, 'rounds' | 'shuffle'> {
  if (rounds === 'usual') return {};
  if (rounds === 'shuffled') return { shuffle: true };
  if (rounds === 'sample') return { rounds: USUAL_ROUNDS.duel, shuffle: true };
  const typed = count || `${USUAL_ROUNDS[mode]}`;
  return {
    rounds: roundsFrom(rounds === 'other' ? typed : rounds),
    shuffle: order === 'random' || undefined,
  };
}

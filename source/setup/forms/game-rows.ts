import { MOST_SEATS, type Mode } from '../../engine/rules.ts';
import { numeral, plural } from '../../messages/phrasing.ts';
import { LEVELS, type Level } from '../../solver/levels.ts';
import { type GameOptions, USUAL_ROUNDS } from '../draw.ts';
import { defaultName } from '../players.ts';
import { roundsFrom } from '../values.ts';
import { choiceRow, chosenOption, type Row, textRow, type Values } from './form.ts';

const OPPONENT_ROW = choiceRow('opponent', 'Opponent', 'A person here, or the computer', [
  ['person', 'A person'],
  ...LEVELS.map((level): [string, string] => [level, `Computer, ${level}`]),
]);
const SEATS_ROW = choiceRow(
  'seats',
  'Players',
  'How many players or teams in all',
  Array.from({ length: MOST_SEATS - 1 }, (_, index) => [`${index + 2}`, `${index + 2}`]),
);

export function computerFrom({ opponent }: Values): Level | undefined {
  return LEVELS.find((level) => level === opponent);
}

export function seatsFrom(values: Values): number {
  return Number(chosenOption(SEATS_ROW, values).value);
}

export function duellistRows(values: Values): Row[] {
  const people = seatsFrom(values) - (computerFrom(values) ? 1 : 0);
  const names = Array.from({ length: people }, (_, seat) => ({
    ...textRow(`player${seat + 1}`, defaultName(seat), 'Type a name', defaultName(seat)),
    isListedLast: seat >= 2,
  }));
  return [OPPONENT_ROW, { ...SEATS_ROW, isListedLast: true }, ...names];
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

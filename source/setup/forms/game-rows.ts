import { MOST_SEATS, type Mode } from '../../engine/rules.ts';
import { numeral, plural } from '../../messages/phrasing.ts';
import { LEVELS, type Level } from '../../solver/levels.ts';
import { type GameOptions, USUAL_ROUNDS } from '../draw.ts';
import { type HostOptions, portFrom, USUAL_PORT } from '../hosting.ts';
import { defaultName } from '../players.ts';
import { ifGiven, roundsFrom } from '../values.ts';
import { choiceRow, chosenOption, type Row, type TextRow, textRow, type Values } from './form.ts';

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

const HOSTING_ROW = choiceRow('hosting', 'Network', 'Let friends join with ssh', [
  ['off', 'Off, one keyboard'],
  ['play', 'Host and play'],
  ['watch', 'Host and watch'],
]);
const PORT_ROW = textRow('port', 'Port', 'Where to listen; 0 takes any free one', `${USUAL_PORT}`);

export function computerFrom({ opponent }: Values): Level | undefined {
  return LEVELS.find((level) => level === opponent);
}

export function seatsFrom(values: Values): number {
  return Number(chosenOption(SEATS_ROW, values).value);
}

export function duellistRows(values: Values, offers: TextRow['offers']): Row[] {
  const atOneKeyboard = seatsFrom(values) - (computerFrom(values) ? 1 : 0);
  // Guests give their own names.
  const people = isHosted(values) ? Number(values.hosting === 'play') : atOneKeyboard;
  const names = Array.from({ length: people }, (_, seat) => ({
    ...textRow(`player${seat + 1}`, defaultName(seat), 'Type a name', defaultName(seat)),
    offers,
    isListedLast: seat >= 2,
  }));
  return [OPPONENT_ROW, { ...SEATS_ROW, isListedLast: true }, ...names];
}

export function hostingRows(values: Values): Row[] {
  const rows = isHosted(values) ? [HOSTING_ROW, PORT_ROW] : [HOSTING_ROW];
  return rows.map((row) => ({ ...row, isListedLast: true }));
}

/** Gives nothing for a game at one keyboard. */
export function hostOptionsFrom(values: Values): HostOptions | undefined {
  if (!isHosted(values)) return undefined;
  const port = ifGiven(values.port, portFrom) ?? USUAL_PORT;
  return { port, seats: seatsFrom(values), watches: values.hosting === 'watch' };
}

function isHosted(values: Values): boolean {
  return chosenOption(HOSTING_ROW, values).value !== 'off';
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

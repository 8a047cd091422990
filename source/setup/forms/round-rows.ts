import { numeral, plural } from '../../messages/phrasing.ts';
import type { Given } from '../request.ts';
import { choiceRow, type Row, settled, textRow, type Values } from './form.ts';

export type Rounds = {
  /** With none, a game takes all the words. */
  readonly usual?: number;
  /** How many words there are, once they have been read. */
  readonly size?: number;
  /** Nobody means to take all of these, so a few are drawn unless the player says otherwise. */
  readonly isSampled?: boolean;
};

const SAMPLE = 5;
const COUNTS = [1, 3, 5, 10];
/** A list of up to this many, such as a week's, can be played whole with one choice. */
const SHORT_LIST = 50;

export function roundRows({ usual, size, isSampled }: Rounds, values: Values): Row[] {
  const all = size === undefined ? 'All' : `All ${numeral(size)}`;
  const options: [string, string][] =
    usual === undefined
      ? [
          ['usual', `${all}, in order`],
          ['shuffled', `${all}, shuffled`],
          ['sample', `${SAMPLE} at random`],
        ]
      : countOptions(usual, size);
  const rounds = {
    ...choiceRow('rounds', 'Rounds', 'One word is one round', [...options, ['other', 'Another number']]),
    usual: isSampled ? 'sample' : 'usual',
  };
  if (values.rounds !== 'other') return [rounds];
  const count = {
    ...textRow('count', 'How many', 'Type a number of rounds', `${usual ?? SAMPLE}`),
    required: true,
  };
  const order = choiceRow('order', 'Order', 'The first words, or any of them', [
    ['file', 'As in the list'],
    ['random', 'At random'],
  ]);
  return usual === undefined ? [rounds, count, order] : [rounds, count];
}

/** A short list has no more rounds than words. */
function countOptions(usual: number, size = Number.POSITIVE_INFINITY): [string, string][] {
  const counts = new Set(
    [...COUNTS, ...(size <= SHORT_LIST ? [size] : [])].map((count) => Math.min(count, size)),
  );
  return [...counts].map((count) => [
    count === Math.min(usual, size) ? 'usual' : `${count}`,
    `${count === size && size > 1 ? 'All ' : ''}${plural(count, 'word')}`,
  ]);
}

export function roundsGiven(shape: Rounds, values: Values): Given {
  const { rounds = 'usual', count, order } = settled(roundRows(shape, values), values);
  const number =
    { usual: '', shuffled: '', sample: `${SAMPLE}`, other: count || `${shape.usual ?? SAMPLE}` }[rounds] ??
    rounds;
  const isShuffled = rounds === 'shuffled' || rounds === 'sample' || order === 'random';
  return { rounds: number ? [number] : [], shuffle: isShuffled ? ['on'] : [] };
}

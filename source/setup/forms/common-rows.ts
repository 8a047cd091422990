import type { Mode } from '../../engine/rules.ts';
import { houseRules, type PlayOptions } from '../../match/plan.ts';
import type { Machine } from '../../storage/machine.ts';
import { rememberedChoices } from '../../storage/settings.ts';
import { defaultName } from '../players.ts';
import { choiceRow, type Row, textRow, type Values } from './form.ts';

function switchRow(name: string, label: string, about: string): Row {
  return choiceRow(name, label, about, [
    ['off', 'Off'],
    ['on', 'On'],
  ]);
}

export const CLUES_ROW = switchRow('clues', 'Clues', "Show each word's clue from the start");
export const RELAXED_ROW = switchRow('relaxed', 'Relaxed', 'Only misses use up guesses');
export const SOLVE_ROW = { ...switchRow('solve', 'Solve', 'Allow a try at the whole word'), isRare: true };
export const ALTERNATE_ROW = {
  ...switchRow('alternate', 'Alternate', 'The turn passes after a hit too'),
  isListedLast: true,
};
export const LANGUAGE_ROW = {
  ...textRow('language', 'Language', 'Whose alphabet to use: es, sv, tr…', 'any'),
  isRare: true,
};
export const NAME_ROW = textRow('player1', 'Name', 'Type your name', defaultName(0));

/** The full screen has keys for these instead. */
export function aidRows({ frontEnd }: Machine, mode: Mode): Row[] {
  const hints = switchRow('hints', 'Hints', 'Whether the entry ? gives a hint');
  const review = switchRow('review', 'Review', 'Go over the guesses after each word');
  if (frontEnd !== 'plain') return [];
  return mode === 'solo' ? [hints, review] : [review];
}

/** Every kind of Guess Master starts from the name and aids last chosen for it. */
export function rememberedPlayer(machine: Machine): Values {
  const { player1 = '', hints = 'off', review = 'off' } = rememberedChoices(machine.folder, 'solo');
  return { player1, hints, review };
}

/** Takes settled values, in which the names are in the order of their rows. */
export function playOptionsFrom(values: Values): PlayOptions {
  const isOn = (name: string): boolean => values[name] === 'on';
  return {
    names: Object.entries(values).flatMap(([name, text]) => (/^player\d$/.test(name) ? text : [])),
    rules: houseRules(isOn),
    hints: isOn('hints') || undefined,
    review: isOn('review') || undefined,
  };
}

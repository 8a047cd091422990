import { rememberChoices, rememberedChoices } from '../../storage/settings.ts';
import type { Machine } from '../machine.ts';
import { appliesTo, OPTION_ROWS, OPTIONS, type OptionName, type Use } from '../options.ts';
import { defaultName, nameOffers } from '../players.ts';
import type { Given } from '../request.ts';
import { type ChoiceRow, choiceRow, type Row, settled, type TextRow, textRow, type Values } from './form.ts';

/** What a page does differently with an option's row. `false` leaves it out. */
type Changes = { readonly [Name in OptionName]?: false | { usual?: string; placeholder?: string } };

export function switchRow(name: string, label: string, about: string): ChoiceRow {
  return choiceRow(name, label, about, [
    ['off', 'Off'],
    ['on', 'On'],
  ]);
}

/** A row for each option of the table that has a label and goes with this game. */
export function optionRows({ frontEnd }: Machine, use: Use, changes: Changes = {}): Row[] {
  return OPTION_ROWS.flatMap(([name, option]): Row | [] => {
    const { label, about, value, placeholder = '', isRare, isPlainOnly } = option;
    const change = changes[name] ?? {};
    if (!label || !change || !appliesTo(use, option) || (isPlainOnly && frontEnd !== 'plain')) return [];
    return {
      ...(value ? textRow(name, label, about, placeholder) : switchRow(name, label, about)),
      isRare,
      ...change,
    };
  });
}

export function nameRow(machine: Machine): TextRow {
  return { ...textRow('player1', 'Name', 'Type your name', defaultName(0)), offers: nameOffers(machine) };
}

/** What the rows on offer say of the options that they are named for. The names are in the order of their rows. */
export function givenBy(rows: readonly Row[], values: Values): Given {
  const texts = Object.entries(settled(rows, values));
  const options = texts.filter(([name, text]) => name in OPTIONS && text !== '' && text !== 'off');
  const player = texts.flatMap(([name, text]) => (/^player\d$/.test(name) ? text : []));
  return { ...Object.fromEntries(options.map(([name, text]) => [name, [text]])), player };
}

/** Every kind of Guess Master starts from the name and aids last chosen for it. */
export function rememberedPlayer(machine: Machine): Values {
  const { player1 = '', hints = 'off', review = 'off' } = rememberedChoices(machine.folder, 'solo');
  return { player1, hints, review };
}

export function rememberPlayer({ folder, records }: Machine, player1: string): void {
  if (records) rememberChoices(folder, 'solo', { ...rememberedChoices(folder, 'solo'), player1 });
}

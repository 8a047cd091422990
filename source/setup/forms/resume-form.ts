import { printable } from '../../engine/text.ts';
import type { Messages } from '../../messages/catalog.ts';
import { localDateOf } from '../../progress/dates.ts';
import type { Destination, Form } from '../destination.ts';
import type { FoundRoom } from '../found-rooms.ts';
import { HOSTED_GAMES } from '../values.ts';
import { type ChoiceRow, chosenOption } from './form.ts';

export type Resumable = { readonly label: string; open(): Promise<Destination> };

const MODES = { duel: 'duel', race: 'race', practice: 'spell', test: 'class-test' } as const;

/** Asks which of several rooms to open again. The latest comes first. */
export function resumeForm(choices: readonly Resumable[], { forms, menu }: Messages): Form {
  const options = choices.map(({ label }, place) => ({ value: `${place}`, label }));
  const row: ChoiceRow = { kind: 'choice', name: 'room', ...forms.resume.room, options };
  return {
    title: menu.items.host.label,
    action: forms.actions.openRoom,
    initial: {},
    rows: () => [row],
    inspect: async () => ({ lines: [forms.resume.several(choices.length)] }),
    submit: async (values) => choices[Number(chosenOption(row, values).value)]?.open() ?? { type: 'menu' },
  };
}

export function roomLabel({ room, time }: FoundRoom, { forms, game }: Messages): string {
  const { options, members, code } = room;
  const mode = MODES[HOSTED_GAMES.find((name) => name === options.game?.[0]) ?? 'duel'];
  const title = [game.modes[mode], ...(options.class ?? [])].join(' · ');
  return forms.resume.label(printable(title), localDateOf(new Date(time)), members.length, code);
}

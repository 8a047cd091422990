import { displayName } from '../../messages/names.ts';
import type { Summary } from '../../progress/summary.ts';
import { LEVELS } from '../../solver/levels.ts';
import { outlineOfHistory } from '../../storage/history.ts';
import { rememberChoices, rememberedChoices } from '../../storage/settings.ts';
import type { Machine } from '../machine.ts';
import { classesIn, defaultName, nameOffers } from '../players.ts';
import type { Options } from '../request.ts';
import { type Field, fieldsOf, when } from './field.ts';
import {
  type ChoiceRow,
  choiceRow,
  type RowText,
  type TextRow,
  textRow,
  typedIn,
  type Values,
} from './form.ts';
import { optionField } from './option-fields.ts';

/** The value of the computer's row when only people play. */
const NO_COMPUTER = 'person';

/** The name of the one player. `changes` says what is special about its row on this page. */
export function nameField(machine: Machine, changes: Partial<TextRow> = {}): Field {
  const row = { ...nameRow(machine), ...changes };
  return namesField(() => [row]);
}

/** Who plays a duel at this keyboard. */
export function duelPlayersField(machine: Machine): Field {
  const { forms } = machine.messages;
  const opponent = computerField(machine, forms.opponent);
  const seats = seatsRow(machine);
  const name = nameRow(machine);
  const people = (values: Values): number =>
    Number(typedIn(seats, values)) - Number(opponent.read(values).computer !== undefined);
  return fieldsOf(
    opponent,
    // The number of seats is read from the names.
    { rows: () => [seats], read: () => ({}), write: (options) => ({ seats: `${seatsTaken(options)}` }) },
    namesField((values) => seatNameRows(machine, name, people(values))),
  );
}

/** Who plays at the host's keyboard in a race or a duel, and how many seats a duel has. */
export function hostPlayersField(machine: Machine, isDuel: (values: Values) => boolean): Field {
  const { forms } = machine.messages;
  const seats = seatsRow(machine);
  const name = nameRow(machine);

  function partRow(values: Values): ChoiceRow {
    const several = isDuel(values) ? Object.entries(forms.part.several) : [];
    const row = choiceRow('part', forms.part, [...Object.entries(forms.part.choices), ...several]);
    // Where several played in a duel, one of them plays in a race.
    return Number(values.part) > 1 ? { ...row, usual: 'play' } : row;
  }
  function peopleHere(values: Values): number {
    const part = typedIn(partRow(values), values);
    return { watch: 0, play: 1 }[part] ?? Number(part);
  }

  return fieldsOf(
    {
      rows: (values) => [partRow(values)],
      read: (values) => ({ watch: peopleHere(values) === 0 }),
      write({ watch, player = [] }) {
        if (watch) return { part: 'watch' };
        return { part: player.length > 1 ? `${player.length}` : 'play' };
      },
    },
    namesField((values) =>
      peopleHere(values) === 1 ? [name] : seatNameRows(machine, name, peopleHere(values)),
    ),
    when(isDuel, {
      rows: () => [seats],
      read: (values) => ({ seats: Number(typedIn(seats, values)) }),
      write: (options) => ({ seats: `${options.seats ?? seatsTaken(options)}` }),
    }),
    computerField(machine, forms.computer, true),
  );
}

/** The class whose records these are. `changesFor` says what is special about its row on this page. */
export function classField(machine: Machine, changesFor: (values: Values) => Partial<TextRow>): Field {
  let classes: string[] | undefined;
  const offers = (): string[] => {
    classes ??= classesIn(outlineOfHistory(machine));
    return classes;
  };
  const row = { ...textRow('class', machine.messages.forms.class), offers };
  return optionField(machine, (values) => [{ ...row, ...changesFor(values) }]);
}

/** Every kind of Guess Master starts from the name and aids that were last chosen for it. */
export function rememberedPlayer(machine: Machine): Values {
  const { player1 = '', hints = 'off', review = 'off' } = rememberedChoices(machine.folder, 'solo');
  return { player1, hints, review };
}

/** Practice is for whoever practised or took a test here last, or else for whoever played last. */
export function practisingPlayer(machine: Machine, history: readonly Summary[]): string {
  const own = history.filter(({ isHosted, mode }) => !isHosted && mode !== 'duel');
  const last = own.findLast(({ kind }) => kind === 'practice') ?? own.at(-1);
  const name =
    last?.players[0] ??
    rememberedChoices(machine.folder, 'practice').player1 ??
    rememberedPlayer(machine).player1;
  return name && name !== defaultName(0) ? name : '';
}

export function rememberPlayer({ folder, records }: Machine, player1: string): void {
  if (records) rememberChoices(folder, 'solo', { ...rememberedChoices(folder, 'solo'), player1 });
}

/** The names are in the order of their rows. */
function namesField(rows: (values: Values) => TextRow[]): Field {
  return {
    rows,
    read(values) {
      const names = rows(values).map((row) => typedIn(row, values));
      return { player: names.length > 0 ? names : undefined };
    },
    write: ({ player = [] }, values) =>
      Object.fromEntries(rows(values).map(({ name }, seat) => [name, player[seat] ?? ''])),
  };
}

function nameRow(machine: Machine): TextRow {
  const { messages } = machine;
  const placeholder = displayName(defaultName(0), messages);
  return { ...textRow('player1', { ...messages.forms.name, placeholder }), offers: nameOffers(machine) };
}

function seatNameRows({ messages }: Machine, first: TextRow, count: number): TextRow[] {
  return Array.from({ length: count }, (_, seat) => {
    const label = displayName(defaultName(seat), messages);
    return { ...first, ...messages.forms.seatName, name: `player${seat + 1}`, label, placeholder: label };
  });
}

function computerField({ messages }: Machine, text: RowText & { none: string }, isRare = false): Field {
  const levels = LEVELS.map((level): [string, string] => [level, messages.forms.computerAt(level)]);
  const row = { ...choiceRow('opponent', text, [[NO_COMPUTER, text.none], ...levels]), isRare };
  return {
    rows: () => [row],
    read: (values) => ({ computer: LEVELS.find((level) => level === values.opponent) }),
    write: ({ computer = NO_COMPUTER }) => ({ opponent: computer }),
  };
}

function seatsRow({ messages: { forms } }: Machine): ChoiceRow {
  return choiceRow('seats', forms.seats, Object.entries(forms.seats.choices));
}

/** A duel has two seats at least. */
function seatsTaken({ player = [], computer }: Options): number {
  return Math.max(2, player.length + Number(computer !== undefined));
}

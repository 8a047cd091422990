import type { Messages } from '../../messages/catalog.ts';
import { roundsFrom } from '../values.ts';
import type { Field } from './field.ts';
import { type ChoiceRow, choiceRow, type TextRow, textRow, typedIn, type Values } from './form.ts';

const SAMPLE = 5;
const COUNTS = [1, 3, 5, 10];
/** A list of up to this many words, such as a week's, can be played whole with one choice. */
const SHORT_LIST = 50;

/** How many words there are, once they have been read. */
type Sized = { readonly size?: number };

/** The rounds of a game that draws a few words from its list. */
export function drawnRoundsField(
  messages: Messages,
  list: Sized,
  usualOf: (values: Values) => number,
): Field {
  const { forms } = messages;

  /** A short list has no more rounds than words. */
  function roundsRow(values: Values): ChoiceRow {
    const { size = Number.POSITIVE_INFINITY } = list;
    const valueFor = (count: number): string =>
      Math.min(count, size) === Math.min(usualOf(values), size) ? 'usual' : `${Math.min(count, size)}`;
    const counts = [...COUNTS, ...(size <= SHORT_LIST ? [size] : [])].map((count) => Math.min(count, size));
    const choices = [...new Set(counts)].map((count): [string, string] => [
      valueFor(count),
      count === size && size > 1 ? forms.rounds.all(size) : forms.wordCount(count),
    ]);
    return rowOf(messages, choices, Number(values.rounds) > size ? valueFor(size) : 'usual');
  }

  return {
    rows: (values) => [roundsRow(values), ...(isOther(values) ? [countRow(messages, usualOf(values))] : [])],
    read(values) {
      if (isOther(values)) return { rounds: countIn(values, usualOf(values)) };
      return { rounds: Number(typedIn(roundsRow(values), values)) || undefined };
    },
    write({ rounds, argument }, values): Values {
      if (rounds === undefined) return { rounds: 'usual' };
      // A file has not been read yet, and may be too short for the count to be on offer.
      const isOffered = !argument && COUNTS.includes(rounds) && rounds !== usualOf(values);
      return isOffered ? { rounds: `${rounds}` } : { rounds: 'other', count: `${rounds}` };
    },
  };
}

/**
 * The rounds of a game that takes its whole list in order, unless it is told otherwise.
 * Nobody means to take all the built-in words, so there the page suggests a sample.
 */
export function wholeListField(
  messages: Messages,
  list: Sized,
  isBuiltIn: (values: Values) => boolean,
): Field {
  const { rounds: text, order } = messages.forms;
  const orderRow = choiceRow('order', order, Object.entries(order.choices));

  function roundsRow(values: Values): ChoiceRow {
    const choices: [string, string][] = [
      ['usual', text.inOrder(list.size)],
      ['shuffled', text.shuffled(list.size)],
      ['sample', text.sample(SAMPLE)],
    ];
    return rowOf(messages, choices, isBuiltIn(values) ? 'sample' : 'usual');
  }

  return {
    rows: (values) => [roundsRow(values), ...(isOther(values) ? [countRow(messages, SAMPLE), orderRow] : [])],
    read(values) {
      if (isOther(values)) return { rounds: countIn(values, SAMPLE), shuffle: values.order === 'random' };
      const choice = typedIn(roundsRow(values), values);
      return { rounds: choice === 'sample' ? SAMPLE : undefined, shuffle: choice !== 'usual' };
    },
    write({ rounds, shuffle }): Values {
      if (rounds === undefined) return { rounds: shuffle ? 'shuffled' : 'usual' };
      if (rounds === SAMPLE && shuffle) return { rounds: 'sample' };
      return { rounds: 'other', count: `${rounds}`, order: shuffle ? 'random' : 'file' };
    },
  };
}

/** The rounds of a game that works out a number of its own, which a typed number overrules. */
export function limitField({ forms }: Messages): Field {
  const row = { ...textRow('limit', forms.limit), isRare: true };
  return {
    rows: () => [row],
    read: (values) => ({ rounds: typedIn(row, values) ? roundsFrom(typedIn(row, values)) : undefined }),
    write: ({ rounds = '' }) => ({ limit: `${rounds}` }),
  };
}

function rowOf({ forms }: Messages, choices: [string, string][], usual: string): ChoiceRow {
  return { ...choiceRow('rounds', forms.rounds, [...choices, ['other', forms.rounds.other]]), usual };
}

function isOther({ rounds }: Values): boolean {
  return rounds === 'other';
}

function countRow({ forms }: Messages, usual: number): TextRow {
  return { ...textRow('count', { ...forms.count, placeholder: `${usual}` }), required: true };
}

function countIn({ count = '' }: Values, usual: number): number {
  return count.trim() ? roundsFrom(count.trim()) : usual;
}

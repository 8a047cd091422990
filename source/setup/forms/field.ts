import type { Destination } from '../destination.ts';
import type { List } from '../list.ts';
import { checked, type Options, type Request, useOf } from '../request.ts';
import type { Row, Values } from './form.ts';

/** Starts what a page asks for. `list` is the request's file, if the page has read it. */
export type Start = (request: Request, list?: List) => Promise<Destination>;

/** Some rows of a set-up page, and the options that they choose. `read` gives back what `write` was given. */
export type Field = {
  rows(values: Values): Row[];
  /** Gives every option that the rows choose, even one that is unset. `before` is what the page began with. */
  read(values: Values, before?: Options): Options;
  /** Gives the values that show these options. `values` holds those of the fields above it. */
  write(options: Options, values: Values): Values;
};

/** A field that is on the page only while the condition holds. */
export function when(isShown: (values: Values) => boolean, field: Field): Field {
  return {
    rows: (values) => (isShown(values) ? field.rows(values) : []),
    read: (values, before) => (isShown(values) ? field.read(values, before) : {}),
    write: (options, values) => (isShown(values) ? field.write(options, values) : {}),
  };
}

/** Several fields as one, from the top of the page down. Its `write` keeps the values that it does not set. */
export function fieldsOf(...fields: Field[]): Field {
  return {
    rows: (values) => fields.flatMap((field) => field.rows(values)),
    read: (values, before) => Object.assign({}, ...fields.map((field) => field.read(values, before))),
    write(options, first) {
      const values = { ...first };
      for (const field of fields) Object.assign(values, field.write(options, values));
      return values;
    },
  };
}

/**
 * The request that a page's values make. While the game stays the one that the page began with, an option that
 * has no row here keeps its value.
 */
export function requestIn(
  command: Request['command'],
  page: Field,
  values: Values,
  before?: Request,
): Request {
  const chosen = { command, ...page.read(values, before) };
  const isSameGame =
    before && useOf(before) === useOf(chosen) && !before['own-words'] === !chosen['own-words'];
  return checked(isSameGame ? { ...before, ...chosen } : chosen);
}

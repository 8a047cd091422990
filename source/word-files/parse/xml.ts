import { type Handler, Parser } from 'htmlparser2';
import { limit } from '../limits.ts';
import { refuse } from '../refusal.ts';

export type Attributes = Readonly<Record<string, string | undefined>>;

type Open = (attributes: Attributes, parent: string | undefined, name: string, offset: number) => unknown;
/** `text` is what followed the last tag that opened, other than an ignored one. */
type Close = (text: string, parent: string | undefined, name: string) => unknown;

/** A handler's key lists its elements without their prefixes, and `*` takes the rest. Attributes keep theirs. */
export type XmlHandlers = {
  /** These elements are opened, and then passed over with all that they hold. */
  readonly ignored?: readonly string[];
  readonly open?: Readonly<Record<string, Open>>;
  readonly close?: Readonly<Record<string, Close>>;
  text?(text: string): void;
  damaged?(offset: number): never;
};

const PIECE_BYTES = 65_536;
const LONGEST_TEXT = 100_000;

/** Goes through XML without building its tree, which would take many times its size. */
export function readXml(xml: string | Uint8Array | undefined, handlers: XmlHandlers): void {
  const { ignored = [], damaged = () => refuse({ code: 'documentDamaged' }) } = handlers;
  const [open, close] = [byElement(handlers.open), byElement(handlers.close)];
  const path: string[] = [];
  let ignoredFrom = Number.POSITIVE_INFINITY;
  let text = '';
  let lastOpened = -1;
  const events: Partial<Handler> = {
    onopentag(tag, attributes) {
      const name = tag.slice(tag.indexOf(':') + 1);
      if (path.length < ignoredFrom) open(name)?.(attributes, path.at(-1), name, parser.startIndex);
      if (path.length < ignoredFrom && ignored.includes(name)) ignoredFrom = path.length;
      limit('levels', path.push(name));
      if (path.length <= ignoredFrom) text = '';
      lastOpened = parser.endIndex;
    },
    ontext(more) {
      if (path.length > ignoredFrom) return;
      if (text.length < LONGEST_TEXT) text += more;
      if (text.length < LONGEST_TEXT) handlers.text?.(more);
    },
    onclosetag(_, isImplied) {
      // The parser is lenient: it closes an element that was left open just as it closes `<empty/>`.
      if (isImplied && parser.endIndex !== lastOpened) damaged(parser.startIndex);
      const name = path.pop() ?? '';
      if (path.length < ignoredFrom) close(name)?.(text, path.at(-1), name);
      if (path.length === ignoredFrom) ignoredFrom = Number.POSITIVE_INFINITY;
      lastOpened = -1;
    },
  };
  const parser: Parser = new Parser(events, { xmlMode: true });
  if (typeof xml === 'string') return void parser.end(xml);
  const decoder = new TextDecoder();
  for (let start = 0; xml && start < xml.length; start += PIECE_BYTES)
    parser.write(decoder.decode(xml.subarray(start, start + PIECE_BYTES), { stream: true }));
  parser.end();
}

function byElement<Take>(handlers: Record<string, Take> = {}): (name: string) => Take | undefined {
  const all = new Map<string, Take>();
  for (const [names, handler] of Object.entries(handlers))
    for (const name of names.split(' ')) all.set(name, handler);
  return (name) => all.get(name) ?? all.get('*');
}

/** An Office switch is on unless its value says otherwise. */
export function isOn(value = '1'): boolean {
  return !/^(?:0|false|off)$/.test(value);
}

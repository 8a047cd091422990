import { Parser } from 'htmlparser2';
import { limit } from '../limits.ts';
import { refuse } from '../refusal.ts';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Elements are named without their prefix, and attributes with it. */
export type XmlHandlers = {
  /** Elements that are opened, and then passed over with all that they hold. */
  readonly ignored?: readonly string[];
  open?(name: string, attributes: Attributes, parent: string | undefined, offset: number): void;
  text?(text: string): void;
  /** `text` is what followed the last tag that opened, other than an ignored one. */
  close?(name: string, text: string, parent: string | undefined): void;
  damaged?(offset: number): never;
};

const PIECE_BYTES = 65_536;
const LONGEST_TEXT = 100_000;

/** Goes through XML without building its tree, which would take many times its size. */
export function readXml(xml: string | Uint8Array | undefined, handlers: XmlHandlers): void {
  const { ignored = [], damaged = () => refuse({ code: 'documentDamaged' }) } = handlers;
  const path: string[] = [];
  let ignoredFrom = Number.POSITIVE_INFINITY;
  let text = '';
  let lastOpened = -1;
  const parser: Parser = new Parser(
    {
      onopentag(tag, attributes) {
        const name = tag.slice(tag.indexOf(':') + 1);
        if (path.length < ignoredFrom) handlers.open?.(name, attributes, path.at(-1), parser.startIndex);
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
        if (path.length < ignoredFrom) handlers.close?.(name, text, path.at(-1));
        if (path.length === ignoredFrom) ignoredFrom = Number.POSITIVE_INFINITY;
        lastOpened = -1;
      },
    },
    { xmlMode: true },
  );
  if (typeof xml === 'string') parser.write(xml);
  else {
    const decoder = new TextDecoder();
    for (let start = 0; xml && start < xml.length; start += PIECE_BYTES) {
      parser.write(decoder.decode(xml.subarray(start, start + PIECE_BYTES), { stream: true }));
    }
  }
  parser.end();
}

/** An Office switch, which is on unless its value says otherwise. */
export function isOn(value = '1'): boolean {
  return !/^(?:0|false|off)$/.test(value);
}

import { lineFinder } from '../clean.ts';
import { limit, MOST_ROWS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { hasText } from '../text-patterns.ts';

// Python, JavaScript and TypeScript write their literals so much alike that one reader serves all three,
// where a parser of any one would refuse the other two. Nothing is ever run.

const quoted = (mark: string): string => String.raw`${mark}[^${mark}\\\n]*(?:\\[^][^${mark}\\\n]*)*${mark}`;
const STRING = String.raw`[rRuUbBfF]{0,2}(?:"""[^]*?"""|'''[^]*?'''|${quoted('"')}|${quoted("'")})|\x60[^\x60]*\x60`;
const tokens = (comment: string): RegExp =>
  new RegExp(String.raw`\s+|${comment}|(${STRING})|([\p{L}\d_$]+|[=!<>]==?|=>|\S)`, 'uy');
const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|U000([\da-f]{5})|x([\da-f]{2})|(.))/gis;
const CONTROLS: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\n': '' };
const CLOSERS: Record<string, string> = { '[': ']', '{': '}', '(': ')' };
/** These calls give back the list that they are given. */
const WRAPPER = /^(?:new|Set|Map|Array|Object|freeze|list|tuple|set|frozenset|sorted|dict|random|choice)$/;
/** The text before a value ends as in `const words: string[] =`. */
const DECLARATION = /(?:\b(type) )?([\p{L}\d_$]+) *(?::[^=\n]*)?=\s*$/u;
const BEFORE_LIST = new Set(['', '=', 'default', 'return']);

export class Literals {
  readonly #text: string;
  readonly #pattern: RegExp;
  readonly #isPython: boolean;
  /** The current token is '"' for a string, whose text is then in `#string`, and '' at the end. */
  #token = '';
  #string = '';
  #start = 0;
  #values = 0;

  constructor(text: string, isPython: boolean) {
    this.#text = text;
    this.#pattern = tokens(isPython ? '#.*' : String.raw`//.*|/\*[^]*?(?:\*/|$)`);
    this.#isPython = isPython;
    this.#advance();
  }

  assignments(): [string, unknown][] {
    const found: [string, unknown][] = [];
    let previous = '';
    while (this.#token !== '') {
      const token = this.#token;
      const startsValue =
        token === '"' ? previous === '=' : Object.hasOwn(CLOSERS, token) || WRAPPER.test(token);
      if (BEFORE_LIST.has(previous) && startsValue) {
        const [, keyword, name = ''] =
          DECLARATION.exec(this.#text.slice(Math.max(this.#start - 200, 0), this.#start)) ?? [];
        const value = this.#value(0);
        if (keyword !== 'type' && !name.startsWith('__')) found.push([name, value]);
      } else this.#advance();
      previous = startsValue ? ';' : token;
    }
    return found;
  }

  /** Gives nothing for what is not a literal, and then takes no token that could end a list. */
  #value(depth: number): unknown {
    limit('levels', depth);
    limit('values', ++this.#values);
    if (this.#token === '"') return this.#strings(depth);
    if (Object.hasOwn(CLOSERS, this.#token)) return this.#collection(depth);
    if (!/^[\p{L}\d_$]/u.test(this.#token)) return undefined;
    const first = this.#token;
    this.#advance();
    while ((first === 'new' && /^[A-Z]/.test(this.#token)) || this.#take('.')) this.#advance();
    if (this.#take('<'))
      while (this.#token !== '' && this.#token !== '(' && this.#token !== ';') this.#advance();
    // A call such as `Card("maple", "a tree")` or `new Set([...])` stands for its arguments.
    if (this.#token === '(' && (WRAPPER.test(first) || /^[A-Z]/.test(first))) return this.#collection(depth);
    return /^\d+$/.test(first) ? Number(first) : undefined;
  }

  #strings(depth: number): unknown {
    let text = '';
    do {
      text += this.#string;
      this.#advance();
    } while ((this.#take('+') || this.#isPython) && this.#token === '"');
    return text.includes('${') ? undefined : this.#afterMethods(text, depth);
  }

  #afterMethods(text: string, depth: number): string | string[] {
    while (this.#take('.')) {
      const method = this.#token;
      this.#advance();
      const [separator] = this.#token === '(' ? [this.#value(depth + 1)].flat() : [];
      if (!method.startsWith('split')) continue;
      const usual = method === 'splitlines' ? '\n' : /[\s,]+/;
      return text.split(typeof separator === 'string' ? separator : usual, MOST_ROWS + 1).filter(hasText);
    }
    return text;
  }

  #collection(depth: number): unknown {
    const opener = this.#token;
    const start = this.#pattern.lastIndex;
    const items: unknown[] = [];
    const fields: [string, unknown][] = [];
    let hasComma = false;
    this.#advance();
    while (!this.#take(CLOSERS[opener] ?? '')) {
      if (this.#token === '') return this.#unclosed(items, start);
      this.#item(opener, depth, items, fields);
      hasComma ||= this.#token === ',';
      if (this.#token !== CLOSERS[opener]) this.#advance();
    }
    if (fields.length > items.length) return new Map(fields);
    if (opener !== '(' || items.length !== 1 || hasComma) return items;
    return typeof items[0] === 'string' ? this.#afterMethods(items[0], depth) : items[0];
  }

  #item(opener: string, depth: number, items: unknown[], fields: [string, unknown][]): void {
    const word = this.#token;
    const value = this.#value(depth + 1);
    const isField = this.#take(opener === '(' ? '=' : ':');
    if (isField) fields.push([typeof value === 'string' ? value : word, this.#value(depth + 1)]);
    else if (value !== undefined) items.push(value);
    // The rest of an item, such as `as const`, is passed over.
    while (!['', ',', ']', '}', ')'].includes(this.#token)) {
      if (Object.hasOwn(CLOSERS, this.#token)) this.#value(depth + 1);
      else if (this.#token === '"' && value !== undefined && opener === '[') items.push(this.#strings(depth));
      else this.#advance();
    }
  }

  #unclosed(items: readonly unknown[], offset: number): undefined {
    if (items.some((item) => typeof item === 'string'))
      refuse({ code: 'unclosedBracket', line: lineFinder(this.#text)(offset) });
  }

  #take(token: string): boolean {
    const isNext = this.#token === token;
    if (isNext) this.#advance();
    return isNext;
  }

  #advance(): void {
    this.#token = '';
    while (this.#token === '' && this.#pattern.lastIndex < this.#text.length) {
      this.#start = this.#pattern.lastIndex;
      const [, string, other = ''] = this.#pattern.exec(this.#text) ?? [];
      if (string) this.#string = unquoted(string);
      this.#token = string ? '"' : other === '"' ? "'" : other;
    }
  }
}

function unquoted(literal: string): string {
  const [opening = '', prefix = '', quote = ''] = /^(\w*)("""(?!$)|'''(?!$)|.)/.exec(literal) ?? [];
  const text = literal.slice(opening.length, -quote.length);
  if (/r/i.test(prefix) || !text.includes('\\')) return text;
  return text.replace(ESCAPE, (_, ...groups: (string | undefined)[]) => {
    const code = groups.slice(0, 4).find(Boolean);
    const other = groups[4] ?? '';
    return code ? String.fromCodePoint(Number.parseInt(code, 16)) : (CONTROLS[other] ?? other);
  });
}

import { cleanText } from './clean.ts';

const MAY_BE_MARKUP = /[<&*`[{_]/;
/** Tags are known by name, so that a clue such as "a < b > c" or "<noun>" is left alone. */
const BLOCK_TAG = /<\/?(?:br|div|p|li|ul|ol|hr|img|h[1-6])(?:\s[^<>]*)?\/?>/gi;
const INLINE_TAG = /<\/?(?:a|b|i|u|s|em|strong|span|font|sub|sup|small|mark|code)(?:\s[^<>]*)?>/gi;
const ANKI_SOUND = /\[sound:[^[\]]*\]/g;
const ANKI_CLOZE = /\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/g;
const LINK = /\[([^[\]]+)\]\((?:https?:|[/.#])[^()\s]*\)/g;
const EMPHASIS = /(?<![^\s(])(\*{1,3}|_{1,2}|`)(?=[^\s*_`])([^*_`]+)(?<=\S)\1(?![^\s.,:;!?)])/g;
const ENTITY = /&(?:#(\d{1,7})|#x([\da-f]{1,6})|([a-z]{2,4}));/gi;
const NAMED_ENTITIES = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' }),
);
const LAST_CODE_POINT = 0x10ffff;
/** Far more than any flashcard holds. Bounds the patterns' backtracking. */
const LONGEST_MARKED_UP = 10_000;

/** Takes out the HTML that flashcard programs export, and Markdown's emphasis and links. */
export function withoutMarkup(text: string): string {
  if (!MAY_BE_MARKUP.test(text) || text.length > LONGEST_MARKED_UP) return text;
  return withoutEntities(
    text
      .replace(BLOCK_TAG, ' ')
      .replace(INLINE_TAG, '')
      .replace(ANKI_SOUND, '')
      .replace(ANKI_CLOZE, '$1')
      .replace(LINK, '$1')
      .replace(EMPHASIS, '$2'),
  );
}

/** Cleans the result again, since an entity can spell a control character. */
export function withoutEntities(text: string): string {
  const decoded = text.replace(ENTITY, (entity, decimal?: string, hex?: string, name?: string) => {
    if (name) return NAMED_ENTITIES.get(name) ?? entity;
    const code = Number(decimal ?? `0x${hex}`);
    return code <= LAST_CODE_POINT ? String.fromCodePoint(code) : entity;
  });
  return cleanText(decoded);
}

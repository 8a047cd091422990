import { beginsWithCapital } from './text.ts';

/** A slash may offer these endings. Any other text after a slash is a word. */
const ENDING = /^(?:[aeios]|[aeo]s|euse|[stnl]e|i?ve|t?rice|i?ère|ra|aux|x)$/i;
const GERMAN_ENDING = /^(?:in|innen|e?n|nen)$/i;
/** These are words too, and are endings only after their own masculine. */
const FEMININE = /és\/esa$|[dt]or\/ora$|án\/ana$|nc\/he$|ng\/ue$/i;
/** In a text such as `amigo+a`, this matches the plus sign and the letters that the ending replaces. */
const REPLACED_BY_ENDING =
  /(?:os?|e)\+(?=as?$)|es\+(?=as$)|[oa]\+(?=os?$)|o\+(?=[ei]$)|[rx]\+(?=se$)|eu[rx]\+(?=euse$)|f\+(?=ve$)|if\+(?=ive$)|teur\+(?=trice$)|eur\+(?=rice$)|ier\+(?=ière$)|er\+(?=ère$)|ai?l\+(?=aux$)|[eo]n\+(?=[eo]nne$)|el\+(?=elle$)|r\+(?=ra$)|és\+(?=esa$)|or\+(?=ora$)|án\+(?=ana$)|\+/i;
/** A feminine ending changes the article too. Each pattern is tested on a text such as `el +a`. */
const FEMININE_ARTICLES: readonly (readonly [RegExp, string])[] = [
  [/^(?:el|il|lo) \+.*a$|^le \+.*e$/i, 'la '],
  [/^los \+as$/i, 'las '],
  [/^uno? \+.*a$/i, 'una '],
  [/^un \+.*e$/i, 'une '],
  [/^der \+-?in$/i, 'die '],
  [/^ein \+-?in$/i, 'eine '],
];
/** After a comma or a space, these make a feminine. The pattern is tested on a text such as `heureux+euse`. */
const SPACED_FEMININE =
  /(?:o|o[rl]|és|[áó]n)\+a$|eu[rx]\+(?:eu)?se$|f\+i?ve$|eur\+t?rice$|er\+i?ère$|[eo]n\+(?:[eo]n)?ne$|[ei]l\+(?:el)?le$|et\+te$|[^e]\+e$|(?:er|ent|ist|eur|or)\+in$/i;
const SPACED_ENDING =
  /(?<![^\s/])([^\s,;()/]{3,})((?:, ?| ?\/ | (?=-))[^\s,;()]{1,6}(?=$|[,;])| \([^\s,;()]{1,6}\))/g;

/** Writes the feminine of `petit, -e` or `petit (e)` after a slash, which is its commonest notation. */
export function withSlashedFeminines(text: string): string {
  return text.replace(SPACED_ENDING, (whole: string, word: string, notation: string) => {
    const ending = notation.replace(/[-, ()/]/g, '');
    const isNoun = beginsWithCapital(word);
    // `Hund, -e` is a plural, and `under, in` is two words.
    const isMisleading = isNoun ? /^e$/i.test(ending) : /^in$/i.test(ending);
    return !isMisleading && SPACED_FEMININE.test(`${word}+${ending}`) ? `${word}/-${ending}` : whole;
  });
}

export function isEnding(word: string, other: string): boolean {
  if (other.startsWith('-') || FEMININE.test(`${word}/${other}`)) return true;
  if (word.length <= other.length) return false;
  return GERMAN_ENDING.test(other) ? beginsWithCapital(word) : ENDING.test(other);
}

/** `el amigo` and `a` make `la amiga`; and `alemán` loses its accent. */
export function withEnding(before: string, word: string, ending: string): string {
  const article = FEMININE_ARTICLES.find(([pair]) => pair.test(`${before}+${ending}`))?.[1];
  const text = `${word}+${ending.replace(/^-/, '')}`.replace(/[áéíó](?=[ns]\+as?$)/i, (vowel) =>
    vowel.normalize('NFD').charAt(0),
  );
  return (article ? inCaseOf(before, article) : before) + text.replace(REPLACED_BY_ENDING, '');
}

function inCaseOf(model: string, small: string): string {
  if (model === model.toUpperCase()) return small.toUpperCase();
  return beginsWithCapital(model) ? small.charAt(0).toUpperCase() + small.slice(1) : small;
}

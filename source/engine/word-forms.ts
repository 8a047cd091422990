import { lazyPattern } from './text.ts';

/** Each row has the end of an English word, and the endings that may replace it. */
const INFLECTED: readonly (readonly [RegExp, string])[] = [
  [/$/, 'S ING'],
  [/(?<=[SXZHO])$/, 'ES'],
  [/(?<=..[^E])$/, 'ED ER ERS EST'],
  [/(?<=..)E$/, 'ED ER ERS EST ING'],
  [/(?<=.[^AEIOU])Y$/, 'IES IED IER IEST'],
  [/IE$/, 'YING'],
  [/(?<=[AEIOU])([^AEIOUWXY])$/, '$1$1ED $1$1ER $1$1ERS $1$1EST $1$1ING $1$1ES'],
  [/(?<=I)C$/, 'CKED CKING'],
  [/(?<=..)FE?$/, 'VES'],
  [/MAN$/, 'MEN'],
  // A list need not name its language, so the commonest plurals of German, Dutch and French count as well.
  [/(?<=...[^E])$/, 'E EN REN ERN'],
  [/(?<=...E[LR]?)$/, 'N'],
  [/(?<=AU|EU)$/, 'X'],
];

/** These make a new word from another. A short word gets fewer, because many words begin with it by chance. */
const DERIVED: readonly (readonly [RegExp, string])[] = [
  [/(?<=...)(?<!^EAR)$/, 'LY FUL FULLY LESS NESS'],
  [/(?<=....)$/, 'MENT MENTS ISH OUS ABLE AL ALLY SHIP HOOD DOM WARD WARDS LIKE SOME IST ISTS ITY ANCE ENCE'],
  [/(?<=...[^AEIOUY])$/, 'Y'],
  [/(?<=..[^AEIOU])Y$/, 'ILY INESS IFUL IFULLY ILESS IMENT IOUS IABLE'],
  [/(?<=....)E$/, 'Y OUS ABLE AL ALLY ITY IST ISTS ION IONS IVE ATION ATIONS OR ORS'],
  [/(?<=..)UE$/, 'ULY UMENT UMENTS'],
  [/(?<=..L)L$/, 'LY'],
  [/(?<=....)(?<=[CPRSN]T|IT|SS)$/, 'ION IONS IVE OR ORS'],
  [/(?<=...)([AEIO])NT$/, '$1NCE $1NCY'],
  [/(?<=[^AEIOU][AEIOU])([GMNDT])$/, '$1$1Y'],
];
const NEGATIVE = /^(?:UN|NON|DIS|MIS)(?=....)|^(?:I[MN]|IL(?=L)|IR(?=R))(?=.{6})/;

/** The part of a word that other languages change: a last vowel, an infinitive or a case ending. */
const changingEnd = lazyPattern(
  String.raw`(?<=...)(?:[AEIOU][RNS]|[AEIOUY]|[ΑΕΗΙΟΥΩ]Σ?|[АЕИЯ]?Т[ЬИ]|[ИОЫ]Й|[АЕИІОУЫЬЮЯЙ]|[הة]|ना|\p{M})$|(?<=.)다$`,
);
/** Hebrew and Arabic join articles, conjunctions and prepositions to the front of a word. */
const PREFIX = /^(?:ו?ש?[בכלמ]?ה?|[وف]?(?:[بكل]?(?:ال)?|لل))$/;
/** No ending in the Latin script begins with these, so `Katze` is no form of `Kater`. */
const NO_ENDING = /^[BCFGHJKPQVWZ]/;
const HANGUL = /^[가-힣]/;
const SHORTEST_STEM = 3;

/**
 * Whether a word is a form of another, or made from it. Both are in capitals without accents.
 * English has its own endings, so that CAT spares `catch`; elsewhere any short ending counts.
 */
export function isFormOf(form: string, word: string, isForeign: boolean): boolean {
  if (!isForeign && /^[A-Z]+$/.test(word)) return isEnglishForm(form, word);
  const stem = word.replace(/^ال(?=...)/, '').replace(changingEnd(), '');
  const start = form.indexOf(stem);
  if (start < 0 || !PREFIX.test(form.slice(0, start))) return false;
  if (stem !== word && NO_ENDING.test(form.slice(start + stem.length))) return false;
  return form.length - start <= word.length + longestEnding(stem);
}

function isEnglishForm(form: string, word: string): boolean {
  // A single letter has no forms: A is not in `as`.
  if (word.length < 2) return false;
  // `happy` gives `unhappiness` away as surely as the other way round.
  const [formStem, wordStem] = [form.replace(NEGATIVE, ''), word.replace(NEGATIVE, '')];
  return [form, formStem].some((one) =>
    [word, wordStem].some((other) => one[0] === other[0] && (one === other || isRelated(one, other))),
  );
}

function isRelated(form: string, word: string): boolean {
  if (form.length >= SHORTEST_STEM && [`${form}S`, `${form}ES`, form.replace(/Y$/, 'IES')].includes(word))
    return true;
  return (
    isMadeBy(INFLECTED, form, word) ||
    isMadeBy(DERIVED, form, word) ||
    (form.length > SHORTEST_STEM && isMadeBy(DERIVED, word, form))
  );
}

function isMadeBy(rules: typeof INFLECTED, form: string, word: string): boolean {
  return rules.some(
    ([end, endings]) =>
      end.test(word) && endings.split(' ').some((ending) => word.replace(end, ending) === form),
  );
}

function longestEnding(stem: string): number {
  // One Hangul syllable is as long as three letters, and a word may have a row of particles.
  if (HANGUL.test(stem) || stem.length > SHORTEST_STEM) return 3;
  return stem.length === SHORTEST_STEM ? 2 : 0;
}

import { keyboardFor } from './keyboard.ts';
import { alphabetFor, baseLanguage, lettersOf } from './letters.ts';
import { answersIn } from './marking.ts';
import { type Script, scriptOf } from './script.ts';
import type { Entry, TypingKeys } from './setup.ts';
import { textToMark } from './spelling.ts';

/** The letters that each language has beyond its script's plain ones. */
const ACCENTED: Partial<Record<string, string>> = {
  es: 'áéíñóúü',
  fr: 'àâçéèêëîïôœùûü',
  de: 'äöüß',
  it: 'àèéìòù',
  pt: 'áàâãçéêíóôõú',
  nl: 'éèëïö',
  ca: 'àçéèíïóòúü·',
  sv: 'åäöé',
  da: 'åæøé',
  nb: 'åæøé',
  no: 'åæøé',
  fi: 'åäö',
  is: 'áæðéíóöþúý',
  pl: 'ąćęłńóśźż',
  cs: 'áčďéěíňóřšťúůýž',
  sk: 'áäčďéíĺľňóôŕšťúýž',
  hr: 'čćđšž',
  hu: 'áéíóöőúüű',
  ro: 'ăâîșț',
  tr: 'âçğıöşü',
  lt: 'ąčęėįšųūž',
  lv: 'āčēģīķļņšūž',
  la: 'āēīōū',
  el: 'άέήίϊΐόςύϋώ',
  ru: 'ё',
  uk: 'ґєії',
  sr: 'ђјљњћџ',
  he: 'ךםןףץ',
  ar: 'آأؤإئةى',
};
/** Keys are added in whole groups, so that no key gives a word away. */
const KEY_GROUPS: readonly string[] = [
  ...Object.values(ACCENTED).filter((set) => set !== undefined),
  '0123456789',
  '.,:/&',
];
/** These are spelling only inside a word or a number. */
const PUNCTUATION = /[.,:·]/;
const SIGNS = "'-";
/** Hangul, kana and Han. */
const NEEDS_INPUT_METHOD = /[\u1100-\u11FF\u3040-\u30FF\u3130-\u318F\u3400-\u9FFF\uAC00-\uD7AF\uF900-\uFAFF]/;
/** Each plain letter, and then its other forms, the commonest first. */
const FORMS =
  'aáàâäãåāąăæ cçćč dďđð eéèêëēęěė gğģ iíìîïīıį kķ lłľĺļ nñńňņ oóòôöõøōőœ rřŕ sßśšşș tťțþ uúùûüūůűų yýÿ zźžż ' +
  'αά εέ ηή ιίϊΐ οό σς υύϋ ωώ её';

/** The keys for typing any word of a list, in small letters. The screen adds the space and shift keys. */
export function typingKeysFor(list: readonly Entry[], language?: string): TypingKeys | undefined {
  const needed = list.length > 0 ? charactersOf(list, language) : [firstLetterOf(language)];
  const script = mainScript(needed, language);
  const layout = needed.some((key) => NEEDS_INPUT_METHOD.test(key))
    ? undefined
    : keyboardFor({ script, language });
  if (!layout) return undefined;

  const own = layout.map((row) => row.map((key) => small(key, language)));
  const rows =
    script === 'Latin' ? (keyboardFor({ script }) ?? []).map((row) => row.map((key) => small(key))) : own;
  const accented = [...(ACCENTED[baseLanguage(language)] ?? '')];
  // A language's own letters are no use on a list in another script, such as its meanings in English.
  const usual = [...(mainScript(accented, language) === script ? accented : []), ...own.flat()];
  const has = new Set(rows.flat());
  const extras = new Set(usual);
  const lacking = (): string[] =>
    needed.filter((key) => !has.has(key) && !extras.has(key) && !SIGNS.includes(key));
  for (let keys = lacking(); keys.length > 0; keys = lacking())
    for (const key of groupOf(keys)) extras.add(key);
  return { rows, extras: [...extras, ...SIGNS].filter((key) => !has.has(key)) };
}

/**
 * The forms that a typed letter can be turned into, in its own case and with the plain one first. They are those
 * on the keys, so a list without accents has none.
 */
export function formsOfLetter(letter: string, keys: TypingKeys, language?: string): string[] {
  if (letter === '') return [];
  const key = small(letter, language);
  const plain = plainOf(key);
  const accented = [...keys.extras, ...keys.rows.flat()].filter(
    (other) => other !== plain && plainOf(other) === plain,
  );
  const forms = [plain, ...accented];
  if (key === letter) return forms;
  return [...new Set(forms.map((form) => (form === 'ß' ? 'ẞ' : form.toLocaleUpperCase(casingOf(language)))))];
}

function plainOf(key: string): string {
  return FORMS.split(' ').find((forms) => forms.includes(key))?.[0] ?? key.normalize('NFD').charAt(0);
}

/** The group with most of these keys. A key that is in no group comes with its neighbours in Unicode. */
function groupOf(keys: readonly string[]): string[] {
  const count = (group: string): number => keys.filter((key) => group.includes(key)).length;
  const best = KEY_GROUPS.reduce((one, other) => (count(other) > count(one) ? other : one));
  if (count(best) > 0) return [...best];
  const [key = ''] = keys;
  const start = (key.codePointAt(0) ?? 0) & ~7;
  const neighbours = Array.from({ length: 8 }, (_, step) => String.fromCodePoint(start + step));
  return neighbours.filter(
    (other) => other === key || (/[^\p{C}\p{Z}\p{Lu}]/u.test(other) && textToMark(other) !== ''),
  );
}

/** What must be typed to give a list's answers, in small letters. */
function charactersOf(list: readonly Entry[], language: string | undefined): string[] {
  const found = new Set<string>();
  let hasPlainWord = false;
  function collect(answer: string): void {
    if (/^[A-Za-z ]*$/.test(answer)) hasPlainWord = true;
    else for (const character of PUNCTUATION.test(answer) ? textToMark(answer) : answer) found.add(character);
  }
  for (const entry of list) answersIn(entry).forEach(collect);

  const typed = [...found].map((character) =>
    PUNCTUATION.test(character) ? character : textToMark(character),
  );
  // A mark of stress is not typed, and nor is the dot that a small İ is given outside Turkish.
  const text = small(typed.join(' '), language).replace(/ |\u0301|\u0307/g, '');
  return [...new Set(hasPlainWord ? `${text}abcdefghijklmnopqrstuvwxyz` : text)];
}

function mainScript(characters: readonly string[], language: string | undefined): Script {
  const alphabet = alphabetFor(language);
  const letters = lettersOf(alphabet.capitals(characters.join(' ')), alphabet);
  return scriptOf([letters.sort().at(-1) ?? 'A']);
}

/** A language's name for itself shows its script. */
function firstLetterOf(language = 'en'): string {
  const name =
    new Intl.DisplayNames([language, 'en'], { type: 'language' }).of(baseLanguage(language)) ?? 'A';
  return name.normalize('NFD').charAt(0).toLowerCase();
}

function small(text: string, language?: string): string {
  return text.toLocaleLowerCase(casingOf(language));
}

/** Only the dotless I needs the locale. */
function casingOf(language: string | undefined): string {
  return ['tr', 'az'].includes(baseLanguage(language)) ? 'tr' : 'en';
}

// The patterns use no Unicode properties, because loading their tables would slow every start.

const GRAMMAR =
  'n|v\\.?[tir]|v|[mf]|n[mft]|[mf] ?pl|pl|sg|adj|adv|prep|pron|conj|art|interj|irr|fam|inf|fig|coll|masc|fem|' +
  'akk|dat|gen|acc|noun|verb|adjective|adverb|preposition|pronoun|plural|singular|formal|informal|slang|us|uk';
const LABELS = String.raw`(?:(?:${GRAMMAR})\b[ .,/]*)+`;
const REMARK = new RegExp(
  [
    // schön (adj.), bark(1), warten (+ Akk.), der Hund (-e), go (went, gone)
    String.raw`(?<=\S)(?: ?\((?:${LABELS}|\d{1,2}|[+=¨][^()]*)\)| \((?!-a\))(?:[-–][^()]*|[^()]*[,;:][^()]*)\))`,
    String.raw`^\((?:${LABELS}|\d{1,2})\) `,
    // abattre [qch], Hund {m}, maple /ˈmeɪpl/, walrus[2]
    String.raw`(?<=\S)(?: +(?:\[[^[\]]*\]|\{[^{}]*\}|/[^/ ][^/]*/)(?=$|[ ,;])|\[\^?\d+\])`,
    // der Kamm, -ä, e; Lampe -n; Stuhl =e; putzen +A
    String.raw`(?<=[^\s,])(?:, ?(?!-a$)(?:[-–¨=]|"[-e]|[äöü]-).{0,10}| (?!-a$)[-–=¨][^\s\d]{1,5}| ¨| \+ ?(?:[ADG]|akk|dat|gen|acc|inf)\.?)$`,
    // Hund, m.; run v.
    String.raw`(?:, ?(?:[mfn]\.?|pl\.)|(?<=\S) (?:[nvmf]|v[ti]|adj|adv|prep|pl)\.)(?=$|,| \()`,
    // A footnote's mark, or a line to write on.
    '(?<=[^\\s*]{2}) ?[*•†‡¹²³⁴]{1,3}$| ?_{3,}[ _]*$',
  ].join('|'),
  'gi',
);
const FREE_TEXT = new RegExp(String.raw`[[{/]\S{3}|\((?![-–+]|${LABELS}\))[^()]*[^\s,;()]{2}`, 'i');
const APOSTROPHE_LOOK_ALIKE = /(?<=[a-zà-ÿ])[ˈ´`′ʹʼ‘](?=[a-zà-ÿ])/gi;

const ARTICLES = 'der|die|das|ein|eine|el|la|los|las|un|una|une|le|les|il|lo|de|het|en|ett|a|an|the';
const ARTICLE_AFTER = /^([^,;/|]+), ?(der|die|das|el|la|le|het|the)$/i;
/** A slash between two of these offers a choice of that word alone, as in `el/la estudiante`. */
const SMALL_WORD = new RegExp(
  `^(?:${ARTICLES}|he|she|it|his|her|him|er|sie|elle|él|ella|at|for|in|on|to|of|with|about|from|sb|sth)$`,
  'i',
);
/** A slash may offer these endings. Any other text after a slash is a word. */
const ENDING = /^(?:[aeios]|[aeo]s|euse|[stnl]e|i?ve|t?rice|i?ère|in|innen|ra)$/i;
/** These are words too, and are endings only after their own masculine. */
const FEMININE = /és\/esa$|[dt]or\/ora$|án\/ana$|nc\/he$|ng\/ue$/i;
/** In a text such as `amigo+a`, this matches the plus sign and the letters that the ending replaces. */
const REPLACED_BY_ENDING =
  /(?:os?|e)\+(?=as?$)|es\+(?=as$)|[oa]\+(?=os?$)|o\+(?=[ei]$)|[rx]\+(?=se$)|eu[rx]\+(?=euse$)|f\+(?=ve$)|if\+(?=ive$)|teur\+(?=trice$)|eur\+(?=rice$)|ier\+(?=ière$)|er\+(?=ère$)|r\+(?=ra$)|és\+(?=esa$)|or\+(?=ora$)|án\+(?=ana$)|\+/i;
/** A feminine ending changes the article too. Each pattern is tested on a text such as `el +a`. */
const FEMININE_ARTICLES: readonly (readonly [RegExp, string])[] = [
  [/^(?:el|il|lo) \+.*a$|^le \+.*e$/i, 'la '],
  [/^los \+as$/i, 'las '],
  [/^uno? \+.*a$/i, 'una '],
  [/^un \+.*e$/i, 'une '],
  [/^der \+-?in$/i, 'die '],
  [/^ein \+-?in$/i, 'eine '],
];
/** After these, a slash offers a choice of the last word alone, as in `to be hot/cold` but not `ice cream/gelato`. */
const SHARED_START =
  /(?:^| )(?:be|am|is|are|it's|I'm|feel|turn|my|your|his|her|our|their|mis?|tengo|tener|soy|ser|estoy|estar|hace|suis|être|j'ai|avoir|fait|bin|ist) $/i;
/** These choices replace the whole phrase even so, as in `to be able/can` and `tener que/deber`. */
const WHOLE_PHRASE = /^que\/|\/(?:can|may|must)$/i;
/** These keep their slash: AC/DC, 24/7, km/h, an address, and a slash inside a bracket. */
const KEEPS_SLASH =
  /^(?!EL\/|LE\/)[A-Z]{1,3}\/[A-Z]{2}\b|\d\/\d|\/[^aeiosAEIOS\s](?!\S)|\bw\/o\b|\/\/|\([^)]*\//;
const SEPARATOR = /(?:[;；]|(?<=[!?]),(?= .*[!?]$))(?![^()]*\))/;
const SEPARATOR_OR_COMMA = /(?:[;；、，]|,(?!\d))(?![^()]*\))/;
const SENTENCE =
  /(?<!\b(?:etc|sth|sb|s\.o|qn|qch|etw|[ap]\.m))[.!?。！？]["”»]?$|^(?:yes|no|ja|nein|sí|oui|non), (?:pl|th|bi|da|po|gr|me|s['’])|, please$|^(?:はい|いいえ)、.*(?:です|ます|ません)$/i;
/** A sentence may lack its full stop. Then it has a clause on each side of its comma, or it addresses someone. */
const CLAUSES = [
  /^\S+ \S[^,]*, (?!to )[a-zà-ÿ]\S* \S+ \S/,
  /^(?:hello|hi|hallo|hola|salut|bonjour), ¿?(?:how|what|wie|was|qué|cómo|comment|ça)\S* \S/i,
  /^(?:if|when|because|although|while|wenn|weil|si|quand|cuando) \S+ \S[^,]*, \S+ \S/i,
  /^(?:\S+ \S[^,]*|hello|hi|goodbye|thanks|sorry|yes|no|hola|gracias|bonjour|merci), (?:sir|madam|miss|m[ou]m|dad|everyone|señora?|monsieur|madame|(?:mrs?|ms|herr|frau)\.? \S+)$/i,
];
const BRACKET = /^(.*?)([^\s()]*)( ?)\(([^()]+)\)(.*)$/;
const MOST_ANSWERS = 16;

/** The right answers that an entry with a clue stands for, with the first form first. */
export function answersOf(text: string): string[] {
  const bare = withoutRemarks(text);
  const parts = ARTICLE_AFTER.test(bare)
    ? [bare.replace(ARTICLE_AFTER, '($2) $1')]
    : bare.replace(/,? -(?=a$)/i, '/').split(isSentence(bare) ? SEPARATOR : SEPARATOR_OR_COMMA);
  return distinct(parts.flatMap(alternativesOf).flatMap(expandBrackets), bare);
}

/** The words that an entry with no clue stands for. A comma does not split it, and a bracket after a space is dropped. */
export function formsOf(text: string): string[] {
  const bare = withoutRemarks(text).replace(/(?<=\S) +\([^()]*\)(?=$|[ ,])|^\([^()]*\) +/g, '');
  return distinct(alternativesOf(bare).flatMap(expandBrackets), bare);
}

/** An entry without what a vocabulary list writes beside it, such as `(adj.)` or a plural's ending. */
export function withoutRemarks(text: string): string {
  // Most text has none, and the pattern is slow to compile.
  if (/^[A-Za-z ]*$/.test(text)) return text.trim() || text;
  return text.replace(APOSTROPHE_LOOK_ALIKE, "'").replace(REMARK, '').trim() || text;
}

/** A typed answer without its labels. Other words in a bracket stay, because they would be a second guess. */
export function withoutLabels(text: string): string {
  return FREE_TEXT.test(text) ? text : withoutRemarks(text);
}

function isSentence(text: string): boolean {
  return SENTENCE.test(text) || (beginsWithCapital(text) && CLAUSES.some((pattern) => pattern.test(text)));
}

function alternativesOf(text: string): string[] {
  return text.split(/(?:\|| \/ ?|\/ |／)(?![^()]*\))/).flatMap((part) => expandSlashes(part.trim()));
}

/** A slash separates whole phrases, as in `ice cream/gelato`, or single words, as in `to make/do the bed`. */
function expandSlashes(text: string): string[] {
  const [, before = '', choice, after = ''] = /^([^/]*? |)([^\s/]+(?:\/[^\s/]+)+)(.*)$/.exec(text) ?? [];
  if (!choice || KEEPS_SLASH.test(text)) return [text];
  const [first = '', ...others] = choice.split('/');
  const phrases = [
    before + first,
    ...others.map((other) => (isEnding(first, other) ? withEnding(before, first, other) : before + other)),
  ];
  const sides = text.split('/').map((side) => side.split(' '));
  const isInsidePhrase =
    before !== '' &&
    after !== '' &&
    sides[0]?.length !== sides[1]?.length &&
    sides[0]?.[0] !== sides[1]?.[0] &&
    !SMALL_WORD.test(others[0] ?? '');
  const sharesStart = after === '' && SHARED_START.test(before) && !WHOLE_PHRASE.test(choice);
  const separatesWords =
    isInsidePhrase ||
    sharesStart ||
    others.some((other) => isEnding(first, other)) ||
    [first, ...others].every((word) => SMALL_WORD.test(word));
  if (!separatesWords) return text.split('/');
  const rests = expandSlashes(after.trim()).map((rest) => rest && ` ${rest}`);
  // The choices of `el/la amigo/a` go together.
  return phrases.length === rests.length
    ? phrases.map((phrase, place) => phrase + rests[place])
    : phrases.flatMap((phrase) => rests.map((rest) => phrase + rest)).slice(0, MOST_ANSWERS);
}

function isEnding(word: string, other: string): boolean {
  if (other.startsWith('-') || FEMININE.test(`${word}/${other}`)) return true;
  const isGermanNoun = !/^in/i.test(other) || beginsWithCapital(word);
  return ENDING.test(other) && isGermanNoun && word.length > other.length;
}

/** `el amigo` and `a` make `la amiga`; and `alemán` loses its accent. */
function withEnding(before: string, word: string, ending: string): string {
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

export function beginsWithCapital(text: string): boolean {
  const [first = ''] = text.replace(/^[¿¡"“„«'‘(.… ]+/, '');
  return first !== first.toLowerCase();
}

/** A bracket is optional, so this gives the text without its contents, and then with them. */
function expandBrackets(text: string): string[] {
  const [, before = '', word = '', space = '', inside, after = ''] = BRACKET.exec(text) ?? [];
  if (inside === undefined) return [text];
  const endsWord = word !== '' && !/^[^\s(]/.test(after) && (space === '' || /^-?a$/i.test(inside));
  const longer = inside
    .split('/')
    .map((option) => (endsWord ? withEnding(before, word, option) : before + word + space + option));
  const rests = expandBrackets(after);
  return [before + word + space, ...longer]
    .flatMap((start) => rests.map((rest) => start + rest))
    .slice(0, MOST_ANSWERS);
}

function distinct(forms: readonly string[], whole: string): string[] {
  const tidy = forms.map((form) => form.replace(/ +(?= |[,.]|$)|^ +/g, ''));
  const found = [...new Set(tidy)].filter((form) => /[^ -/:-@[-`{-~…]/.test(form));
  return found.length > 0 ? found.slice(0, MOST_ANSWERS) : [whole];
}

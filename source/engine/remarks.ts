// The patterns use no Unicode properties, because loading their tables would slow every start.

const GRAMMAR =
  'n|v\\.?[tir]|v|[mf]|n[mft]|[mf] ?pl|pl|sg|adj|adv|prep|pron|conj|art|interj|irr|fam|inf|fig|coll|masc|fem|' +
  'akk|dat|gen|acc|noun|verb|adjective|adverb|preposition|pronoun|plural|singular|formal|informal|slang|us|uk|bre|ame';
const LABELS = String.raw`(?:(?:${GRAMMAR})\b[ .,/]*)+`;
const PLACEHOLDER = '(?:sb|sth|s\\.o|etw|jd?[nm]|jmd|qn|qqn|qch?|qqch|algn)';
const GERMAN_PLURAL = '[ens]|e[nrs]|se|[nit]en|(?:äu|[äöü])[-/ ]*(?:er?)?';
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
    String.raw`(?:, ?(?:[mfn]\.?|pl\.)|(?<=\S)(?<! o\.| nur| kein) (?:[nvmf]|v[ti]|adj|adv|prep|pl)\.)(?=$|,| \()`,
    // n. apple; v. run
    String.raw`(?<=^|[;；] ?)(?:[nv]|v[ti]|adj|adv|prep|conj|pron)\. ?(?=[a-z]{2})(?!chr)`,
    // fahren (ist gefahren), an etw. (D) teilnehmen
    String.raw`(?<=n) \((?:hat|ist) [^()]+\)|(?<=\.) \([ADG]\)`,
    // Kohle (ugs.), dentiste m/f
    String.raw`(?<=\S)(?: \((?!${PLACEHOLDER}\.)[a-zäöüé]{2,6}\.\)|,? m\.?/f\.?(?=$|[,;]))`,
    // der Hund(e), die Frau/-en
    String.raw`(?<=\b(?:der|die|das) [^\s,;()/]+)(?:\(-?(?:${GERMAN_PLURAL})\)|/-?(?:${GERMAN_PLURAL})(?=$|[,;]))`,
    // A footnote's mark, or a line to write on.
    '(?<=[^\\s*]{2}) ?[*•†‡¹²³⁴]{1,3}$| ?_{3,}[ _]*$',
  ].join('|'),
  'gi',
);
const FREE_TEXT = new RegExp(String.raw`[[{/]\S{3}|\((?![-–+]|${LABELS}\))[^()]*[^\s,;()]{2}`, 'i');
const APOSTROPHE_LOOK_ALIKE = /(?<=[a-zà-ÿ])[ˈ´`′ʹʼ‘](?=[a-zà-ÿ])/gi;

/** These are never words, so they are notation after any word. */
const NEVER_A_WORD = new RegExp(
  [
    // Labels.
    String.raw`(?:(?:[mfnv]|n[mft]|v[btir]|[mf] ?pl|(?:nur |kein |o\. ?)?(?:pl|sg)|adj|adv|prep|pron|conj|irr|akk|etc|usw|${PLACEHOLDER})\b[ ./]*|(?:${GRAMMAR})\. ?)+`,
    // Whatever begins as an ending or a case does, and signs with no letter.
    String.raw`[-–¨=+~]\S{0,8}|\+ .{1,12}|["-]+e?r?`,
    // The endings of German, French, English, Latin and Russian.
    '[sx]|nen|(?:äu|[äöü])[-/ ]*(?:er?)?|aux|ies|ves|ren|ae|ūs|[oō][nr]is|[aāi][nt]is|[āēī]re|[aā]v[iī]|[ая]я|ое|ые',
  ]
    .map((pattern) => `^(?:${pattern})$`)
    .join('|'),
  'i',
);
/** These may be words, and are endings only after such a word. The pattern is tested on a text such as `box+es`. */
const ENDING_OF_WORD =
  /(?:[sxo]|[cs]h)\+es$|(?:u[sm]|er)\+[iīa]$|..[oō]\+(?:[aāei]s|[aei]re|i)$|(?:x|or|is)\+is$|is\+e$/i;
const AFTER_GERMAN_NOUN = new RegExp(
  `^(?!(?:dans|sobre|dentro|está|das|der|sich)\\+)\\S{3,}\\+(?:${GERMAN_PLURAL})$`,
  'i',
);
/** A verb may be followed by the vowel that its stem takes, as in `lesen, ie` or `pensar (e>ie)`. */
const STEM_CHANGE = /...(?:en|[aei]r(?:se)?)\+(?:[aeiouäöü](?: ?(?:[>:→-]|->) ?))?(?:[aeiou]|ie|ue|ei)$/i;
/** A German noun has a capital, so a few small letters after one are no other noun. */
const GERMAN_NOUN_AND_ENDING = /(?:^|[,;/] ?)(?:der|die|das) [A-ZÄÖÜ][^\s,;/]+\+[a-zäöü]{1,4}$/;
/** Further endings follow the first, as in `bonus, a, um`. */
const LONGEST_FURTHER_ENDING = 3;
const BEFORE_SEPARATOR = /(?=(?:,(?!\d)|;| \/ )(?![^()]*\)))/;

/** An entry without what a vocabulary list writes beside it, such as `(adj.)` or a plural's ending. */
export function withoutRemarks(text: string): string {
  // Most text has none, and the pattern is slow to compile.
  if (/^[A-Za-z ]*$/.test(text)) return text.trim() || text;
  const bare = text.replace(APOSTROPHE_LOOK_ALIKE, "'").replace(REMARK, '');
  return (/[,;(]/.test(bare) ? withoutScraps(bare) : bare).trim() || text;
}

/** A typed answer without its labels. Other words in a bracket stay, because they would be a second guess. */
export function withoutLabels(text: string): string {
  return FREE_TEXT.test(text) ? text : withoutRemarks(text);
}

/** Drops each ending or label that stands where another answer might, as in `der Apfel, ä` or `der Berg (e)`. */
function withoutScraps(text: string): string {
  const [first = '', ...parts] = text
    .replace(/(?<!\S)([^\s,;()]+) \(([^()]+)\)/g, (whole, word: string, inside: string) =>
      isScrap(word, inside) && !new RegExp(`^${PLACEHOLDER}`, 'i').test(inside) ? word : whole,
    )
    .split(BEFORE_SEPARATOR);
  let kept = first;
  let isAfterScrap = false;
  for (const part of parts) {
    const piece = part.slice(1).trim();
    const isFurther: boolean = isAfterScrap && piece.length <= LONGEST_FURTHER_ENDING;
    const isEnding = GERMAN_NOUN_AND_ENDING.test(`${kept}+${piece}`);
    isAfterScrap =
      /^[,;]/.test(part) && (isFurther || isEnding || isScrap(kept.slice(kept.lastIndexOf(' ') + 1), piece));
    if (!isAfterScrap) kept += part;
  }
  return kept;
}

function isScrap(word: string, piece: string): boolean {
  // In a list of letters or of endings, such as `s, x` or `-er, -ir`, each is an answer.
  if (word.length < 2 || /^[-–~]/.test(word)) return false;
  const pair = `${word}+${piece}`;
  const endings = [ENDING_OF_WORD, AFTER_GERMAN_NOUN, STEM_CHANGE];
  return NEVER_A_WORD.test(piece) || endings.some((pattern) => pattern.test(pair));
}

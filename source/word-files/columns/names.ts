import { baseLanguage } from '../../engine/letters.ts';

const namesIn = (text: string): string[] => text.split(' ');

/** Names are compared without accents or capitals. Where two columns have one, the earlier name wins. */
const WORD = namesIn(
  'word words term terms phrase vocabulary vocab spelling spellings entry headword keyword lemma expression ' +
    'mot mots terme wort worter begriff vokabel palabra palabras termino parola parole palavra termo woord ord ' +
    'słowo słowko wyraz hasło kelime sozcuk λεξη слово слова термин 単語 单词',
);
const CLUE = namesIn(
  'clue clues hint hints definition definitions meaning meanings translation translations description ' +
    'explanation def desc gloss indice sens signification traduction hinweis tipp bedeutung ubersetzung erklarung ' +
    'pista definicion significado traduccion indizio definizione significato traduzione dica definicao ' +
    'traducao betekenis vertaling podpowiedz definicja znaczenie tłumaczenie ipucu anlam anlamı tanım ' +
    'ορισμος σημασια μεταφραση подсказка определение значение перевод 意味 释义',
);
/** These are everyday words too, so they name columns only in pairs. */
const PAIRS: readonly (readonly [string, string])[] = [
  ['front', 'back'],
  ['answer', 'question'],
  ['recto', 'verso'],
  ['vorderseite', 'ruckseite'],
  ['anverso', 'reverso'],
  ['antwort', 'frage'],
  ['reponse', 'question'],
  ['respuesta', 'pregunta'],
  ['country', 'capital'],
];
/** These hold the words where no column has a plainer name. */
const BASE_FORM = namesIn('singular infinitive infinitiv infinitif infinitivo kanji hanzi answer solution');
const SECTION = namesIn(
  'week wk weekno weeknumber lesson unit chapter deck section list set group topic theme category ' +
    'woche lektion kapitel thema semaine lecon unite semana leccion unidad tema',
);
const EXAMPLE = namesIn(
  'example examples sentence sentences examplesentence context beispiel beispielsatz satz exemple ejemplo oracion frase',
);
const OTHER = [
  ...SECTION,
  ...EXAMPLE,
  ...namesIn(
    'no nr num number id index rank count freq frequency tag tags level difficulty pos partofspeech wordclass ' +
      'type gender length date notes note audio sound image picture url link article plural pronunciation ipa ' +
      'reading kana romaji pinyin syllables score artikel genus wortart genre genero articulo pluriel',
  ),
];
const LANGUAGES = namesIn(
  'english spanish french german italian portuguese dutch swedish polish turkish greek russian ukrainian latin ' +
    'japanese chinese korean arabic espanol ingles frances aleman francais anglais espagnol allemand deutsch ' +
    'englisch franzosisch spanisch latein italiano inglese portugues polski angielski turkce ingilizce русскии ' +
    'англиискии norwegian danish finnish czech hungarian romanian hebrew hindi persian welsh irish catalan ' +
    'vietnamese indonesian thai mandarin nederlands engels svenska engelska norsk dansk engelsk 日本語 英語',
);
/** A header may name the player's language in itself or in one of these. */
const HEADER_LANGUAGES = namesIn('en es fr de it pt');

export type Named = { readonly word?: number; readonly clue?: number };

/** A cell as a column's name: plain small letters, without numbers or a remark in brackets. */
export function nameOf(cell: string): string {
  const plain = cell.slice(0, 60).toLowerCase().normalize('NFD');
  return plain.replace(/\(.*\)|\P{L}/gu, '');
}

const isIn = (names: readonly string[]) => (cell: string) => names.includes(nameOf(cell));
export const isWordName = isIn(WORD);
export const isClueName = isIn(CLUE);
export const isSectionName = isIn(SECTION);
export const isExampleName = isIn(EXAMPLE);
export const isLanguageName = isIn(LANGUAGES);
export const isBaseFormName = isIn(BASE_FORM);

/** Neither words nor clues, as in "Gender" or `sentence_de`. */
export function isOtherName(cell: string): boolean {
  if (OTHER.includes(nameOf(cell))) return true;
  const words = cell.includes('_') ? wordsOf(cell) : [];
  return (
    words.some((word) => OTHER.includes(word) || word === 'speech') &&
    !words.some((word) => WORD.includes(word))
  );
}

/** Beside a week and another name for the words, "Term" is a part of the school year. */
export function schoolTermIn(cells: readonly string[]): number | undefined {
  const names = cells.map(nameOf);
  const hasOwnWords = names.some((name) => name !== 'term' && WORD.includes(name));
  return hasOwnWords && names.includes('week') ? columnOf(names, ['term']) : undefined;
}

/** The columns that names which can mean nothing else point to. */
export function plainlyNamedColumns(cells: readonly string[]): Named {
  const names = cells.map(nameOf);
  const term = schoolTermIn(cells);
  const word = columnOf(term === undefined ? names : names.with(term, ''), WORD);
  // Beside the word alone, as on a spelling list, an example is the clue.
  const example =
    word !== undefined && cells.length === 2 && isExampleName(cells[1 - word] ?? '') ? 1 - word : undefined;
  return { word, clue: columnOf(names, CLUE) ?? example };
}

/** Also knows pairs such as Front and Back, and longer names such as "Spanish word". */
export function namedColumns(cells: readonly string[]): Named {
  const names = cells.map(nameOf);
  const { word, clue } = plainlyNamedColumns(cells);
  if (word !== undefined && clue !== undefined) return { word, clue };
  const pair = PAIRS.find((pair) => pair.every((name) => names.includes(name)));
  if (pair) return { word: word ?? names.indexOf(pair[0]), clue: clue ?? names.indexOf(pair[1]) };
  // What a name is about comes last in "Spanish word", but anywhere in `word_translation_en`.
  const lastWords = cells.map((cell) => {
    const words = wordsOf(cell);
    const isTelling = (word: string): boolean => WORD.includes(word) || CLUE.includes(word);
    return (cell.includes('_') ? words.findLast(isTelling) : words.at(-1)) ?? '';
  });
  const longer = {
    word: word ?? columnOf(lastWords, [...WORD, 'answer', 'solution']),
    clue: clue ?? columnOf(lastWords, CLUE),
  };
  const isPlain = /^(?:spelling|vocab|vocabulary|target|key|sight|new)[ _]?word|^word_[a-z]{2}$/i.test(
    cells[longer.word ?? -1] ?? '',
  );
  return isPlain || (longer.word !== undefined && longer.clue !== undefined) ? longer : { word, clue };
}

/** The column headed "Spanish", "Español", "es" or "Word (Spanish)", but not "Spanish example". */
export function columnInLanguage(cells: readonly string[], language: string | undefined): number | undefined {
  const tag = baseLanguage(language);
  if (tag === '' || cells.length < 2) return undefined;
  const names = [tag, ...HEADER_LANGUAGES].map((own) =>
    nameOf(new Intl.DisplayNames(own, { type: 'language' }).of(tag) ?? tag),
  );
  const isAside = (word: string): boolean => CLUE.includes(word) || OTHER.includes(word);
  const column = cells.findIndex((cell) => {
    const words = wordsOf(cell);
    if (names.includes(nameOf(cell)) || words.join() === tag) return true;
    return words.some((word) => names.includes(word)) && !words.some(isAside);
  });
  return column < 0 ? undefined : column;
}

function wordsOf(cell: string): string[] {
  const words = cell.slice(0, 60).split(/[ _()/-]|(?<=[a-z])(?=[A-Z])/);
  return words.map(nameOf).filter((word) => word !== '');
}

function columnOf(names: readonly string[], wanted: readonly string[]): number | undefined {
  const name = wanted.find((name) => names.includes(name));
  return name === undefined ? undefined : names.indexOf(name);
}

const namesIn = (text: string): string[] => text.split(' ');
const groupsIn = (text: string): string[][] => text.split(', ').map(namesIn);

/** Where two columns have a name of the same role, the earlier name wins. */
const NAMES = {
  word: namesIn(
    'word words term terms phrase vocabulary vocab spelling spellings entry headword keyword lemma expression ' +
      'mot mots terme wort worter begriff vokabel palabra palabras termino parola parole palavra termo woord ord ' +
      'słowo słowko wyraz hasło kelime sozcuk λεξη слово слова термин 単語 单词 單字 單詞',
  ),
  clue: namesIn(
    'clue clues hint hints definition definitions meaning meanings translation translations description ' +
      'explanation def defs desc gloss trans senses indice sens signification traduction hinweis tipp bedeutung ubersetzung erklarung ' +
      'pista definicion significado traduccion indizio definizione significato traduzione dica definicao ' +
      'traducao betekenis vertaling podpowiedz definicja znaczenie tłumaczenie ipucu anlam anlamı tanım ' +
      'bedeutungen ubersetzungen traductions significados traducciones significati traduzioni ' +
      'ορισμος σημασια μεταφραση подсказка определение значение перевод 意味 释义 釋義 字義',
  ),
  /** These hold the words where no column has a plainer name. */
  base: namesIn(
    'singular infinitive infinitiv infinitif infinitivo kanji hanzi simplified character answer solution 漢字 汉字',
  ),
  section: namesIn(
    'week wk weekno weeknumber lesson unit chapter deck section list set group topic theme category ' +
      'woche lektion kapitel thema semaine lecon unite semana leccion unidad tema',
  ),
  example: namesIn(
    'example examples sentence sentences examplesentence sample context beispiel beispielsatz satz exemple ejemplo oracion frase',
  ),
  reading: namesIn('reading kana hiragana furigana romaji pinyin romanization transliteration 読み 拼音'),
  other: namesIn(
    'no nr num number id index rank count freq frequency tag tags level difficulty pos partofspeech wordclass ' +
      'type gender length date notes note audio sound image picture url link article plural pronunciation ipa ' +
      'phonetic usphone ukphone syllables score artikel genus wortart genre genero articulo pluriel',
  ),
};
const PLAINLY_WORDS = /^(?:spelling|vocab|vocabulary|target|key|sight|new)[ _]?word|^word_[a-z]{2}$/i;
/** These are everyday words too, so they name columns only in pairs: the words, then the clues. */
const PAIRS = groupsIn(
  'front back, recto verso, vorderseite ruckseite, anverso reverso, country capital, ' +
    'answer question, antwort frage, reponse question, respuesta pregunta',
);
const LANGUAGES = groupsIn(
  'en english ingles anglais englisch inglese angielski ingilizce англиискии engels engelska engelsk 英語 英语 英文, ' +
    'es spanish espanol espagnol spanisch spagnolo espanhol, fr french frances francais franzosisch francese, ' +
    'de german aleman allemand deutsch tedesco alemao, it italian italiano italien italienisch, ' +
    'pt portuguese portugues portugais, nl dutch nederlands, sv swedish svenska, pl polish polski, ' +
    'tr turkish turkce, el greek, ru russian русскии russisch, uk ukrainian, la latin latein, ' +
    'ja japanese 日本語, ko korean hangul, zh chinese mandarin 中文, ar arabic, nb norwegian norsk, da danish dansk, ' +
    'fi finnish, cs czech, hu hungarian, ro romanian, he hebrew, hi hindi, fa persian, cy welsh, ga irish, ' +
    'ca catalan, vi vietnamese, id indonesian, th thai',
);

export type Role = keyof typeof NAMES | 'language';
export type Named = { readonly word?: number; readonly clue?: number };

const TAGS = new Map(LANGUAGES.flatMap(([tag, ...names]) => names.map((name) => [name, tag])));
const BY_ROLE = Object.entries({ ...NAMES, language: [...TAGS.keys()] });
const ROLES = new Map(BY_ROLE.flatMap(([role, names]) => names.map((name) => [name, role as Role])));

/** A column's name is compared in plain small letters, without numbers or a remark in brackets. */
export function nameOf(cell: string): string {
  const plain = cell.slice(0, 60).toLowerCase().normalize('NFD');
  return plain.replace(/\(.*\)|\P{L}/gu, '');
}

export function roleOf(cell = ''): Role | undefined {
  return ROLES.get(nameOf(cell));
}

export const isWordName = (cell = ''): boolean => roleOf(cell) === 'word';

/** A name such as "Gender" or `sentence_de` stands for neither words nor clues. */
export function isOtherName(cell = ''): boolean {
  const words = cell.includes('_') ? wordsOf(cell) : [];
  const isOther = (name: string): boolean => /section|example|reading|other/.test(roleOf(name) ?? '');
  return isOther(cell) || (words.some(isOther) && !isWordName(words.at(-1)));
}

/** "Spanish", "Español", "es" and "Word (Spanish)" all give a tag, but "Spanish example" does not. */
export function languageOf(cell = ''): string | undefined {
  const words = wordsOf(cell);
  if (words.some((word) => roleOf(word) === 'clue' || isOtherName(word))) return undefined;
  const isCode = (word: string): boolean =>
    (words.length === 1 || words.some(isWordName)) && LANGUAGES.some(([tag]) => tag === word);
  return words.map((word) => TAGS.get(word)).find(Boolean) ?? words.find(isCode);
}

/** Beside a week and another name for the words, "Term" is a part of the school year. */
export function schoolTermIn(cells: readonly string[]): number | undefined {
  const names = cells.map(nameOf);
  const hasOwnWords = names.some((name) => name !== 'term' && isWordName(name));
  return hasOwnWords && names.includes('week') ? columnOf(names, ['term']) : undefined;
}

/** The words and the clues must both have names that can mean nothing else. */
export function namesWordAndClue(cells: readonly string[]): boolean {
  const roles = cells.map(roleOf);
  // Beside the word alone, as on a spelling list, an example is the clue.
  const hasClue = roles.includes('clue') || (roles.length === 2 && roles.includes('example'));
  return roles.includes('word') && hasClue;
}

export function namedColumns(cells: readonly string[]): Named {
  const term = schoolTermIn(cells);
  const names = cells.map((cell, column) => (column === term ? '' : nameOf(cell)));
  const [word, clue] = [columnOf(names, NAMES.word), columnOf(names, NAMES.clue)];
  if (word !== undefined && clue !== undefined) return { word, clue };
  const [front = '', back] = PAIRS.find((pair) => pair.every((name) => names.includes(name))) ?? [];
  if (back) return { word: word ?? names.indexOf(front), clue: clue ?? names.indexOf(back) };
  // What a name is about comes last in "Spanish word", but anywhere in `word_translation_en`.
  const topics = cells.map((cell) => {
    const isTelling = (part: string): boolean => !cell.includes('_') || /word|clue/.test(roleOf(part) ?? '');
    return wordsOf(cell).findLast(isTelling) ?? '';
  });
  const longerWord = word ?? columnOf(topics, [...NAMES.word, 'answer', 'solution']);
  const longer = { word: longerWord, clue: clue ?? columnOf(topics, NAMES.clue) };
  const isPlain = PLAINLY_WORDS.test(cells[longer.word ?? -1] ?? '');
  return isPlain || (longer.word !== undefined && longer.clue !== undefined) ? longer : { word, clue };
}

function wordsOf(cell: string): string[] {
  const words = cell.slice(0, 60).split(/[ _()/-]|(?<=[a-z])(?=[A-Z])/);
  return words.map(nameOf).filter((word) => word !== '');
}

function columnOf(names: readonly string[], wanted: readonly string[]): number | undefined {
  const name = wanted.find((name) => names.includes(name));
  return name === undefined ? undefined : names.indexOf(name);
}

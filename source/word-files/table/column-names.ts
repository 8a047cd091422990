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
];
const OTHER = namesIn(
  'no nr num number id index rank count freq frequency tag tags category topic theme level difficulty week ' +
    'unit lesson deck pos partofspeech type gender length date notes note example examples sentence audio image',
);
const LANGUAGES = namesIn(
  'english spanish french german italian portuguese dutch swedish polish turkish greek russian ukrainian latin ' +
    'japanese chinese korean arabic espanol ingles frances aleman francais anglais espagnol allemand deutsch ' +
    'englisch franzosisch spanisch latein italiano inglese portugues polski angielski turkce ingilizce русскии англиискии',
);

export type Named = { readonly word?: number; readonly clue?: number };

/** A cell as a column's name: plain small letters, without numbers or a remark in brackets. */
export function nameOf(cell: string): string {
  const plain = cell.slice(0, 60).toLowerCase().normalize('NFD');
  return plain.replace(/\(.*\)|\P{L}/gu, '');
}

export const isWordName = (cell: string): boolean => WORD.includes(nameOf(cell));
export const isOtherName = (cell: string): boolean => OTHER.includes(nameOf(cell));
export const isLanguageName = (cell: string): boolean => LANGUAGES.includes(nameOf(cell));

/** The columns that names which can mean nothing else point to. */
export function plainlyNamedColumns(cells: readonly string[]): Named {
  const names = cells.map(nameOf);
  return { word: columnOf(names, WORD), clue: columnOf(names, CLUE) };
}

/** Also knows pairs such as Front and Back, and longer names such as "Spanish word". */
export function namedColumns(cells: readonly string[]): Named {
  const names = cells.map(nameOf);
  const { word, clue } = plainlyNamedColumns(cells);
  if (word !== undefined && clue !== undefined) return { word, clue };
  const pair = PAIRS.find((pair) => pair.every((name) => names.includes(name)));
  if (pair) return { word: word ?? names.indexOf(pair[0]), clue: clue ?? names.indexOf(pair[1]) };
  const lastWords = cells.map((cell) => nameOf(cell.trim().split(/[ _]/).at(-1) ?? ''));
  const longer = {
    word: word ?? columnOf(lastWords, [...WORD, 'answer', 'solution']),
    clue: clue ?? columnOf(lastWords, CLUE),
  };
  return longer.word !== undefined && longer.clue !== undefined ? longer : { word, clue };
}

export const isClueName = (cell: string): boolean => CLUE.includes(nameOf(cell));

function columnOf(names: readonly string[], wanted: readonly string[]): number | undefined {
  const name = wanted.find((name) => names.includes(name));
  return name === undefined ? undefined : names.indexOf(name);
}

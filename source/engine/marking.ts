import { answersOf } from './answers.ts';
import { baseLanguage } from './letters.ts';
import { isPinyin, standardPinyin } from './pinyin.ts';
import { withoutLabels } from './remarks.ts';
import type { Card, Entry, Mark } from './setup.ts';
import { MOST_ANSWERS } from './slashes.ts';
import { compareSpellings, type Lack, lacksOf, type MarkingOptions, textToMark } from './spelling.ts';
import { beginsWithCapital } from './text.ts';

export type Marking = {
  /** `again` is for another entry's answer to the same clue. */
  readonly mark: Mark | 'again';
  /** The right answer that is nearest to what was typed, to line it up against. */
  readonly answer: string;
  /** What a nearly right answer lacks. */
  readonly lacks?: Lack;
};

/** A right answer that an attempt matches, apart from what the attempt lacks. */
type Likeness = {
  readonly answer: string;
  readonly lacks: readonly Lack[];
  /** The attempt leaves out signs that everyday writing does without. */
  readonly isPlainer?: boolean;
};

/** A verdict names one lack, so the most important comes first. */
const LACKS: readonly Lack[] = ['article', 'accent', 'letter', 'capital'];

/** The first row is for a list with no language. It leaves out articles that are common words in other languages. */
const ARTICLES: Partial<Record<string, string>> = {
  '': "der die das ein eine el la los las un una une le les l' il gli het",
  ca: "el la els les l' un una",
  da: 'en et',
  de: 'der die das ein eine',
  el: 'ο η το οι τα',
  es: 'el la los las un una unos unas',
  fr: "le la les l' un une des",
  it: "il lo la l' i gli le un uno una un'",
  nb: 'en ei et',
  nl: 'de het een',
  no: 'en ei et',
  pt: 'o a os as um uma',
  sv: 'en ett',
};
const GERMAN_ARTICLE = /^(?:der|die|das|eine?) /i;
const FIRST_WORD = /^([^ '’]+(?:['’]|(?= ))) ?(.+)$/;
/** This matches all but the last word of a phrase. A lone article or pronoun does not count, as it may not suit another word. */
const PHRASE_START = /^(?!(?:an?|sich|se) \S+$).+ (?=\S+$)/i;
const PHRASE_END = /^(?!(?:an?|the|to|sich|se) )\S+( .+)$/i;
const SENTENCE_END = /[.!?]["”»]?$/;
/** A noun with its article is no longer than `la salle de bains`. */
const LONGEST_NOUN = 3;
/** Unicode does not split these into a letter and an accent. */
const PLAIN_LETTERS: Partial<Record<string, string>> = {
  Ł: 'L',
  Ø: 'O',
  Đ: 'D',
  Ð: 'D',
  Ħ: 'H',
  Œ: 'OE',
  Æ: 'AE',
};
/** The points of Hebrew and the vowel marks of Arabic. */
const VOWEL_POINT = /[\u0591-\u05C7\u064B-\u0652\u0670]/g;
/** Without points, Hebrew writes `u` and `o` with a vav, and `i` before a doubled letter with a yod. */
const HEBREW_U_OR_O = /\u05BB|(?<!ו)\u05B9(?![\u05BC-\u05C2]*[אהו])/g;
const HEBREW_I = /\u05B4(?=[\u05BC-\u05C2]*[א-טכ-ת][\u05B1-\u05BB]?\u05BC)/g;
/** A bracket is no part of this, since `their (there, they're)` would be several guesses at once. */
const NOTATION = /^[^(/]*(?:[,;|·]|\S\/)[^(]*$/;
/** Remarks and synonyms add no more characters than this to a card's own answers. */
const LONGEST_NOTATION = 200;
const GERMAN_MONTH =
  /^(?:Januar|Jänner|Februar|Feber|März|April|Mai|Ju[nl]i|August|(?:Septem|Okto|Novem|Dezem)ber)$/;
/** Every card is saved with its synonyms and lookalikes, and a whole list may share one clue. */
const MOST_RELATED = 60;

/** Adds to each chosen entry what marking needs to know about the rest of its list. */
export function cardsOf(chosen: readonly Entry[], list: readonly Entry[], language?: string): Card[] {
  const emptySets = (keys: string[]): Map<string, Set<string>> =>
    new Map(keys.map((key) => [key, new Set()]));
  const byClue = emptySets(chosen.flatMap(({ clue }) => (clue ? [clue.toLowerCase()] : [])));
  const bySpelling = emptySets(chosen.flatMap(answersIn).map((answer) => looseSpellingOf(answer, language)));
  const add = (related: Set<string> | undefined, answer: string): void => {
    if (related && related.size < MOST_RELATED) related.add(answer);
  };

  let allHaveCapitals = true;
  for (const entry of list) {
    allHaveCapitals &&= entry.written === undefined || beginsWithCapital(entry.written);
    const synonyms = entry.clue ? byClue.get(entry.clue.toLowerCase()) : undefined;
    for (const answer of answersIn(entry)) {
      add(synonyms, answer);
      add(bySpelling.get(looseSpellingOf(answer, language)), answer);
    }
  }

  return chosen.map((entry) => {
    const own = answersIn(entry);
    const others = (related: Iterable<string> = []): string[] =>
      [...related].filter((one) => !own.includes(one));
    const synonyms = others(byClue.get(entry.clue?.toLowerCase() ?? ''));
    const lookalikes = others(
      new Set(own.flatMap((one) => [...(bySpelling.get(looseSpellingOf(one, language)) ?? [])])),
    );
    return {
      ...entry,
      ...(synonyms.length > 0 && { synonyms }),
      ...(lookalikes.length > 0 && { lookalikes }),
      ...(allHaveCapitals && { isAnyCase: true }),
    };
  });
}

export function markAnswer(typed: string, card: Card, language?: string): Marking {
  const whole = markOne(typed, card, language);
  if (whole.mark !== 'wrong') return whole;

  // Reading the notation of a pasted page would be slow, and cannot make it right.
  if (typed.length > LONGEST_NOTATION + 2 * answersIn(card).join(', ').length) return whole;

  // A label that a list has beside an answer, as in `mother (formal)`, may be typed too.
  const text = typed.normalize('NFKC').trim();
  const bare = withoutLabels(text);
  const unlabelled = bare === text ? whole : markOne(bare, card, language);
  if (unlabelled.mark !== 'wrong') return unlabelled;

  // The entry may be typed as its list writes it, such as `an/rufen`.
  const parts = answersOf(text);
  const plain =
    card.clue && parts.length === 1 && NOTATION.test(text) && markOne(parts[0] ?? '', card, language);
  if (plain && plain.mark !== 'wrong') return plain;
  if (!(card.also || card.synonyms)) return whole;

  // Several may be given as a list would write them, or with only spaces between them.
  const several = markSeveral(parts, card, language);
  if (several && several.mark !== 'wrong') return several;
  const spaced = markSeveral(textToMark(text).split(' '), card, language);
  return spaced && spaced.mark !== 'wrong' ? spaced : (several ?? whole);
}

/** Several answers get the worst of their marks. A synonym does no harm beside the card's own answer. */
function markSeveral(parts: readonly string[], card: Card, language?: string): Marking | undefined {
  if (parts.length < 2 || parts.length > MOST_ANSWERS || new Set(parts).size < parts.length) return undefined;
  const verdicts = parts.map((part) => markOne(part, card, language));
  const worst = ['wrong', 'nearly', 'right', 'again']
    .map((mark) => verdicts.find((verdict) => verdict.mark === mark))
    .find(Boolean);
  return worst && { ...worst, answer: [...new Set(verdicts.map(({ answer }) => answer))].join(', ') };
}

/** Whether capitals go unmarked. */
export function isAnyCase(card: Card): boolean {
  return card.isAnyCase || card.written === undefined;
}

function markOne(typed: string, card: Card, language: string | undefined): Marking {
  const attempt = textToMark(typed);
  const formsOf = (answers: readonly string[] = []): string[] =>
    answers.flatMap((answer) => (card.clue ? withShortForm(answer, language) : answer));
  const matchIn = (forms: readonly string[]): Likeness | undefined =>
    forms
      .flatMap((form) => matchOf(typed, form, card, language) ?? [])
      .sort((one, other) => distanceOf(one) - distanceOf(other))[0];
  const answers = formsOf([
    ...answersIn(card),
    ...withSharedWords(card, language),
    ...monthsWithArticles(card, language),
  ]);

  const match = matchIn(answers);
  if (match && distanceOf(match) === 0) return { mark: 'right', answer: match.answer };
  const isNearerTo = (related?: readonly string[]): boolean => {
    const other = matchIn(formsOf(related));
    if (!other || !match) return other !== undefined;
    // `Morgen` counts as `der Morgen` without its article, and not as `morgen` with a capital.
    if (match.lacks.join() === 'article') return textToMark(other.answer) === attempt;
    return distanceOf(other) < distanceOf(match);
  };

  const answer = match?.answer ?? nearest(typed, answers, language);
  if (isNearerTo(card.synonyms)) return { mark: 'again', answer };
  if (!match || isNearerTo(card.lookalikes)) return { mark: 'wrong', answer };
  return match.lacks[0] ? { mark: 'nearly', answer, lacks: match.lacks[0] } : { mark: 'right', answer };
}

/** A plainer spelling is right, but another word that is spelt exactly so is nearer. */
function distanceOf({ lacks, isPlainer }: Likeness): number {
  return lacks.length + (isPlainer ? 0.5 : 0);
}

function matchOf(typed: string, answer: string, card: Card, listLanguage?: string): Likeness | undefined {
  const attempt = textToMark(typed);
  if (isPinyin(textToMark(answer), card, listLanguage)) {
    const [one = '', other = ''] = [typed, answer].map((text) =>
      standardPinyin(textToMark(text.replace(/u:/g, 'ü'))),
    );
    const lacks = lacksOf(one, other, {});
    return lacks && { answer, lacks: lacks.slice(0, 1) };
  }
  const noun = nounOf(answer, listLanguage);
  const language = listLanguage ?? (noun && GERMAN_ARTICLE.test(answer) ? 'de' : undefined);
  const marking = { language, isAnyCase: isAnyCase(card) };
  const whole = spellingMatch(attempt, textToMark(answer), marking);
  if (whole || noun === undefined) return whole && { ...whole, answer };
  const bare = spellingMatch(attempt, textToMark(noun), marking);
  return bare && { ...bare, answer, lacks: ['article', ...bare.lacks] };
}

function spellingMatch(attempt: string, answer: string, marking: MarkingOptions): Likeness | undefined {
  const strict = lacksOf(attempt, answer, marking);
  const plain = plainSpellingOf(answer, marking.language);
  const isPlainer = strict?.length !== 0 && plain !== answer;
  if (isPlainer && attempt === fullHebrewOf(answer)) return { answer, lacks: [], isPlainer };
  // A sign may be left out, but a wrong one is still wrong.
  const lacks =
    strict && isPlainer ? lacksOf(plainSpellingOf(attempt, marking.language), plain, marking) : strict;
  return lacks && { answer, lacks: LACKS.filter((lack) => lacks.includes(lack)), isPlainer };
}

/** A text without the signs that everyday writing leaves out. Belarusian always writes its `ё`. */
function plainSpellingOf(text: string, language: string | undefined): string {
  const plain = text.replace(VOWEL_POINT, '').replaceAll('œ', 'oe').replaceAll('Œ', 'Oe');
  return ['', 'ru'].includes(baseLanguage(language))
    ? plain.replaceAll('ё', 'е').replaceAll('Ё', 'Е')
    : plain;
}

function fullHebrewOf(text: string): string {
  return text.replace(HEBREW_I, 'י').replace(HEBREW_U_OR_O, 'ו').replace(VOWEL_POINT, '');
}

function nearest(typed: string, answers: readonly string[], language: string | undefined): string {
  if (answers.length === 1) return answers[0] ?? '';
  // What is typed far beyond the longest answer is as wrong for each of them.
  const start = typed.slice(0, 2 * Math.max(...answers.map(({ length }) => length)));
  const mistakes = answers.map(
    (answer) =>
      compareSpellings(start, answer, language).filter(({ kind }) => kind !== 'same' && kind !== 'accent')
        .length,
  );
  return answers[mistakes.indexOf(Math.min(...mistakes))] ?? '';
}

/** Every right answer as it is written, the first form first. */
export function answersIn({ word, written = word, also }: Entry): string[] {
  return also ? [written, ...also] : [written];
}

/** The other right answers that are worth showing. Each noun comes once, with its first article. */
export function otherAnswersIn({ also = [], isBuiltIn }: Entry, language?: string): readonly string[] {
  if (!isBuiltIn) return also;
  const words = also.map((answer) => nounOf(answer, language) ?? answer);
  return also.filter((_, place) => words.indexOf(words[place] ?? '') === place);
}

/**
 * `answersOf` parts two short phrases whole, as `ice cream/gelato` needs. But `apple juice/pie` and `orange/apple juice`
 * share a word, so that reading is taken too.
 */
function withSharedWords(
  { written = '', also = [], isBuiltIn }: Entry,
  language: string | undefined,
): string[] {
  // The built-in words write each answer in full.
  if (isBuiltIn) return [];
  if (also.some((other) => nounOf(other, language)) || nounOf(written, language)) return [];
  const [start] = PHRASE_START.exec(written) ?? [];
  if (start) return also.flatMap((other) => (other.includes(' ') ? [] : start + other));
  const [, end] = PHRASE_END.exec(also.at(-1) ?? '') ?? [];
  if (!end || written.includes(' ') || end.includes(written)) return [];
  return [written, ...also.slice(0, -1)].map((word) => word + end);
}

/** A built-in month is taught with no article, but `der Mai` is good German. */
function monthsWithArticles(card: Card, language: string | undefined): string[] {
  if (!card.isBuiltIn || baseLanguage(language) !== 'de') return [];
  return answersIn(card).flatMap((answer) => (GERMAN_MONTH.test(answer) ? `der ${answer}` : []));
}

/** An English answer, and the same without its `to` or `the`. */
function withShortForm(answer: string, language: string | undefined): string[] {
  const isEnglish = ['', 'en'].includes(baseLanguage(language));
  const short = isEnglish && !SENTENCE_END.test(answer) && /^(?:to|the) (?!and )(.+)$/i.exec(answer)?.[1];
  return short ? [answer, short] : [answer];
}

/** What follows the article, if the answer is a noun with one. */
function nounOf(answer: string, language: string | undefined): string | undefined {
  const [, first = '', noun = ''] = FIRST_WORD.exec(answer) ?? [];
  const article = first.toLowerCase().replace('’', "'");
  if (!ARTICLES[baseLanguage(language)]?.split(' ').includes(article)) return undefined;
  const words = noun.split(' ');
  if (SENTENCE_END.test(answer) || words.length > LONGEST_NOUN) return undefined;
  // A German noun has a capital, as `die hard` and `das stimmt` have not. In other languages, two capitals make a name: `Los Angeles`.
  if (GERMAN_ARTICLE.test(answer))
    return words.some(beginsWithCapital) || article === 'der' ? noun : undefined;
  const isName = beginsWithCapital(first) && beginsWithCapital(noun) && answer !== answer.toUpperCase();
  return isName ? undefined : noun;
}

/** Two answers have the same loose spelling whenever one might be nearly right for the other. */
function looseSpellingOf(answer: string, language: string | undefined): string {
  if (/^[A-Za-z]*$/.test(answer)) return answer.toUpperCase();
  const core = /[ '’]/.test(answer)
    ? (nounOf(answer, language) ?? withShortForm(answer, language).at(-1))
    : answer;
  return (core ?? answer)
    .toUpperCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036F\u0591-\u05C7\u064B-\u065F]|[ -/:-@¿¡’]/g, '')
    .replace(/[ŁØĐÐĦŒÆ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

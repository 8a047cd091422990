import { alphabetFor, baseLanguage } from './letters.ts';
import { isInScript } from './script.ts';
import { lazyPattern } from './text.ts';
import { accentsOf } from './tiles.ts';

/** One place in two spellings that are lined up. A gap is ''. */
export type Column = {
  readonly typed: string;
  readonly right: string;
  /**
   * `accent` is whatever leaves a word nearly right: an accent or a capital left out, or `ss` for `ß`.
   * What makes no difference to the mark is `same`, even against a gap.
   */
  readonly kind: 'same' | 'accent' | 'wrong' | 'swapped' | 'missing' | 'extra';
};

/** What a nearly right answer may lack. `letter` is for `ss` in place of `ß`, and the like. */
export type Lack = 'accent' | 'capital' | 'article' | 'letter';

export type MarkingOptions = { readonly language?: string; readonly isAnyCase?: boolean };

/** One way to match the next tiles: what the attempt lacks, and how many tiles of each spelling it takes. */
type Pairing = { readonly lacks: Lack[]; readonly takes: readonly [number, number] };

/** One step in lining up: its columns, and how many tiles of each spelling they take. */
type Edit = { readonly columns: readonly Column[]; readonly takes: readonly [number, number] };

/** The best way to line up the rest of two spellings. */
type Alignment = { readonly cost: number; readonly step?: Edit; readonly rest?: Alignment };

/** Some tiles of a text, and for each whether the mark ignores it. */
type Stretch = { readonly tiles: string[]; readonly isIgnored: readonly boolean[] };

/** This many tiles are lined up at once, which is enough for a word or a short sentence. */
const STRETCH = 48;
/** Whether a sign is ignored depends on the tiles around it. */
const CONTEXT = 8;

/** A swap is one mistake in two columns. */
const COSTS: Record<Column['kind'], number> = {
  same: 0,
  accent: 1,
  swapped: 2,
  wrong: 4,
  missing: 4,
  extra: 4,
};

const UMLAUTS: Partial<Record<string, string>> = { ä: 'ae', ö: 'oe', ü: 'ue' };
const LIGATURES: Partial<Record<string, string>> = { ß: 'ss', œ: 'oe', æ: 'ae' };

const APOSTROPHE = /[‘’‚ʼʻʹˈ´`′׳]/g;
const HYPHEN = /[‐‑‒–−־]/g;
/** Soft hyphens, joiners, marks of direction, the tatweel, and the stress that a Russian textbook marks. */
const INVISIBLE = /[\u00AD\u200B-\u200F\u2060\u0640]|[\uFE00-\uFE0F]|(?<=[аеиоуыэюяіїє])[\u0300\u0301]/gi;
/** Single quotes around a speech, which `rock 'n' roll` is not. */
const QUOTED = /(?<!\S)'(\S.*\S)'(?![^\s.,!?])/g;
/** A stop inside a word or a number, as in `e.g.`, `3.5` or `10:30`, is spelling. So is the dot in `col·legi`. */
const punctuation = lazyPattern(
  String.raw`[!?¿¡;"“”„«»‹›—―。、「」『』・〜~،؛؟।॥։]|(?<!\d)[,:]|[,:](?!\d)|\.{2,}|(?<![\p{L}\d])[.·]|[.·](?![\p{L}\d])(?! \p{L}\.)|(?<=\p{L}{2})\.(?= )|(?<!\S)-(?!\S)`,
  'gu',
);
/** Chinese and Japanese have no spaces to spell, and `z. B.` is also written `z.B.` */
const OPTIONAL_SPACE = /(?<=[\u3040-\u30FF\u3400-\u9FFF]) (?=[\u3040-\u30FF\u3400-\u9FFF])|(?<=\.) /g;

/** Lines up an attempt with the word by the fewest mistakes. A word all in capitals has no known case. */
export function compareSpellings(
  typed: string,
  written: string,
  language?: string,
  isAnyCase: boolean = written === written.toUpperCase(),
): Column[] {
  const { split } = alphabetFor(language);
  const attempt = split(typed.normalize());
  const word = split(written.normalize());
  const marking = { language, isAnyCase };
  const columns: Column[] = [];
  let [from, place] = [0, 0];
  while (from < attempt.length || place < word.length) {
    for (const { columns: more, takes } of nextSteps(attempt, word, [from, place], marking)) {
      columns.push(...more);
      from += takes[0];
      place += takes[1];
    }
  }
  return columns;
}

/** Lining up takes quadratic time, so long texts are taken a stretch at a time. */
function nextSteps(
  attempt: string[],
  word: string[],
  [from, place]: readonly [number, number],
  marking: MarkingOptions,
): Edit[] {
  const isLast = attempt.length - from <= STRETCH && word.length - place <= STRETCH;
  const [typed = '', right = ''] = [attempt[from], word[place]];
  if (!isLast && (typed === right || !typed || !right)) {
    const gap = typed ? 'extra' : 'missing';
    const kind = typed === right ? 'same' : gap;
    return [{ columns: [{ typed, right, kind }], takes: [typed ? 1 : 0, right ? 1 : 0] }];
  }
  const steps = bestSteps(stretchOf(attempt, from), stretchOf(word, place), marking);
  // The end of a stretch is lined up again, with what follows it.
  return isLast ? steps : steps.slice(0, Math.ceil(steps.length / 2));
}

function stretchOf(tiles: string[], start: number): Stretch {
  const lead = Math.min(start, CONTEXT);
  const isIgnored = ignoredTiles(tiles.slice(start - lead, start + STRETCH + CONTEXT)).slice(lead);
  const own = tiles.slice(start, start + STRETCH);
  return { tiles: own, isIgnored: isIgnored.slice(0, own.length) };
}

function bestSteps(attempt: Stretch, word: Stretch, marking: MarkingOptions): Edit[] {
  const alignments = new Map<number, Alignment>();

  function bestFrom(from: number, place: number): Alignment {
    const key = from * (word.tiles.length + 1) + place;
    let best = alignments.get(key);
    if (best) return best;
    const ways = firstSteps(attempt.tiles.slice(from, from + 2), word.tiles.slice(place, place + 2), marking);
    if (word.isIgnored[place])
      ways.push({ columns: [{ typed: '', right: word.tiles[place] ?? '', kind: 'same' }], takes: [0, 1] });
    if (attempt.isIgnored[from])
      ways.push({ columns: [{ typed: attempt.tiles[from] ?? '', right: '', kind: 'same' }], takes: [1, 0] });
    for (const step of ways) {
      const rest = bestFrom(from + step.takes[0], place + step.takes[1]);
      const cost = step.columns.reduce((sum, { kind }) => sum + COSTS[kind], rest.cost);
      if (!best || cost < best.cost) best = { cost, step, rest };
    }
    best ??= { cost: 0 };
    alignments.set(key, best);
    return best;
  }

  const steps: Edit[] = [];
  for (let next: Alignment | undefined = bestFrom(0, 0); next?.step; next = next.rest) steps.push(next.step);
  return steps;
}

/** What an attempt lacks of an answer, or nothing if they differ in more than that. Both come from `textToMark`. */
export function lacksOf(typed: string, answer: string, marking: MarkingOptions): Lack[] | undefined {
  if (typed === answer) return [];
  const { split } = alphabetFor(marking.language);
  const [attempt, word] = [split(typed), split(answer)];

  function lacksFrom(from: number, place: number): Lack[] | undefined {
    if (from === attempt.length && place === word.length) return [];
    for (const { lacks, takes } of pairings(
      attempt.slice(from, from + 2),
      word.slice(place, place + 2),
      marking,
    )) {
      const rest = lacksFrom(from + takes[0], place + takes[1]);
      if (rest) return [...lacks, ...rest];
    }
    return undefined;
  }
  return lacksFrom(0, 0);
}

/** A text without the punctuation and spacing that make no difference to its mark. Its letter case stays. */
export function textToMark(text: string): string {
  if (/^[A-Za-z]*$/.test(text)) return text;
  return withStandardCharacters(text)
    .replace(QUOTED, '$1')
    .replace(punctuation(), ' ')
    .replace(/\s+/g, ' ')
    .replace(OPTIONAL_SPACE, '')
    .trim();
}

/** Keyboards and typesetters give some characters in several forms, and this picks one. */
function withStandardCharacters(text: string): string {
  return text.replace(APOSTROPHE, "'").normalize('NFKC').replace(HYPHEN, '-').replace(INVISIBLE, '');
}

function firstSteps(attempt: string[], word: string[], marking: MarkingOptions): Edit[] {
  const [[typed, nextTyped], [right, nextRight]] = [attempt, word];
  const ways = pairings(attempt, word, marking).map(({ lacks, takes }): Edit => {
    const [one, other] = [attempt.slice(0, takes[0]).join(''), word.slice(0, takes[1]).join('')];
    return { columns: [{ typed: one, right: other, kind: lacks.length > 0 ? 'accent' : 'same' }], takes };
  });
  if (typed && right) {
    const isLike = (one: string, other: string): boolean => tileLacks(one, other, marking) !== undefined;
    ways.push({ columns: [{ typed, right, kind: 'wrong' }], takes: [1, 1] });
    if (nextTyped && nextRight && isLike(typed, nextRight) && isLike(nextTyped, right)) {
      const kind = 'swapped';
      ways.push({
        columns: [
          { typed, right, kind },
          { typed: nextTyped, right: nextRight, kind },
        ],
        takes: [2, 2],
      });
    }
  }
  if (right) ways.push({ columns: [{ typed: '', right, kind: 'missing' }], takes: [0, 1] });
  if (typed) ways.push({ columns: [{ typed, right: '', kind: 'extra' }], takes: [1, 0] });
  return ways;
}

/** The tiles of a text that its mark does not depend on, such as a comma or a second space. */
function ignoredTiles(tiles: readonly string[]): boolean[] {
  const kept = [...tiles];
  const spelling = textToMark(tiles.join(''));
  return tiles.map((tile, place) => {
    if (/^[A-Za-z]$/.test(tile)) return false;
    kept[place] = '';
    if (textToMark(kept.join('')) === spelling) return true;
    kept[place] = tile;
    return false;
  });
}

/** The ways in which the next tiles of an attempt may stand for the next of the word. */
function pairings(
  [typed, nextTyped]: string[],
  [right, nextRight]: string[],
  marking: MarkingOptions,
): Pairing[] {
  if (!typed || !right) return [];
  const lacks = tileLacks(typed, right, marking);
  const ways: Pairing[] = lacks ? [{ lacks, takes: [1, 1] }] : [];
  const pair = (typed + (nextTyped ?? '')).toLowerCase();
  const letter = right.toLowerCase();
  const capital = capitalLack(typed, right, marking);
  if (UMLAUTS[letter] === pair && baseLanguage(marking.language) === 'de')
    ways.push({ lacks: capital, takes: [2, 1] });
  if (LIGATURES[letter] === pair) ways.push({ lacks: ['letter', ...capital], takes: [2, 1] });
  // Lists are often typed without œ, and capitals hide an ß. But `daß` is not `dass`.
  const written = right + (nextRight ?? '');
  if (LIGATURES[typed.toLowerCase()] === written.toLowerCase() && !/^S?s+$/.test(written))
    ways.push({ lacks: capital, takes: [1, 2] });
  return ways;
}

function tileLacks(typedTile: string, rightTile: string, marking: MarkingOptions): Lack[] | undefined {
  if (typedTile === rightTile) return [];
  const [typed, right] = [withStandardCharacters(typedTile), withStandardCharacters(rightTile)];
  const capital = capitalLack(typed, right, marking);
  // Capitals would hide the difference between these.
  if (typed + right === 'iı') return ['accent'];
  if (/^(?:ıi|σς|ςσ)$/.test(typed + right)) return undefined;
  // Other keyboards have no İ.
  if (typed === 'I' && compareLetters('i', right, marking.language) === 'same' && right !== 'ı')
    return compareLetters(typed, right, marking.language) === 'same' ? [] : ['accent'];
  const like = compareLetters(typed, right, marking.language);
  if (like === 'wrong') return undefined;
  return like === 'accent' ? ['accent', ...capital] : capital;
}

function capitalLack(typed: string, right: string, { isAnyCase }: MarkingOptions): Lack[] {
  return !isAnyCase && right !== right.toLowerCase() && typed === typed.toLowerCase() ? ['capital'] : [];
}

function compareLetters(
  typed: string,
  right: string,
  language: string | undefined,
): 'same' | 'accent' | 'wrong' {
  const own = alphabetFor(language);
  const [one, other] = [own.capitals(typed), own.capitals(right)];
  if (one === other || (/['’ʼ]/.test(one) && /['’ʼ]/.test(other))) return 'same';
  // Ñ is a letter of its own in Spanish, but a learner's keyboard lacks it. A Cyrillic keyboard has both Ї and І.
  const { spellingOf } = isInScript(other, 'Cyrillic') ? own : alphabetFor();
  const spelling = spellingOf(one);
  if (spelling === undefined || spelling !== spellingOf(other)) return 'wrong';
  const [given, wanted] = [diacriticsOf(one, spelling), diacriticsOf(other, spelling)];
  if (given.every((mark) => wanted.includes(mark))) return given.length === wanted.length ? 'same' : 'accent';
  // In Turkish the ordinary i is the one with a mark, and it is what other keyboards give for ı.
  return one === 'İ' && other === 'I' ? 'accent' : 'wrong';
}

/** A stroke, as in Ł, is no character of its own, so the whole letter stands for it. */
function diacriticsOf(tile: string, spelling: string): string[] {
  const base = tile.normalize('NFKD').charAt(0);
  return /^[A-Z]$/.test(spelling) && base !== spelling ? [base, ...accentsOf(tile)] : accentsOf(tile);
}

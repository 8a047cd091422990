// People's notation has no end, so this pass judges what came out, whichever rules made it.
import type { Entry } from '../../engine/setup.ts';
import { LINES_NAMED } from '../../messages/notes.ts';
import type { Notes } from '../notes.ts';
import { commonest, SAMPLE_LINES, shareOf } from '../sample.ts';
import { ARTICLE, isCapitalised, isLowerCase, scriptOf, wordCount } from '../text-patterns.ts';

/** A reading is an entry, with the cell that it came from. `forms` are all that the cell gave, as written. */
export type Reading = {
  readonly entry: Entry;
  readonly cell: string;
  readonly forms: readonly string[];
  readonly line: number;
  readonly isGuess?: boolean;
};

const NOTATION = [
  /[=|;:<>{}[\]()（）【】［］`~～^*+@\\←→≠≈…\u{1F1E6}-\u{1FAFF}]|["¨]-|\.\.|(?<!\b[A-G])#|\b_|_\b|(?:^| )[-–—](?: |$)| -\p{L}|[^\s,],[^\s\d]|,$|^[!&'%$] /u,
  // A slash may stay only in a short form such as AC/DC or km/h.
  /[^\s/]{5}\/|\/[^\s/]{5}| \/|\/ |^\/|\/$/,
  // These are an article's last letter, a gender and a label.
  /^(?:[defmnrs]\.? \p{L}{3}|[ERS] \p{Lu}\p{Ll})|\p{L}{2} (?:n?[fm]|n|[Pp]l|[Ss]g)$|(?<!\b[ap])[ .](?:[Pp]l|[Ss]g|adj|adv|prep|v[ti]?|[fmn])\./u,
  /\bmit (?:Dat|Akk|Gen|Abl)|\b(?:Dat|Akk|Abl|Pl)\b|. (?:in)?transiti[fv]e?$/,
  // Two spellings begin or end alike, as "sooner or later" does not.
  /^(?:or|oder|ou) \S+$|^(\p{L}{2})\S* (?:or|oder|ou|o) \1|(\p{L}{3}) (?:or|oder|ou|o) \S*\2$/iu,
  /[a-z][\u0370-\u06FF]|[\u0370-\u06FF][a-z]|[a-z]{2}.*[\u0370-\u1DFF\u3040-\uD7AF]|[\u0370-\u1DFF\u3040-\uD7AF].*[a-z]{2}/,
];
const PLACEHOLDER =
  /^(?:etwas|etw|jd[mn]?|jemand\w*|some(?:one|body|thing)|sb|sth|qn|qch?|algo|alguien)\.?$/i;
/** In `CPU (processor)`, `lead (Pb)` or `right(correct)`, the bracket is no part of the phrase. */
const GLOSSED = /\b[A-Z]{2,} \(\p{L}{3}| \([A-Z]{1,2}[A-Za-z]{1,2}\)|\p{L}\(\p{L}{6}/u;
const OTHER_FORM = /(?<!\S)(\p{L}{3}|[\u3400-\u9FFF])\S* \(\1/u;
const ENDING = /^(?:i?es|[aeo]?s|e?n|er|e|a|ae|um|is|orum|arum)$/;
const OPEN_CLAUSE =
  /^(?:I|you|we|ich|du|wir|je|tu|yo) [^,]+, \S+$|, (?:что|чтобы|котор\S+|że|že|che|dat|att|hogy)$/i;
/** A comma that was kept may as well stand between two answers, except in a reply such as `no, gracias`. */
const KEPT_COMMA =
  /^(?!(?:yes|no|ja|nein|sí|oui|non),|.*, (?:please|thank|bitte|danke|gracias|merci))\p{Ll}.*, .*\p{L}$/u;
const SEPARABLE_VERB = /(?<!\S)[a-zäöü]{2,8}(?<![elr]n)\/ ?[a-zäöüß]{2,}en$/;

/** Notes the entries that may not be what their author meant, and gives them in the order of the file. */
export function checkEntries(readings: readonly Reading[], notes: Notes): Reading[] {
  const isUnlike = unlikeTest(readings.slice(0, SAMPLE_LINES));
  // Where nearly every cell is cut in two, the second half is more likely a clue or a remark than an answer.
  const isHalved = ({ entry, cell, forms }: Reading): boolean =>
    forms.length > 1 && (entry.clue ? / \(.{4,}\)$/ : /\/\S{3}/).test(cell);
  const areHalved = readings.length > 4 && shareOf(readings, isHalved) > 0.7;
  const found = { notation: [] as Reading[], cutOnGuess: [] as Reading[], unlikeRest: [] as Reading[] };
  const doubted = readings.filter((reading, place) => {
    const opensParagraph = place === 0 || reading.line - (readings[place - 1]?.line ?? 0) > 1;
    if (reading.forms.some(holdsNotation)) return found.notation.push(reading);
    if (reading.isGuess || (areHalved && isHalved(reading)) || isCutOnGuess(reading))
      return found.cutOnGuess.push(reading);
    return isUnlike(reading, opensParagraph) && found.unlikeRest.push(reading);
  });
  for (const code of ['notation', 'cutOnGuess', 'unlikeRest'] as const) {
    // A cell with no clue may have given several entries, and is named once.
    const all = found[code].filter((one, place, list) => one.forms !== list[place - 1]?.forms);
    const examples = all.slice(0, LINES_NAMED).map(({ cell, forms, line }) => ({ cell, forms, line }));
    if (all.length > 0) notes.doubt({ code, examples, others: all.length - examples.length }, all[0]?.line);
  }
  return doubted;
}

/** Most entries are one plain word, which needs no pattern tried. A sentence may trail off in dots. */
function holdsNotation(form: string): boolean {
  if (/^[a-z]+$/.test(form)) return false;
  const text = form.replace(/(?<= \S+ \S+)(?:…|\.{3})$/, '');
  return NOTATION.some((pattern) => pattern.test(text));
}

/** Alternatives of one shape are plain. Otherwise a slash, a comma or a bracket may have cut one phrase. */
function isCutOnGuess({ entry, cell, forms }: Reading): boolean {
  if (forms.length < 2) return entry.clue !== undefined && KEPT_COMMA.test(forms[0] ?? '');
  if (hasScrap(cell, forms) || GLOSSED.test(cell) || OPEN_CLAUSE.test(cell)) return true;
  const parts = cell.replace(/ ?[([][^)\]]*[)\]]/g, '').split(/ ?[/,] ?/);
  const lengths = parts.map((part) => wordCount(part.replace(ARTICLE, '')));
  const startAlike = new Set(parts.map((part) => part.split(' ')[0])).size === 1;
  const mayShareEnd = Math.max(...lengths) > 2 || (lengths[0] ?? 0) < (lengths.at(-1) ?? 0);
  if (!cell.includes('/')) return !startAlike && mayShareEnd && parts.length > 1 && !forms[0]?.includes(',');
  // Where words were shared between two phrases, it is not known how many belong to both.
  if (!parts.every((part) => forms.includes(part)))
    return parts.every((part) => part.includes(' ')) || /^\p{L}{4,}\/\p{L}{5}/u.test(cell);
  return (!startAlike && new Set(lengths).size > 1) || SEPARABLE_VERB.test(cell);
}

/** A scrap is an object, the ending in `strawberry/ ies`, or the two forms of `underlain (underlie)` joined. */
function hasScrap(cell: string, forms: readonly string[]): boolean {
  const isLong = /\p{L}{5}/u.test(forms[0] ?? '');
  const joined = OTHER_FORM.test(cell) && cell.replace(/[()]/g, '');
  return forms.some((form) => PLACEHOLDER.test(form) || (isLong && ENDING.test(form)) || form === joined);
}

/** An entry stands out only where most of its list keeps a habit that it breaks. */
function unlikeTest(sample: readonly Reading[]): (reading: Reading, opensParagraph: boolean) => boolean {
  const firsts = sample.map(({ forms }) => forms[0] ?? '');
  const share = (test: (text: string) => unknown): number => shareOf(firsts, test);
  const single = share((text) => !text.replace(ARTICLE, '').includes(' '));
  const areSmall = share(isLowerCase) >= 0.75;
  const clued = shareOf(sample, ({ entry }) => entry.clue);
  const script = commonest(firsts.map(scriptOf));
  const hasOneScript = share((text) => scriptOf(text) === script) >= 0.8;
  const usual = commonest(firsts);
  const isRepeated = clued > 0.5 && share((text) => text === usual) > Math.max(0.2, 2 / sample.length);
  return ({ entry, forms: [text = ''] }, opensParagraph) => {
    const words = wordCount(text);
    const isLabel = areSmall && isCapitalised(text);
    // These may be two words, a remark, a heading, a line that was not parted from its clue, or a label.
    const signs = [
      single >= 0.5 && !entry.clue && /, .*[^.!?]$|\. \p{Ll}{2}.* /u.test(text),
      single >= 0.8 && /(?:^| )(?:or|OR|oder|ou) /.test(text),
      single >= 0.5 && /^\p{Lu}\p{L}+ \d+$|^\d+[.)] \p{Ll}/u.test(text),
      single >= 0.9 && words > 4 && (!entry.clue || isLabel),
      single >= 0.75 && isLabel && words > 1 && opensParagraph && !entry.clue,
      entry.clue ? clued <= 0.25 && isLabel : clued >= 0.8 && (isLabel || words > 2 || opensParagraph),
      hasOneScript && scriptOf(text) !== script && scriptOf(text.slice(1)) !== script,
      isRepeated && text === usual,
    ];
    return signs.includes(true);
  };
}

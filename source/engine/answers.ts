// The patterns use no Unicode properties, because loading their tables would slow every start.
import { isOnePhrase } from './commas.ts';
import { withEnding, withSlashedFeminines } from './endings.ts';
import { withoutRemarks } from './remarks.ts';
import { expandSlashes, MOST_ANSWERS, OBJECTS, withTightSlashes } from './slashes.ts';

export { withoutRemarks };

const VERB_PREFIX =
  'ab|an|auf|aus|bei|dar|durch|ein|fern|fest|fort|frei|her|heraus|herein|hin|hinaus|hoch|kennen|los|mit|nach|raus|rein|' +
  'spazieren|statt|teil|um|unter|über|vor|vorbei|weg|weh|weiter|wieder|zu|zurück|zusammen|aan|af|mee|op|terug|uit';
/** These end as a German infinitive does. */
const NO_VERB =
  '(?:oben|unten|neben|daneben|gegen|wegen|zwischen|zusammen|einen|hinten|innen|außen|offen|geschlossen)\\b';
const INFINITIVE = `(?!${NO_VERB})(?:[a-zäöüß]{2,}(?:e[lr]?n|aan)|tun|sein)(?![a-zäöüß])`;
const PAIRS = ['either or', 'neither nor', 'entweder oder', 'weder noch', 'sowohl als auch', 'ne pas'];

/** Each of these notations would be cut into scraps, so it is first written in a plainer one. */
const REWRITINGS: readonly (readonly [RegExp, string])[] = [
  // ein-/aussteigen, auf/zumachen
  [
    new RegExp(
      String.raw`(?<!\S)(?=\S+-/|(?:ein|an)/aus|auf/(?:zu|ab))(${VERB_PREFIX})-?/(${VERB_PREFIX})(?=\S{5})(${INFINITIVE})`,
      'gi',
    ),
    '$1$3/$2$3',
  ],
  // an/rufen, an|rufen
  [new RegExp(String.raw`(?<![^\s)])(${VERB_PREFIX})(?: ?//? ?|[|·•])(?=${INFINITIVE})`, 'gi'), '$1'],
  // Apfel, der; Äpfel
  [/^([A-ZÄÖÜ][^\s,;/|()]+), ?(der|die|das)(?=[,;])/, '($2) $1'],
  // un(e) ami(e)
  [/^(un)\(e\) (\S+)\((\S+)\)$/i, '$1/$1e $2/-$3'],
  // Hund, der; freuen (sich)
  [
    /^([^,;/|()]+)(?:, ?(der|die|das|el|la|le|les|los|las|het|the|sich)| \((der|die|das|el|la|les?|los|las|het|sich|se)\))$/i,
    '($2$3) $1',
  ],
  // warten, auf
  [new RegExp(`^((?:sich )?${INFINITIVE}), (${VERB_PREFIX}|für|von|in)$`, 'i'), '$1 ($2)'],
  // colour (US color), sofa (or couch)
  [/(?<=\S) \((?:or|also|oder|auch|ou|aussi|también|AmE|BrE|US|UK):? (?!not\b|so\b)([^(),;]+)\)$/i, '|$1'],
  // etwas, jemanden behandeln
  [new RegExp(`^(${OBJECTS}), (?=(?:${OBJECTS}) )`, 'i'), '$1/'],
  // either/or
  ...PAIRS.map(
    (pair) => [new RegExp(`^(${pair.replace(' ', ')[ .…]*[,/][ .…]*(')})[ .…]*$`, 'i'), '$1 ... $2'] as const,
  ),
];
/** Each row has a British spelling, and the American one that it becomes. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<=..)our/, 'or'],
  [/(?<=..[iy])s(?=e|ing|ation)|(?<=^co)s/, 'z'],
  [/(?<=[tb])re/, 'er'],
  [/(?<=..[ei]n?)ce$|(?<=..)ze$/, 'se'],
  [/ll/, 'l'],
  [/ph/, 'f'],
  [/^aero/, 'air'],
  [/(?<=.)ae|(?<=.)oe/, 'e'],
  [/(?<=og)ue$|(?<=am)me$|(?<=^ax)e$/, ''],
  [/(?<=^gr)e|(?<=^p)y(?=j)/, 'a'],
  [/(?<=^m)u(?=m)/, 'o'],
  [/(?<=^t)y/, 'i'],
];
const SEPARATOR = /(?:[;；]|(?<=[!?]),(?= .*[!?]$))(?![^()]*\))/;
const SEPARATOR_OR_COMMA = /(?:[;；、，]|,(?!\d))(?![^()]*\))/;
const BRACKET = /^(.*?)([^\s()]*)( ?)\(([^()]+)\)(.*)$/;

/** The right answers that an entry with a clue stands for, with the first form first. */
export function answersOf(text: string): string[] {
  const bare = plainNotationOf(text);
  const parts = bare.split(isOnePhrase(bare) ? SEPARATOR : SEPARATOR_OR_COMMA);
  return distinct(parts.flatMap(alternativesOf).flatMap(expandBrackets), bare);
}

/** The words that an entry with no clue stands for. A comma does not split it, and a bracket after a space is dropped. */
export function formsOf(text: string): string[] {
  const bare = plainNotationOf(text).replace(/(?<=\S) +\([^()]*\)(?=$|[ ,])|^\([^()]*\) +/g, '');
  return distinct(alternativesOf(bare).flatMap(expandBrackets), bare);
}

/** An entry without its remarks, in which each comma, slash and bracket that is left offers a whole answer. */
function plainNotationOf(text: string): string {
  if (!/[-,/|(（·•]/.test(text)) return withoutRemarks(text);
  // A full-width bracket brings its own space.
  const narrow = text
    .replace(/(?<=[A-Za-z]) ?（/g, ' (')
    .replace(/（/g, '(')
    .replace(/）/g, ')');
  const bare = withoutRemarks(withSlashedFeminines(narrow));
  return REWRITINGS.reduce((plain, [notation, plainer]) => plain.replace(notation, plainer), bare).replace(
    /^([^\s()]+) ?\(([^\s()]+)\)$/,
    (whole, word: string, inside: string) => (isOtherSpelling(word, inside) ? `${word}|${inside}` : whole),
  );
}

/** Whether a bracket spells its word another way, as in `organise (organize)` but not `foot (feet)`. */
function isOtherSpelling(word: string, other: string): boolean {
  const [one = '', two = ''] = [word, other].map((spelling) =>
    SPELLINGS.reduce((text, [british, american]) => text.replace(british, american), spelling.toLowerCase()),
  );
  return one === two;
}

function alternativesOf(text: string): string[] {
  return withTightSlashes(text)
    .split(/(?:\|| \/ ?|\/ |／)(?![^()]*\))/)
    .flatMap((part) => expandSlashes(part.trim()));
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
  // `Groß-` is half of a word in `Groß-/Kleinschreibung`, though `un-/in-` is a list of prefixes.
  const words = found.filter((form) => !/^[-–]|-$/.test(form) || /^[-–]/.test(found[0] ?? ''));
  if (words.length > 0) return words.slice(0, MOST_ANSWERS);
  return found.length > 0 ? found.slice(0, MOST_ANSWERS) : [whole];
}

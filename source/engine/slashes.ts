import { isEnding, withEnding } from './endings.ts';
import { beginsWithCapital } from './text.ts';

export const MOST_ANSWERS = 16;

const ARTICLES = 'der|die|das|ein|eine|el|la|los|las|un|una|une|le|les|il|lo|de|het|en|ett|a|an|the';
const PRONOUNS = 'I|you|he|she|it|we|they|ich|du|er|sie|es|wir|je|tu|elle|ils|elles|nous|vous|yo|tú|él|ella';
const DETERMINERS =
  'my|your|his|her|him|our|their|this|that|[mds]eine?|[mts](?:on|a|es)|mi|su|ce|cette|est[ae]';
const PREPOSITIONS = 'at|for|in|on|to|of|with|about|from|au|aux';
export const OBJECTS = String.raw`(?:sb|sth|etw|jd?[nm]|qn|qch?)\.?|etwas|jemande[nm]|algo|alguien|someone|something`;
/** A slash between two of these offers a choice of that word alone, as in `el/la estudiante`. */
const SMALL_WORD = new RegExp(`^(?:${ARTICLES}|${PRONOUNS}|${DETERMINERS}|${PREPOSITIONS}|${OBJECTS})$`, 'i');
/** After these, a slash offers a choice of the last word alone, as in `to be hot/cold` but not `ice cream/gelato`. */
const SHARED_START =
  /(?:^| )(?:be|am|is|are|it's|I'm|feel|turn|my|your|his|her|our|their|mis?|tengo|tener|soy|ser|estoy|estar|hace|suis|être|j'ai|avoir|fait|bin|ist|habe|gustan?|j'aime) $|^(?:I|we|ich|wir|je|nous|yo) \S+ |. (?:the|al|aux?|du|zu[mr]|ins|im) $/i;
/** These choices replace the whole phrase even so, as in `to be able/can` and `tener que/deber`. */
const WHOLE_PHRASE = /^que\/|\/(?:can|may|must)$|^(....).*\/\1/i;
/** These keep their slash: AC/DC, 24/7, km/h, an address, and a slash inside a bracket. */
const KEEPS_SLASH =
  /^(?!EL\/|LE\/)[A-Z]{1,3}\/[A-Z]{2}\b|\d\/\d|\/[^aeiosAEIOS\s](?!\S)|\bw\/o\b|\/\/|\([^)]*\//;
/** These verbs need an object, so `take/catch a bus` cannot offer `take` alone. */
const LIGHT_VERB =
  /^(?:take|have|make|do|give|play|hacer|dar|tomar|tener|poner|echar|sacar|faire|avoir|prendre|mettre)$/i;
const INFINITIVES = /^\S{2,}(?:[aei]r|[aei]re)\/\S{2,}(?:[aei]r|[aei]re)$/i;
/** The rest of an idiom, as in `lograr/llevar a cabo` or `get/pick up`, belongs to the second verb alone. */
const IDIOM = /^ (?:(?:up|out|off|on|in|away|back|down|to|of|de|en|con|por|à)\b|a(?: cabo|$))/i;
const GERMAN_OBJECTS = /^[A-ZÄÖÜ]\S+\/[A-ZÄÖÜ]\S+ [a-zäöü]\S+en$/;

/** Before more words, `/a` may be the Spanish preposition, as in `al mismo tiempo/a la vez`. */
const SPANISH_A =
  /\/a (?:el|las?|los|veces|menudo|pie|toda)\b|^(?!(?:el|un|mi|tu|su|muy|ser|soy|es|estar|estoy|está) )\S+ .*\/a (?!de |en |con |\S+\/)/i;
const REFLEXIVE = /^(?:[mst]e|sich)$/i;

/** A phrase around its first word that has a slash. */
type Phrase = { readonly before: string; readonly choices: readonly string[]; readonly after: string };

/** A slash separates whole phrases, as in `ice cream/gelato`, or single words, as in `to make/do the bed`. */
export function expandSlashes(text: string): string[] {
  const [, before = '', choice, after = ''] = /^([^/]*? |)([^\s/]+(?:\/[^\s/]+)+)(.*)$/.exec(text) ?? [];
  if (!choice || KEEPS_SLASH.test(text)) return [text];
  const choices = choice.split('/');
  if (!separatesWords({ before, choices, after }, text)) return text.split('/');
  const [first = '', ...others] = choices;
  const phrases = [
    before + first,
    ...others.map((other) => (isEnding(first, other) ? withEnding(before, first, other) : before + other)),
  ];
  const rests = expandSlashes(after.trim()).map((rest) => rest && ` ${rest}`);
  // The choices of `el/la amigo/a` go together.
  return phrases.length === rests.length
    ? phrases.map((phrase, place) => phrase + rests[place])
    : phrases.flatMap((phrase) => rests.map((rest) => phrase + rest)).slice(0, MOST_ANSWERS);
}

/** A slash with a space separates whole phrases, unless it begins one with two small words: `el / la estudiante`. */
export function withTightSlashes(text: string): string {
  const [, first = '', second = '', rest] = /^([^\s/]+) ?\/ ?([^\s/]+)( [^\s/].*)$/.exec(text) ?? [];
  return SMALL_WORD.test(first) && SMALL_WORD.test(second) ? `${first}/${second}${rest}` : text;
}

function separatesWords(phrase: Phrase, text: string): boolean {
  const { before, choices, after } = phrase;
  const [first = '', second = ''] = choices;
  if (SPANISH_A.test(text)) return false;
  if (choices.slice(1).some((other) => isEnding(first, other))) return true;
  const [one = [], other = []] = text
    .toLowerCase()
    .split('/')
    .map((side) => side.split(' '));
  // Two whole phrases often begin alike.
  if (before !== '' && one[0] === other[0]) return false;
  if (choices.every((word) => SMALL_WORD.test(word))) return true;
  if (after === '') return SHARED_START.test(before) && !WHOLE_PHRASE.test(choices.join('/'));
  if (SMALL_WORD.test(second)) return false;
  if (before === '') return sharesObject(first, second, after) || GERMAN_OBJECTS.test(text);
  // Two whole phrases are often of one length.
  return one.length !== other.length && staysInPhrase(phrase);
}

/** Whether a phrase goes on around its choices, as in `to make/do the bed` but not `darse cuenta/caer en la cuenta`. */
function staysInPhrase({ before, choices: [first = '', second = ''], after }: Phrase): boolean {
  if (IDIOM.test(after)) return false;
  // A capital begins a new phrase, unless both words are German nouns.
  if (beginsWithCapital(second)) return beginsWithCapital(first);
  const last = before.trim().split(' ').at(-1) ?? '';
  return SMALL_WORD.test(last) || REFLEXIVE.test(last) || SHARED_START.test(before);
}

/** Whether two verbs have one object, as in `lavar/fregar platos` but not `pasear/dar un paseo`. */
function sharesObject(first: string, second: string, object: string): boolean {
  if (IDIOM.test(object)) return false;
  const areVerbs = INFINITIVES.test(`${first}/${second}`) || /^ (?:the|my|your) /i.test(object);
  return LIGHT_VERB.test(first) || (areVerbs && !LIGHT_VERB.test(second));
}

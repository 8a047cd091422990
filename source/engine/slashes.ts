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
  /(?:^| )(?:be|am|is|are|it's|I'm|feel|turn|my|your|his|her|our|their|mis?|tengo|tener|soy|ser|estoy|estar|hace|suis|être|j'ai|avoir|fait|good|guten?|buen[ao]s|bonne|bin|ist|habe|gustan?|j'aime) $|^(?:I|we|ich|wir|je|nous|yo) \S+ |. (?:the|al|aux?|du|zu[mr]|ins|im) $/i;
/** These choices replace the whole phrase even so, as in `to be able/can` and `tener que/deber`. */
const WHOLE_PHRASE = /^que\/|\/(?:can|may|must)$|^(....).*\/\1/i;
/** These keep their slash: AC/DC, 24/7, km/h, an address, and a slash inside a bracket. */
const KEEPS_SLASH =
  /^(?!EL\/|LE\/)[A-Z]{1,3}\/[A-Z]{2}\b|\d\/\d|\/[^aeiosAEIOS\s](?!\S)|\bw\/o\b|\/\/|\([^)]*\//;
/** These verbs need an object, so `take/catch a bus` cannot offer `take` alone. */
const LIGHT_VERB =
  /^(?:take|have|make|do|give|play|hacer|dar|tomar|tener|poner|echar|sacar|faire|avoir|prendre|mettre)$/i;
/** The rest of an idiom, as in `lograr/llevar a cabo` or `get/pick up`, belongs to the second verb alone. */
const IDIOM = /^ (?:(?:up|out|off|on|in|away|back|down|to|of|de|en|con|por|à)\b|a(?: cabo|$))/i;
const GERMAN_OBJECTS = /^[A-ZÄÖÜ]\S+\/[A-ZÄÖÜ]\S+ [a-zäöü]\S+en$/;

/** Before more words, `/a` may be the Spanish preposition, as in `al mismo tiempo/a la vez`. */
const SPANISH_A =
  /\/a (?:el|las?|los|veces|menudo|pie|toda)\b|^(?!(?:el|un|mi|tu|su|muy|ser|soy|es|estar|estoy|está) )\S+ .*\/a (?!de |en |con |\S+\/)/i;
/** Here `/a` is an ending, and no preposition: `soy el hermano/a mayor`. */
const FEMININE_BEFORE_MORE = /\b(?:el|un|al|del) \S+(?:o|or)\/a /i;
const REFLEXIVE = /^(?:[mst]e|sich)$/i;

/** An article or a preposition begins a part of a phrase. */
const LINK = `(?:${ARTICLES}|${PREPOSITIONS}|by|à|du|des|par|avec|al|del|con|por|mit|zu[mr]?|nach|im|ins|am|auf|den|dem|einen)`;
/** In `to go by bus/by train` and `tocar el piano/la guitarra`, the slash offers a choice of the last part. */
const LAST_PARTS = new RegExp(
  `^(?!to .*/to )((?:to )?(?!${LINK} )[^\\s/]+ (?:[^\\s/]+ )*?)(${LINK} [^/]+(?:/${LINK} [^/]+)+)$`,
  'i',
);
/** A word that follows a phrase with this ending replaces all of it, as in `to get up/rise`. */
const PARTICLE = new RegExp(`^(?:${LINK}|up|out|off|away|back|down|over|after|que|${OBJECTS})$`, 'i');
/** These verbs begin a phrase of two words with its object, as in `play football/tennis`. */
const VERB_WITH_OBJECT =
  /^(?:play|ride|drink|eat|speak|watch|wear|buy|sell|study|learn|like|go|jugar|tocar|hablar|beber|comer|tomar|parler|boire|manger) ?$/i;
/** These adjectives share their noun, as in `big/large house`. */
const ADJECTIVE =
  /^(?:big|large|small|little|long|short|tall|old|new|young|good|bad|hot|cold|red|white|black|blue|green|first|last|next|left|right|older|younger|elder|grande?|petite?|buena?|mala?)$/i;
const INFINITIVE = /^\S+(?:[aei]r(?:se)?|[aeidt]re)$/i;
const ADVERB = /(?:ly|mente|ement)$/i;
/** Words that begin with this many of the same letters are taken for forms of one word. */
const STEM_LENGTH = 4;

/** A phrase around its first word that has a slash. */
type Phrase = { readonly before: string; readonly choices: readonly string[]; readonly after: string };

/** A slash separates whole phrases, as in `ice cream/gelato`, or single words, as in `to make/do the bed`. */
export function expandSlashes(text: string): string[] {
  const [, before = '', choice, after = ''] = /^([^/]*? |)([^\s/]+(?:\/[^\s/]+)+)(.*)$/.exec(text) ?? [];
  if (!choice || KEEPS_SLASH.test(text)) return [text];
  const choices = choice.split('/');
  const [, start, lastParts] = LAST_PARTS.exec(text) ?? [];
  if (lastParts && !FEMININE_BEFORE_MORE.test(text)) return lastParts.split('/').map((part) => start + part);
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
  if (after === '') return replacesLastWord(phrase);
  if (SMALL_WORD.test(second)) return false;
  if (before === '') return sharesObject(first, second, after) || GERMAN_OBJECTS.test(text);
  if (/^to $/i.test(before)) return !IDIOM.test(after) && !hasFormOf(after, first);
  // Two whole phrases are often of one length.
  return one.length !== other.length && staysInPhrase(phrase);
}

/**
 * Whether a lone word stands for the last word of a phrase, as in `to ride a bike/horse`, and not for all of it, as in
 * `ice cream/gelato`. After a longer phrase it needs a sign to stand alone, since it may be a scrap.
 */
function replacesLastWord({ before, choices }: Phrase): boolean {
  const [first = '', second = ''] = choices;
  if (before === '' || WHOLE_PHRASE.test(choices.join('/'))) return false;
  if (SHARED_START.test(before)) return true;
  const words = before.trim().split(' ');
  const areVerbs = INFINITIVE.test(words[0] ?? '') && INFINITIVE.test(second) && !INFINITIVE.test(first);
  if (areVerbs || PARTICLE.test(first) || ADVERB.test(second) || hasFormOf(before + first, second))
    return false;
  const areGermanVerbs =
    beginsWithCapital(before) && /^[a-zäöü]\S+en\/[a-zäöü]\S+en$/.test(`${first}/${second}`);
  return (
    words.length > 1 || areGermanVerbs || VERB_WITH_OBJECT.test(before) || LIGHT_VERB.test(before.trim())
  );
}

/** Whether a phrase says a word in another way, as `dar un paseo` does `pasear`. */
function hasFormOf(phrase: string, word: string): boolean {
  const stemOf = (text: string): string => text.toLowerCase().slice(0, STEM_LENGTH);
  return phrase.split(' ').some((one) => stemOf(one) === stemOf(word));
}

/** Whether a phrase goes on around its choices, as in `to make/do the bed` but not `darse cuenta/caer en la cuenta`. */
function staysInPhrase({ before, choices: [first = '', second = ''], after }: Phrase): boolean {
  if (IDIOM.test(after)) return false;
  // A capital begins a new phrase, unless both words are German nouns.
  if (beginsWithCapital(second)) return beginsWithCapital(first);
  const last = before.trim().split(' ').at(-1) ?? '';
  return SMALL_WORD.test(last) || REFLEXIVE.test(last) || SHARED_START.test(before);
}

/** Whether two words lead to one noun, as in `coger/tomar trenes` but not `pasear/dar un paseo` or `gelato/ice cream`. */
function sharesObject(first: string, second: string, object: string): boolean {
  if (IDIOM.test(object) || hasFormOf(object, first)) return false;
  const areVerbs =
    [first, second].every((word) => INFINITIVE.test(word)) || /^ (?:an?|the|my|your) /i.test(object);
  const areAdjectives = ADJECTIVE.test(first) && ADJECTIVE.test(second);
  return areVerbs || areAdjectives || LIGHT_VERB.test(first) || VERB_WITH_OBJECT.test(first);
}

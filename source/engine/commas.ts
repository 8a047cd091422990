import { beginsWithCapital } from './text.ts';

const SENTENCE =
  /(?<!\b(?:etc|sth|sb|s\.o|qn|qch|etw|[ap]\.m))[.!?。！？]["”»]?$|^(?:yes|no|ja|nein|sí|oui|non), (?:pl|th|bi|da|po|gr|me|s['’])|, please$|^(?:はい|いいえ)、.*(?:です|ます|ません)$/i;
/** A phrase may stop short of its second clause, as `ich glaube, dass` does, or end in thanks. */
const OPEN_PHRASES = [
  /, (?:dass|daß|ob|sondern|desto|umso|but also|mais aussi|sino también)\b/i,
  /^(?:(?:I|you|he|she|it|we|they|ich|du|er|sie|es|wir|das|man|mir|je|tu|il|elle|on|nous|ça|yo|me)[ '’]|[jc]['’]|sorry,|tut |lo siento|no sé|creo|pienso|espero)[^,]*(?:, |(?<=,) )(?:that|but|because|if|when|and|so|weil|wenn|aber|denn|und|wie|wo|was|que|mais|parce|car|si|et|pero|porque|y|(?:zu|um|du|to)$)\b/i,
  /(?:fine|well|good|gut|bien|va), (?:thank|dank|gracias|merci|and you|und (?:dir|du|Ihnen)|et (?:toi|vous)|¿?y (?:tú|usted))/i,
  /^(?:danke|merci|gracias|thanks), (?:gut|bien|fine|gleichfalls|igualmente)$/i,
];
/** A sentence may lack its full stop. Then it greets or addresses someone, or one of its clauses depends on the other. */
const CLAUSES = [
  /^(?:hello|hi|hallo|hola|salut|bonjour), ¿?(?:how|what|wie|was|qué|cómo|comment|ça)\S* \S/i,
  /^(?:if|when|because|although|while|wenn|weil|si|quand|cuando) \S+ \S[^,]*, (?!(?:if|when|wenn|si) )\S+ \S/i,
  /^(?:perdón|perdon[ae]|disculp[ae]|lo siento|hola|gracias|sí|no), (?:no|me|soy|estoy|tengo|llego|quiero|puedo|voy) \S/i,
  /^(?:excuse me|sorry|please|thanks|thank you|goodbye|bye|entschuldigung|pardon|excusez-moi|perdón|disculp[ae]|por favor), ¿?(?:where|what|how|when|can|could|do|see|come|wo|wie|was|où|comment|quelle?|dónde|cómo|qué) \S/i,
  // jemandem helfen, etwas zu finden
  /^(?!.*zu.*,)[^,]+, (?:[^,]+ )?(?:zu |(?:an|auf|aus|ein|mit|vor|ab|weg|zurück)zu)[a-zäöüß]*(?:e[lr]?n|tun|sein)$/,
  // der Mann, der dort steht
  /^(?:der|die|das|eine?) [A-ZÄÖÜ]\S+, (?:der|die|das|de[mn]) [^,]+ [a-zäöüß]+$/,
  /^(?!.*\b(?:que|that)\b.*,)[^,]+, (?:but|because|therefore|which|aber|weil|wenn|obwohl|damit|mais|donc|parce que|pero|porque) (?!of )[^\s,]+ [^\s,]/i,
];
/** Only a capital tells these from a list, such as `lady, madam`. */
const CAPITALIZED_CLAUSES = [
  /^\S+ \S[^,]*, (?!to )[a-zà-ÿ]\S* \S+ \S/,
  /^(?:\S+ \S[^,]*|hello|hi|goodbye|thanks|sorry|yes|no|hola|gracias|bonjour|merci), (?:sir|madam|miss|m[ou]m|dad|everyone|señora?|monsieur|madame|(?:mrs?|ms|herr|frau)\.? \S+)$/i,
];
/** A pronoun that is also an article or a verb of another language counts only before a verb of its own. */
const SUBJECT =
  /^(?:I[ '’]|[Ii]['’]|i (?:am|have|can|do)|(?:[Yy]ou|he|she|it|we|they)[ '’](?!all$|guys$)|(?:ich|er|sie|wir|je|elle|nous|vous|yo) |[jc]['’]|du \S+st\b|tu \S+[sx]\b|(?:es|das) (?:ist|tut|gibt|geht|war)\b|il (?:est|a|y|fait|faut|ne) )/;
const ANY_SUBJECT =
  /^(?:I|you|he|she|it|we|they|one|that|this|there|ich|du|er|sie|es|wir|das|man|je|j|c|tu|il|elle|on|nous|vous|ça|yo)[ '’]/i;
const APOLOGY = /(?:sorry|leid|désolée?)$/i;
/** These clauses are set phrases, which a list offers beside another: `not at all, you're welcome`. */
const SET_PHRASE = /welcome$|en prie$|pla[iî]t$|matter$|apologi[sz]e$|pardon$|(?:sorry|leid|désolée?)$/i;

/** Whether the commas of a text belong to it, and part no answers. Where that is unclear, no half becomes an answer. */
export function isOnePhrase(text: string): boolean {
  if (!/[,、，]/.test(text) || SENTENCE.test(text)) return true;
  const patterns = [...OPEN_PHRASES, ...CLAUSES, ...(beginsWithCapital(text) ? CAPITALIZED_CLAUSES : [])];
  return patterns.some((pattern) => pattern.test(text)) || leadsToClause(text);
}

/** Whether words lead up to a clause, as in `sorry, I am late`. Alternatives are of one kind, as in `I like, I love`. */
function leadsToClause(text: string): boolean {
  const [first = '', ...others] = text.split(/, ?/);
  const clause = others.find((part) => SUBJECT.test(part));
  if (clause === undefined || SET_PHRASE.test(clause)) return false;
  const [before, after] = [first.split(' '), clause.split(' ')];
  // `hungry, I am hungry` says one thing twice.
  if (before.at(-1) === after.at(-1)) return false;
  if (!ANY_SUBJECT.test(first) || APOLOGY.test(first)) return true;
  return before.length > 2 && after.length > before.length;
}

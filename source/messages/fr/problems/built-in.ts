import type { builtInProblems as english } from '../../en/problems/built-in.ts';
import { languageName, list } from '../format.ts';

export const builtInProblems = {
  noBuiltInWords: ({ language, tags }) =>
    `Le jeu n’a pas de mots pour ${language}, seulement pour ${list(tags.map((tag) => `${tag} (${languageName(tag)})`))} : choisis une de ces langues, ou donne un fichier de mots.`,
  englishClueColumn: ({ language }) =>
    `En ${languageName(language)}, les mots du jeu n’ont que leurs propres indices : --clue-column ne peut valoir que none. Donne un fichier de mots, ou choisis une autre langue avec --language.`,
  foreignClueColumn: ({ language }) =>
    `Avec les mots du jeu en ${languageName(language)}, --clue-column peut valoir english ou none.`,
} satisfies typeof english;

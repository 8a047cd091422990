import type * as english from '../../en/problems/built-in.ts';
import { languageName, list } from '../format.ts';

export const builtInProblems = {
  noBuiltInWords: ({ language, tags }) =>
    `El juego no trae palabras para ${language}, solo para ${list(tags.map((tag) => `${tag} (${languageName(tag)})`))}: elige uno de esos idiomas, o indica un archivo de palabras.`,
  englishClueColumn: ({ language }) =>
    `Las palabras del juego en ${languageName(language)} solo tienen sus propias pistas, así que --clue-column solo puede ser none. Indica un archivo de palabras, o elige otro idioma con --language.`,
  foreignClueColumn: ({ language }) =>
    `Con las palabras del juego en ${languageName(language)}, --clue-column puede ser english o none.`,
} satisfies typeof english.builtInProblems;

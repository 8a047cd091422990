import type * as English from '../../en/problems/built-in.ts';
import { languageName, list } from '../format.ts';

export const builtInProblems = {
  noBuiltInWords: ({ language, tags }) =>
    `Für ${language} hat das Spiel keine Wörter, nur für ${list(tags.map((tag) => `${tag} = ${languageName(tag)}`))}. Wähle eine dieser Sprachen oder gib eine Wörterdatei an.`,
  englishClueColumn: ({ language }) =>
    `Die Wörter des Spiels auf ${languageName(language)} haben nur ihre eigenen Hinweise, darum geht für --clue-column nur none. Gib eine Wörterdatei an oder wähle mit --language eine andere Sprache.`,
  foreignClueColumn: ({ language }) =>
    `Bei den Wörtern des Spiels auf ${languageName(language)} geht für --clue-column nur english oder none.`,
} satisfies typeof English.builtInProblems;

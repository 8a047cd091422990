import { languageName, list } from '../format.ts';

export const builtInProblems = {
  noBuiltInWords: ({ language, tags }: { language: string; tags: readonly string[] }): string =>
    `There are no built-in words for ${language}, only for ${list(tags.map((tag) => `${tag} (${languageName(tag)})`))}: choose one of those, or name a word file.`,
  // `none` and `english` are typed on the command line, and are not translated.
  englishClueColumn: ({ language }: { language: string }): string =>
    `The built-in ${languageName(language)} words have only their own clues, so --clue-column can only be none. Name a word file, or choose another language with --language.`,
  foreignClueColumn: ({ language }: { language: string }): string =>
    `With the built-in ${languageName(language)} words, --clue-column can be english or none.`,
};

import { HOUSE_RULES } from '../engine/rules.ts';
import { OPTIONS } from './options.ts';

export type Topic = { readonly title: string; readonly paragraphs: readonly string[] };

export const HOW_TO_PLAY: readonly Topic[] = [
  {
    title: 'Duel',
    paragraphs: [
      'Two to six players or teams uncover the same words. Type a letter and press Enter.',
      'A letter in the word scores a point for each place it fills, and you go again. A miss passes the turn. A letter that was already guessed costs a point and passes the turn.',
      'Whoever finishes a word starts the next. The most points wins.',
    ],
  },
  {
    title: 'Guess Master',
    paragraphs: [
      'You have ten guesses to uncover one word, and one more for each letter past six.',
      'Every entry uses a guess: hits, misses, repeats and slips too. Ask for a hint if you are stuck.',
    ],
  },
  {
    title: 'House rules',
    paragraphs: HOUSE_RULES.map((rule) => `${OPTIONS[rule].label}: ${OPTIONS[rule].about}.`),
  },
  {
    title: 'Together',
    paragraphs: [
      'Open a room, and up to 100 people join from a phone or with ssh. In a race everyone plays Guess Master on the same word. Finding it scores a point, and one more for each guess left.',
    ],
  },
  {
    title: 'Spelling',
    paragraphs: [
      'In Practice, read or hear the question and type the whole word. One that you miss comes back until it is right, and again on a later day. A test puts every word once, for a mark.',
    ],
  },
  {
    title: 'Words',
    paragraphs: [
      'Under Words, choose a language, type a list, or name a file: a list, a workbook, a document or an Anki deck.',
      'Only letters are hidden. A plain letter also uncovers its accented forms, unless the language counts them apart.',
    ],
  },
];

import { game } from './game.ts';

const { houseRules } = game;

/**
 * What each flag does, in the help. One that is also a row of the set-up pages has a `label`, and may have a
 * `placeholder`, which stands in the row while it is empty. Values such as `easy` and `none` are typed, and stay.
 */
export const options = {
  plain: { about: 'Line by line, for pipes and scripts' },
  'screen-reader': { about: 'Line by line, in sentences' },
  locale: { about: "The language of the game's own text" },
  player: { about: "A player's name, up to six; elsewhere, whose record" },
  computer: { about: 'The computer plays too: easy, medium, hard' },
  rounds: { about: 'Play N words' },
  shuffle: { about: "A file's words in random order" },
  clues: { label: houseRules.clues, about: "Show each word's clue from the start" },
  solve: { label: houseRules.solve, about: 'Allow a try at the whole word' },
  relaxed: { label: houseRules.relaxed, about: 'Only misses and wrong tries use up guesses' },
  alternate: { label: houseRules.alternate, about: 'The turn passes after a hit too' },
  due: { about: 'Practise all that is due, from every list' },
  spell: { label: 'Spell', about: 'Answer lost words with the whole word' },
  speak: { label: 'Speak', about: 'This computer says each word aloud' },
  new: { label: 'New words', about: 'How many new words a long list brings' },
  hints: { label: 'Hints', about: 'In plain mode, the entry ? gives a hint' },
  review: { label: 'Review', about: 'In plain mode, go over the guesses after each word' },
  seed: { label: 'Seed', about: 'The same seed gives the same game', placeholder: 'random' },
  date: { label: 'Date', about: "An earlier day's word" },
  code: { about: "Play a friend's challenge" },
  pack: { about: 'Built-in words on a theme' },
  language: { about: "Which built-in or daily words, or a file's language: es, sv…" },
  section: { about: "A file's sheet, deck or heading; may be repeated" },
  'word-column': { about: "A column's header, or its number" },
  'clue-column': { about: 'The same, or none; for built-in words, english' },
  encoding: { about: 'If the letters look wrong: windows-1252, koi8-r…' },
  game: { about: 'What to host: duel, race, practice, test' },
  'own-words': { about: 'In a race, the players take turns to set the word' },
  seats: { about: 'Players in a hosted duel, 2 to 6' },
  watch: { about: 'The host takes no seat' },
  port: { label: 'Port', about: 'For ssh; 0 takes any free one' },
  'web-port': { label: 'Web port', about: "For the guests' page", placeholder: 'the next one' },
  listen: {
    label: 'Address',
    about: "Which of this computer's addresses to use",
    placeholder: 'all of them',
  },
  resume: { about: 'Open the last room again, with its game' },
  class: { about: 'The class whose records these are, such as 4B' },
  tests: { about: 'Report the marks of tests' },
  json: { about: 'Output for programs' },
  csv: { about: 'Output for spreadsheets' },
};

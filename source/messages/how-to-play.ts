export type Topic = { readonly title: string; readonly paragraphs: readonly string[] };

export const HOW_TO_PLAY: readonly Topic[] = [
  {
    title: 'Duel',
    paragraphs: [
      'Two to six players or teams uncover the same words. Type a letter and press Enter.',
      'A letter in the word scores a point for each place it fills, and you go again. A miss passes the turn. A letter that was already guessed costs a point and passes the turn.',
      'Whoever finishes a word starts the next. The most points wins.',
      'Friends can join from their own computers with ssh: choose to host on the Duel page.',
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
    title: 'Practice',
    paragraphs: [
      'Choose a list to learn. Read the clue and type the whole word, or guess single letters if you are stuck.',
      "A word that you miss comes back until it is right, and again on a later day. Statistics has each player's progress.",
    ],
  },
  {
    title: 'Letters',
    paragraphs: [
      'Only letters are hidden. A plain letter also uncovers its accented forms, unless you choose a language that counts them apart.',
      'The built-in words have American spelling.',
    ],
  },
  {
    title: 'House rules',
    paragraphs: [
      'Clues: the clue shows from the start.',
      'Solve: type the whole word to try it. In a duel it scores every hidden letter, or passes the turn.',
      'Relaxed: in Guess Master only misses and wrong attempts use up guesses.',
      'Alternate: in a duel the turn passes after a hit too, so that no team takes every turn.',
    ],
  },
  {
    title: 'Your own words',
    paragraphs: [
      'Choose "Your own file" when you set a game up. A list with one word on each line will do, and so will a workbook, a document or an Anki deck.',
    ],
  },
];

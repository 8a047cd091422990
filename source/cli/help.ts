export function helpText(packs: readonly string[]): string {
  const packList = packs.join(', ').replace(/(.{1,76})(?: |$)/g, '  $1\n');
  return `A letter-guessing game for the terminal.

Usage
  wordguess-tui                   The menu
  wordguess-tui duel [FILE]       Two players score letters over a list of words
  wordguess-tui solo [FILE]       Guess Master: ten guesses at one word
  wordguess-tui daily             Today's Guess Master word
  wordguess-tui practice          Guess Master over the words that you missed
  wordguess-tui resume            Go on with the latest unfinished game
  wordguess-tui challenge [WORD]  Print a code that a friend can play
  wordguess-tui words [FILE]      Show how a file is read, or the built-in words
  wordguess-tui stats             Your record

Options
  --plain            Line by line, for pipes and screen readers
  --player NAME      A player's name; give it twice for two
  --rounds N         Play N words
  --shuffle          Duel: the file's words in random order
  --seed TEXT        The same seed and words give the same game
  --pack NAME        Built-in words on one theme, or all of them
  --language TAG     Whose alphabet decides what one letter is: es, sv, tr...
  --computer LEVEL   Duel against the computer: easy, medium or hard
  --clues            Show each word's clue from the start
  --relaxed          Guess Master: only misses and wrong attempts use up guesses
  --solve            Allow a try at the whole word
  --hints            Plain Guess Master: the entry ? gives a hint
  --review           Plain mode: go over the guesses after each word
  --date YYYY-MM-DD  daily: an earlier day's word
  --code CODE        solo: play a friend's challenge
  --json             words and stats: output for programs
  --help, --version

Packs
${packList}
Examples
  wordguess-tui duel spelling.txt --player Ana --player Ben
  wordguess-tui duel --computer easy --pack animals
  wordguess-tui solo spanish.csv --language es --clues

Saved data goes in your usual data folder, or in WORDGUESS_HOME if that is set.`;
}

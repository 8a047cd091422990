export function helpText(packs: readonly string[]): string {
  const packList = packs.join(', ').replace(/(.{1,76})(?: |$)/g, '  $1\n');
  return `A letter-guessing game for the terminal.

Usage
  wordguess-tui                   The menu
  wordguess-tui duel [FILE]       Two to six players score letters over some words
  wordguess-tui host [FILE]       A duel that friends join with ssh
  wordguess-tui solo [FILE]       Guess Master: ten guesses at one word
  wordguess-tui daily             Today's Guess Master word
  wordguess-tui practice [FILE]   Learn a list, or win back the words you lost
  wordguess-tui resume            Go on with the latest unfinished game
  wordguess-tui challenge [WORD]  Print a code that a friend can play
  wordguess-tui words [FILE]      Show how a file is read, or the built-in words
  wordguess-tui report [FILE]     Each player's progress, word by word
  wordguess-tui stats             Your record

Options
  --plain            Line by line, for pipes and scripts
  --screen-reader    Line by line, in sentences
  --player NAME      A player's name, up to six; elsewhere, whose record
  --rounds N         Play N words
  --shuffle          Duel: the file's words in random order
  --seed TEXT        The same seed and words give the same game
  --pack NAME        Built-in words (American spelling) on a theme, or all
  --language TAG     Whose alphabet decides what one letter is: es, sv, tr...
  --computer LEVEL   Duel against the computer: easy, medium or hard
  --clues            Show each word's clue from the start
  --relaxed          Guess Master: only misses and wrong attempts use up guesses
  --solve            Allow a try at the whole word
  --alternate        Duel: the turn passes after a hit too
  --spell            practice: type the whole word
  --hints            Plain Guess Master: the entry ? gives a hint
  --review           Plain mode: go over the guesses after each word
  --date YYYY-MM-DD  daily: an earlier day's word
  --code CODE        solo: play a friend's challenge
  --json             words, stats and report: output for programs
  --csv              report: output for spreadsheets
  --help, --version

Reading a file
  --section NAME     A sheet, deck or heading; may be repeated
  --word-column C    A column's header, or its number
  --clue-column C    The same, or none
  --encoding NAME    If the letters look wrong: windows-1252, koi8-r...

Hosting
  --seats N          Players in all, 2 to 6
  --watch            The host takes no seat
  --port N           2222 unless given; 0 takes any free one
  --listen ADDRESS   Every interface unless given
  --resume           Open the latest unfinished duel again

Packs
${packList}
Examples
  wordguess-tui duel spelling.txt --player Ana --player Ben
  wordguess-tui duel --computer easy --pack animals
  wordguess-tui practice term.xlsx --section "Week 3" --player Cara

Saved data goes in your usual data folder, or in WORDGUESS_HOME if that is set.`;
}

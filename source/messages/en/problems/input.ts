/** What can be wrong with the lines that plain mode reads. */
export const inputProblems = {
  inputEnded: (): string => 'The input ended before the game did. Give one line for each prompt.',
  inputEndedBeforeWord: (): string => 'The input ended before a word was given. Type one and press Enter.',
};

export const wordFileProblems = {};

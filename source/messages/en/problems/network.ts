export const networkProblems = {};

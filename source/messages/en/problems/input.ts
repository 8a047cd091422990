export const inputProblems = {};

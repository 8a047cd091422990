export const storageProblems = {};

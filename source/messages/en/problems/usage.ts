export const usageProblems = {};

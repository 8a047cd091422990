export const roomProblems = {};

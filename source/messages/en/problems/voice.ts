export const voiceProblems = {};

export const spelling = {};

export const spellingScreens = {};

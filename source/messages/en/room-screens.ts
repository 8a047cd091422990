export const roomScreens = {};

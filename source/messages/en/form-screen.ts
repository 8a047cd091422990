export const formScreen = {};

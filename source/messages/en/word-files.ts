export const wordFiles = {};

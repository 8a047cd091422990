export const ENTER = '\r';
/** Spelt out in full, since a bare escape byte before another key would mean Alt. */
export const ESC = '\x1b[27u';
export const TAB = '\t';
export const UP = '\x1b[A';
export const DOWN = '\x1b[B';
export const RIGHT = '\x1b[C';
export const LEFT = '\x1b[D';
export const REVEAL = '\x12';
export const CTRL_C = '\x03';

/** Each letter followed by Enter. */
export const guesses = (letters) => [...letters].map((letter) => letter + ENTER).join('');

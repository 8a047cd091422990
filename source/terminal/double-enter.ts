import { KEYS } from './key-decoder.ts';

/** It stands for an Enter that came right after another. No terminal can send it. */
export const DOUBLE_ENTER = `${KEYS.enter}${KEYS.enter}`;

/** Nobody reads a screen in so few milliseconds. */
const DOUBLE_WITHIN = 250;

/** Gives a function that passes keys on as they arrive, and marks the later presses of a double or held Enter. */
export function doubleEnterMarker(): (key: string) => string {
  let enteredAt = Number.NEGATIVE_INFINITY;
  return (key) => {
    const now = performance.now();
    const isDouble = key === KEYS.enter && now - enteredAt < DOUBLE_WITHIN;
    enteredAt = key === KEYS.enter ? now : Number.NEGATIVE_INFINITY;
    return isDouble ? DOUBLE_ENTER : key;
  };
}

import * as v from 'valibot';
import { printable } from '../engine/text.ts';

/** Anyone can edit a saved file, so its text is no more trusted than a player's. */
export const SafeText = v.pipe(v.string(), v.transform(printable));

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Every saved file begins with its version, so even one that is cut short is known to be newer. */
export function isNewerThan(version: number, text: string): boolean {
  return Number(/"version"\s*:\s*(\d+)/.exec(text.slice(0, 4096))?.[1]) > version;
}

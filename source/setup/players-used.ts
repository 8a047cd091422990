import { printable } from '../engine/text.ts';
import { namesIn } from '../progress/players.ts';
import { glanceAtHistory } from '../storage/history.ts';
import type { Machine } from '../storage/machine.ts';

/** Plain mode picks one by a single digit. */
const NAMES_OFFERED = 9;

/** Whose record is meant. No name means everyone's. */
export function playerNamed(typed: string | undefined): string | undefined {
  return printable(typed ?? '').trim() || undefined;
}

/** The latest names, for the rows of one form. Nothing is read until the player turns to such a row. */
export function nameOffers({ folder }: Machine): () => readonly string[] {
  let names: string[] | undefined;
  return () => {
    names ??= namesIn(glanceAtHistory(folder))
      .filter((name) => !/^Player \d$/.test(name))
      .slice(0, NAMES_OFFERED);
    return names;
  };
}

import { REMOVED } from '../engine/game.ts';
import { COMPUTER } from '../match/names.ts';
import { ERASED } from '../progress/players.ts';
import type { SharedMessages } from './catalog.ts';

/** The names that the game gives are identities, and stay in English in a save. */
export function displayName(name: string | undefined, { game }: SharedMessages): string {
  if (name === COMPUTER) return game.computer;
  if (name === REMOVED) return game.removed;
  if (name === ERASED) return game.erased;
  const number = /^Player (\d)$/.exec(name ?? '')?.[1];
  return number ? game.player(Number(number)) : (name ?? '');
}

/** A pack that the catalog does not know yet goes by its file's name. */
export function packName(pack: string, { game }: SharedMessages): string {
  const names: Partial<Record<string, string>> = game.packs;
  return names[pack] ?? pack;
}

/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** 32-bit FNV-1a. Seeds and challenge codes depend on it, so it can never change. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}

/** A counter put through a bit mixer. The same seed gives the same numbers in every release. */
export function seededRandom(seed: string): Random {
  let counter = hashOf(seed);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Up to `count` items in random order, none drawn twice. */
export function sample<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const pool = [...items];
  const size = Math.min(count, pool.length);
  for (let index = 0; index < size; index++) {
    const other = index + Math.floor(random() * (pool.length - index));
    const drawn = pool[other] as Item;
    pool[other] = pool[index] as Item;
    pool[index] = drawn;
  }
  return pool.slice(0, size);
}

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

/** It puts a counter through a bit mixer. The same seed gives the same numbers in every release. */
export function seededRandom(seed: string): Random {
  let counter = hashOf(seed);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Up to `count` items in random order. An item with the key of one already drawn is passed over. */
export function sample<Item>(
  items: readonly Item[],
  count: number,
  random: Random,
  keyOf = (_: Item, place: number): unknown => place,
): Item[] {
  const pool = [...items];
  const drawn = new Map<unknown, Item>();
  for (let index = 0; index < pool.length && drawn.size < count; index++) {
    const other = index + Math.floor(random() * (pool.length - index));
    const item = pool[other] as Item;
    pool[other] = pool[index] as Item;
    if (!drawn.has(keyOf(item, index))) drawn.set(keyOf(item, index), item);
  }
  return [...drawn.values()];
}

/** A tag serves as a name or a seed that need only differ from the others. */
export function randomTag(): string {
  return Math.random().toString(36).slice(2, 10);
}

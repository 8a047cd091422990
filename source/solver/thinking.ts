/** Thinking is work that pauses every few milliseconds, so that its driver can answer keys in between. */
export type Thinking<Result> = Generator<void, Result, void>;

/** Runs the work to its end without a pause. */
export function finish<Result>(thinking: Thinking<Result>): Result {
  for (;;) {
    const step = thinking.next();
    if (step.done) return step.value;
  }
}

/** A step is about one look at one letter of one word. This many take about a millisecond. */
const STEPS_PER_SLICE = 10_000;

/** A pacer counts steps of work, and says when it is time to pause. */
export type Pacer = (steps: number) => boolean;

export function createPacer(): Pacer {
  let done = 0;
  return (steps) => {
    done += steps;
    if (done < STEPS_PER_SLICE) return false;
    done = 0;
    return true;
  };
}

/** Visits every item, with a pause whenever a slice of work is done. */
export function* visitAll<Item>(
  items: readonly Item[],
  stepsPerItem: number,
  visit: (item: Item, index: number) => void,
): Thinking<void> {
  const itemsPerSlice = Math.ceil(STEPS_PER_SLICE / stepsPerItem);
  for (let start = 0; start < items.length; start += itemsPerSlice) {
    if (start > 0) yield;
    const end = Math.min(start + itemsPerSlice, items.length);
    for (let index = start; index < end; index++) visit(items[index] as Item, index);
  }
}

export function* filterAll<Item>(
  items: readonly Item[],
  stepsPerItem: number,
  keeps: (item: Item) => boolean,
): Thinking<Item[]> {
  const kept: Item[] = [];
  yield* visitAll(items, stepsPerItem, (item) => {
    if (keeps(item)) kept.push(item);
  });
  return kept;
}

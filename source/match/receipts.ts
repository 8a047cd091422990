import { type Delivery, type Intent, offerOf, placeOf, type Snapshot } from './snapshot.ts';

/** A page sends far fewer deliveries than this before it hears an answer. */
const MOST_KEPT = 300;

/** Remembers which deliveries counted, so that one which comes again gets the same answer and does nothing. */
export class Receipts {
  readonly #saved: ReadonlySet<string>;
  readonly #bySender = new WeakMap<object, Map<string, boolean>>();

  /** `saved` holds the IDs that were found in the room's games after a crash. */
  constructor(saved: ReadonlySet<string> = new Set()) {
    this.#saved = saved;
  }

  /** The sender is a seat or, at the door, a connection. It gives nothing for a delivery that is new. */
  find(sender: object, id: string): boolean | undefined {
    return this.#saved.has(id) || this.#bySender.get(sender)?.get(id);
  }

  add(sender: object, id: string, hasCounted: boolean): boolean {
    const own = (this.#bySender.get(sender) ?? new Map<string, boolean>()).set(id, hasCounted);
    const [oldest = ''] = own.keys();
    if (own.size > MOST_KEPT) own.delete(oldest);
    this.#bySender.set(sender, own);
    return hasCounted;
  }
}

/** Says whether the sender is still at the turn or the word that an intent was made for. */
export function isMeantFor(snapshot: Snapshot, { place, intent }: Delivery): boolean {
  const { type } = intent;
  // Each connection begins at the door's first question, whichever the page had come to.
  if (!snapshot.room) return type === 'join' || type === 'back';
  return place === placeOf(intent, snapshot) && isOnOffer(snapshot, intent);
}

function isOnOffer(snapshot: Snapshot, intent: Intent): boolean {
  if (intent.type !== 'write' && intent.type !== 'turn') return offerOf(snapshot, intent.type) !== undefined;
  const { screen } = snapshot;
  return screen.type === 'spelling' && screen.sheet?.answers[intent.word - 1] !== undefined;
}

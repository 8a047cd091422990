import type { Delivery, Intent } from '../match/snapshot.ts';
import type { Device } from './device.ts';

/** This outlives a reload: the way back to a seat, and the moves whose end the guest has yet to see. */
export type SessionMemory = {
  readonly code: string;
  readonly name?: string;
  readonly token?: string;
  /** The oldest comes first. One with `takenAt` has been answered, but a crash or a reload could still undo it. */
  readonly outbox: readonly (Delivery & { readonly takenAt?: number })[];
  readonly missed: readonly Intent[];
};

const SEAT = 'wordguess-seat';

/** A tab keeps to its own seat, and a new tab takes the browser's latest. Only the name is kept from another room. */
export function recall(device: Device, code: string): SessionMemory {
  const blank = { code, outbox: [], missed: [] };
  const memory = ifAllowed((): Partial<SessionMemory> => {
    const text = device.storage('tab').getItem(SEAT) ?? device.storage('browser').getItem(SEAT);
    return JSON.parse(text ?? '{}');
  });
  return memory?.code === code ? { ...blank, ...memory } : { ...blank, name: memory?.name };
}

export function remember(device: Device, memory: SessionMemory): void {
  for (const scope of ['tab', 'browser'] as const)
    ifAllowed(() => device.storage(scope).setItem(SEAT, JSON.stringify(memory)));
}

/** Every tab of a browser can see that a seat was left, so that an older one does not take it back. */
export function hasLeft(device: Device, token: string): boolean {
  return !!ifAllowed(() => device.storage('browser').getItem(leftKey(token)));
}

export function setLeft(device: Device, token: string, isLeft: boolean): void {
  const storage = ifAllowed(() => device.storage('browser'));
  ifAllowed(() => (isLeft ? storage?.setItem(leftKey(token), 'yes') : storage?.removeItem(leftKey(token))));
}

/** The whole token would be the way back to the seat. */
function leftKey(token: string): string {
  return `wordguess-left-${token.slice(0, 8)}`;
}

/** A browser may forbid storage. After a reload its guest then comes back with their key. */
function ifAllowed<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

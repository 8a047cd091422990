import type { Request } from './protocol.ts';

/** What outlives a reload: the way back to a seat, and a request that the host may not have had. */
export type Memory = {
  readonly code?: string;
  readonly name?: string;
  readonly token?: string;
  readonly request?: Request;
};

const ITEM = 'wordguess-seat';

/** A tab keeps to its own seat, and a new tab takes the browser's latest. Of another game only the name holds. */
export function recall(code: string): Memory {
  try {
    const memory: Memory = JSON.parse(sessionStorage.getItem(ITEM) ?? localStorage.getItem(ITEM) ?? '{}');
    return memory.code === code ? memory : { code, name: memory.name };
  } catch {
    return { code };
  }
}

export function remember(memory: Memory): void {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(ITEM, JSON.stringify(memory));
  } catch {
    // A browser may forbid storage. After a reload its guest comes back with their key.
  }
}

import type { Snapshot } from '../match/snapshot.ts';

export const SOCKET_PATH = '/socket';
/** A socket that is closed for this reason is not opened again. */
export const WRONG_CODE = 4001;
/** A text is counted in UTF-16 units, as a field's `maxLength` counts. */
export const LONGEST_TEXT = 500;
/** The host says something at least this often, in milliseconds, since a page cannot see pings. */
export const HEARTBEAT = 5000;

/** The page sends this first. Every later message is a `Delivery`. */
export type Greeting = { readonly code: string };

/** `counted` answers deliveries by their IDs. The page's snapshot takes account of them, with this message at the latest. */
export type HostMessage = {
  readonly snapshot?: Snapshot;
  readonly counted?: Readonly<Record<string, boolean>>;
};

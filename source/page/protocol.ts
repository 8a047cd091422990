import type { Intent, Snapshot } from '../match/snapshot.ts';

export const SOCKET_PATH = '/socket';
/** Whether it is the right code is told only over the socket, where tries are limited. */
export const CODE_PATH = /^\/([a-z]{1,12}-[a-z]{1,12}-[a-z]{1,12})\/?$/i;
/** The reason for closing a socket that stops the page from trying again. */
export const WRONG_CODE = 4001;
/** In UTF-16 units, as a field's `maxLength` counts. */
export const LONGEST_TEXT = 500;
/** The host says something at least this often, in milliseconds, since a page cannot see pings. */
export const HEARTBEAT = 5000;

/** The page's first message. */
export type Greeting = { readonly code: string };

/** Every later one. It counts only at the `position` where it was made, so it is safe to send again. */
export type Request = { readonly id: number; readonly position: string; readonly intent: Intent };

/** `done` is the id of the last request that the page's snapshot now takes account of. */
export type Report = { readonly snapshot?: Snapshot; readonly done?: number };

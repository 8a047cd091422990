import { HEARTBEAT } from '../../page/protocol.ts';

/** All are well above ordinary play. Times are in milliseconds, and sizes in bytes. */
export const WEB_LIMITS = {
  /**
   * Connections with no place in the room, which has a limit of its own. One more drops the oldest
   * from the address that has the most.
   */
  strangers: 256,
  /** From connecting until the code is sent. A request for a file has as long. */
  timeToGiveCode: 20_000,
  /** For a last snapshot to arrive. */
  timeToSayGoodbye: 2000,
  heartbeat: HEARTBEAT,
  /** A page that has answered no ping for this long is dropped. */
  silence: 3 * HEARTBEAT,
  message: 8 * 1024,
  /** The two that follow are for each connection in this time. */
  inputPeriod: 10_000,
  messages: 300,
  traffic: 128 * 1024,
  /** Output that a page has not taken. Snapshots never queue: only the latest is sent. */
  backlog: 512 * 1024,
};

export type WebLimits = typeof WEB_LIMITS;

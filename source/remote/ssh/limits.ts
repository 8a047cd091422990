/** All are well above ordinary play. Times are in milliseconds, and sizes in bytes. */
export const LIMITS = {
  /** Connections that have not given the code. One more drops the oldest from the address that has the most. */
  strangers: 256,
  /** The same, for those that have given it and have no seat yet. The room itself limits the seats. */
  atTheDoor: 128,
  /** Long enough to compare a fingerprint. */
  timeToLogIn: 60_000,
  timeToOpenShell: 10_000,
  timeToGiveName: 120_000,
  /** For a last sentence to arrive. */
  timeToSayGoodbye: 2000,
  /** A silent guest is asked this often, and dropped after three questions go unanswered. */
  keepAlive: 5000,
  /** Log-in attempts and sessions, for each connection. */
  requests: 12,
  /** The three that follow are for each guest in this time. */
  inputPeriod: 10_000,
  keys: 1000,
  text: 32 * 1024,
  traffic: 256 * 1024,
  /** In characters. The rest of a line is dropped. */
  line: 1000,
  /** A larger window is drawn at this size. */
  window: { columns: 300, rows: 100 },
  /** Output that a guest has not taken. */
  backlog: 512 * 1024,
};

export type Limits = typeof LIMITS;

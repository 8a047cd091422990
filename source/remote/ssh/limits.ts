/** All are well above ordinary play. Times are in milliseconds, and sizes in bytes. */
export const LIMITS = {
  /** This many connections may be waiting to give the code. One more drops the oldest from the address that has the most. */
  strangers: 256,
  /** This many may have given the code and have no seat yet. The room itself limits the seats. */
  atTheDoor: 128,
  /** This is long enough to compare a fingerprint. */
  timeToLogIn: 60_000,
  timeToOpenShell: 10_000,
  timeToGiveName: 120_000,
  /** A last sentence has this long to arrive. */
  timeToSayGoodbye: 2000,
  /** A silent guest is asked this often, and dropped after three questions go unanswered. */
  keepAlive: 5000,
  /** Each connection may make this many log-in attempts, and open this many sessions. */
  requests: 12,
  /** The three that follow are for each guest in this time. */
  inputPeriod: 10_000,
  keys: 1000,
  text: 32 * 1024,
  traffic: 256 * 1024,
  /** A line may have this many characters. The rest is dropped. */
  line: 1000,
  /** A larger window is drawn at this size. */
  window: { columns: 300, rows: 100 },
  /** This much output may wait for a guest to take it. */
  backlog: 512 * 1024,
};

export type Limits = typeof LIMITS;

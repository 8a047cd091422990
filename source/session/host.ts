import type { DataFolder } from '../storage/data-folder.ts';

/** The world outside a game. Tests pass their own folder and clock. */
export type Host = {
  /** The package's folder, which holds the built-in words. */
  readonly root: URL;
  readonly folder: DataFolder;
  readonly now: () => Date;
  /** False when the input is piped: a script's games are not the player's. */
  readonly records: boolean;
  readonly frontEnd: 'plain' | 'full-screen';
};

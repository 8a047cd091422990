import type { DataFolder } from './data-folder.ts';

/** The machine that the game runs on: its words, saved data and clock. Tests pass their own folder and clock. */
export type Machine = {
  /** The package's folder, which holds the built-in words. */
  readonly root: URL;
  readonly folder: DataFolder;
  readonly now: () => Date;
  /** False when the input is piped: a script's games are not the player's. */
  readonly records: boolean;
  readonly frontEnd: 'plain' | 'full-screen';
};

import type { Played } from '../engine/played.ts';
import type { Level } from '../solver/levels.ts';
import type { HostedGameName, Intent, Link, Snapshot } from './snapshot.ts';

/** Whoever is behind one screen of a room: a guest, or the host with any players at their keyboard. */
export type Who = { readonly names: readonly string[]; readonly isHost: boolean };

/** What a room tells the game that it holds. */
export type Stage = {
  /** In the order in which they came. */
  present(): readonly string[];
  /** A full screen shows only the present. Lines that have been printed stay in view. */
  fullScreens(): readonly Who[];
  /** The host's input has ended, so nobody is there to move the game on. */
  isUnattended(): boolean;
  /** With no names every screen is told at once. Otherwise those of `now` are, and those of `soon` in turn. */
  changed(now?: readonly string[], soon?: readonly string[]): void;
};

export type Part = Omit<Snapshot, 'title' | 'room' | 'problem'>;

export type HostedGame = {
  /** The people who have a place in it. */
  readonly players: readonly string[];
  readonly isOver: boolean;
  /** What is saved of it. */
  readonly ids: readonly string[];
  /** For a rematch to follow on from. */
  readonly played?: Played;
  partFor(who: Who): Part;
  /** Throws a `Problem` for an entry that will not do. */
  send(who: Who, intent: Intent): void;
  /** Somebody has come or gone. */
  attend(): void;
  rename(name: string, to: string): void;
  remove(name: string): void;
  review?(who: Who, signal?: AbortSignal): ReturnType<Link['review']>;
  /** Nothing more happens by itself. */
  close(): void;
};

/** What a room is to play next, with its words already read. */
export type Programme = {
  readonly game: HostedGameName;
  readonly title: string;
  readonly about: string;
  /** The options that would make it again. */
  readonly options: Readonly<Record<string, string[]>>;
  /** The players at the host's keyboard. */
  readonly own: readonly string[];
  readonly hasComputer: boolean;
  readonly fewestPlayers: number;
  /** A duel begins when these are full. */
  readonly seats?: number;
  /** A saved game, which goes on at once. */
  readonly isResumed?: boolean;
  begin(present: readonly string[], stage: Stage): HostedGame;
  /** Absent where the computer cannot join. Throws a `Problem` if it cannot play the words. */
  withComputer?(level: Level): Programme;
  /** The same, with nobody playing at the host's keyboard. */
  watched(): Programme;
  again(last: HostedGame): Programme;
};

import type { Played } from '../engine/played.ts';
import type { Level } from '../solver/levels.ts';
import type { GameSummary, HostedGameName, Intent, Link, NewsFacts, Snapshot, Title } from './snapshot.ts';

/** An attendee is whoever is behind one screen of a room: a guest, or the host with any players at their keyboard. */
export type Attendee = { readonly names: readonly string[]; readonly isHost: boolean };

/** What a room tells the game that it holds. */
export type RoomContext = {
  /** In the order in which they came. */
  present(): readonly string[];
  /** A full screen shows only the present. Lines that have been printed stay in view. */
  fullScreens(): readonly Attendee[];
  /** The host's input has ended, so nobody is there to move the game on. */
  isUnattended(): boolean;
  /** With no names every screen is told at once. Otherwise those of `now` are, and those of `soon` in turn. */
  changed(now?: readonly string[], soon?: readonly string[]): void;
  /** Gives each person the news that is for them. Their screens show it with the next change. */
  announce(newsFor: (attendee: Attendee) => NewsFacts | undefined): void;
};

export type GameSnapshot = Omit<Snapshot, 'title' | 'room' | 'problem' | 'news'>;

export type HostedGame = {
  /** The people who have a place in it. */
  readonly players: readonly string[];
  readonly isOver: boolean;
  /** What is saved of it. */
  readonly ids: readonly string[];
  /** For a rematch to follow on from. */
  readonly played?: Played;
  snapshotFor(attendee: Attendee): GameSnapshot;
  /** Throws a `Problem` for an entry that will not do. */
  send(attendee: Attendee, intent: Intent): void;
  /** Somebody has come or gone. */
  onPresenceChange(): void;
  rename(name: string, to: string): void;
  remove(name: string): void;
  review?(attendee: Attendee, signal?: AbortSignal): ReturnType<Link['review']>;
  /** Nothing more happens by itself. */
  close(): void;
};

/** What a room is to play next, with its words already read. */
export type GameConfig = {
  readonly game: HostedGameName;
  readonly title: Title;
  readonly about: GameSummary;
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
  begin(present: readonly string[], room: RoomContext): HostedGame;
  /** Absent where the computer cannot join. Throws a `Problem` if it cannot play the words. */
  withComputer?(level: Level): GameConfig;
  /** The same, with nobody playing at the host's keyboard. */
  watched(): GameConfig;
  again(last: HostedGame): GameConfig;
};

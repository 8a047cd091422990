import type { Played } from '../engine/played.ts';
import type { Level } from '../solver/levels.ts';
import type { Recorder } from './plan.ts';
import type {
  GameSummary,
  HostedGameName,
  Intent,
  Link,
  NewsFacts,
  Snapshot,
  Title,
  WordGoneBy,
} from './snapshot.ts';

/** An attendee is whoever is behind one screen of a room: a guest, or the host with any players at their keyboard. */
export type Attendee = { readonly names: readonly string[]; readonly isHost: boolean };

/** A room tells this much to the game that it holds. */
export type RoomContext = {
  /** They are in the order in which they came. */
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
  /** These people have a place in the game. */
  readonly players: readonly string[];
  readonly isOver: boolean;
  /** These players have finished something that is on their record. */
  readonly withWork: readonly string[];
  readonly recorders: readonly Recorder[];
  /** A rematch follows on from this. */
  readonly played?: Played;
  snapshotFor(attendee: Attendee): GameSnapshot;
  /** Throws a `Problem` for an entry that will not do. */
  send(attendee: Attendee, intent: Intent): void;
  /** Somebody has come or gone. */
  onPresenceChange(): void;
  rename(name: string, to: string): void;
  /** With `keeps`, the work that they have finished stays on their record. */
  remove(name: string, keeps: boolean): void;
  /** Lists the words that have left the screen since the player's last move. */
  wordsGoneBy?(name: string): WordGoneBy[];
  review?(attendee: Attendee, signal?: AbortSignal): ReturnType<Link['review']>;
  /** Nothing more happens by itself. */
  close(): void;
};

/** A config says what a room is to play next. Its words have been read already. */
export type GameConfig = {
  readonly game: HostedGameName;
  readonly title: Title;
  readonly about: GameSummary;
  /** These options would make the same game again. */
  readonly options: Readonly<Record<string, string[]>>;
  /** These players are at the host's keyboard. */
  readonly own: readonly string[];
  /** The guests' records are those of this class. */
  readonly className?: string;
  readonly hasComputer: boolean;
  readonly fewestPlayers: number;
  /** A duel begins when these are full. */
  readonly seats?: number;
  /** A saved game goes on at once, with no lobby. */
  readonly isResumed?: boolean;
  begin(present: readonly string[], room: RoomContext): HostedGame;
  /** It is absent where the computer cannot join, and throws a `Problem` if it cannot play the words. */
  withComputer?(level: Level): GameConfig;
  /** Gives the same game with nobody playing at the host's keyboard. */
  watched(): GameConfig;
  again(last: HostedGame): GameConfig;
  /** Gives the same test for those who have no paper. It gives nothing for any other game. */
  catchUp(last: HostedGame): GameConfig | undefined;
};

import type { Intent, Snapshot } from '../match/snapshot.ts';

export type Sender = { readonly snapshot: Snapshot; readonly send: (intent: Intent) => void };

/** What the screen of any game is given, here or in a room. */
export type ScreenProps<Screen> = Sender & { readonly screen: Screen; readonly onPause: () => void };

export type RoomProps<Screen> = ScreenProps<Screen> & {
  readonly onLeave: () => void;
  /** For the host: chooses another game or other words. */
  readonly onChange?: () => void;
};

import type { Intent, Snapshot } from '../../match/snapshot.ts';

export type Sender = { readonly snapshot: Snapshot; readonly send: (intent: Intent) => void };

/** What each of a room's screens is given. */
export type RoomProps<Screen> = Sender & {
  readonly screen: Screen;
  readonly onPause: () => void;
  readonly onLeave: () => void;
  /** For the host: chooses another game or other words. */
  readonly onChange?: () => void;
};

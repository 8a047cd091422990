import type { Entrance } from '../match/snapshot.ts';
import type { Messages } from '../messages/catalog.ts';
import type { Invitation } from '../messages/hosting.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import type { History } from '../storage/history.ts';

/** With no address, the servers listen on every interface. */
export type Listening = {
  readonly port: number;
  readonly address?: string;
  /** With none, it is the port after `port`. Unless it is fixed, any free one stands in for it. */
  readonly webPort?: number;
  readonly isWebPortFixed: boolean;
  /** A room that is opened again keeps its code. */
  readonly code?: string;
};

/** Servers that are listening. `close` first runs `onClose`, and resolves once every guest has been told. */
export type Served = { readonly invitation: Invitation; close(): Promise<void> };

/** The machine that the game runs on. Tests pass their own folder and clock. */
export type Machine = {
  /** The package's folder, which holds the built-in words. */
  readonly root: URL;
  readonly folder: DataFolder;
  /** A room lists the record once, as it opens, so that nothing in a lesson waits for that. */
  readonly history?: History;
  readonly now: () => Date;
  /** The language of the person at this keyboard. Settings can change it, so read it when it is needed. */
  messages: Messages;
  /** With no tag, it takes up the system's language. It is absent in plain mode, which does not follow Settings. */
  readonly switchLanguage?: (tag: string | undefined) => Promise<void>;
  /** A front end that is showing the old language sets this. */
  onLanguageChange?: () => void;
  /** The menu's built-in words are in this language, if `--language` chose one. */
  readonly wordsLanguage?: string;
  /** Only ever a suggestion on a set-up page. */
  readonly locale: () => string;
  /** False when the input is piped: a script's games are not the player's. */
  readonly records: boolean;
  readonly frontEnd: 'plain' | 'full-screen';
  /** Rejects with a `Problem` if it cannot listen. */
  readonly serve: (listening: Listening, entrance: Entrance, onClose: () => void) => Promise<Served>;
};

import type { Result, WordResult } from '../engine/result.ts';
import type { Mark, TypingKeys } from '../engine/setup.ts';
import type { Column } from '../engine/spelling.ts';
import type { Tile, View } from '../engine/view.ts';
import type { Series } from '../progress/origin.ts';
import type { Level } from '../solver/levels.ts';
import type { Review } from '../solver/review.ts';

/** What a front end can send. One that the viewer's snapshot does not offer changes nothing. */
export type Intent =
  | { readonly type: 'guess'; readonly text: string }
  /** With a `key` or a token it takes a seat back, and with an empty one it asks the host for it. */
  | { readonly type: 'join'; readonly name: string; readonly key?: string }
  | { readonly type: 'set-word'; readonly word: string; readonly clue: string }
  | { readonly type: 'computer'; readonly level: Level }
  | { readonly type: 'remove' | 'admit' | 'refuse'; readonly name: string }
  | { readonly type: 'rename'; readonly name: string; readonly to: string }
  | { readonly type: Simple };

type Simple =
  | 'hint'
  /** Shows the word to spell again or, on and off, the word that a test's host has to read aloud. */
  | 'show'
  /** Says the word to spell again. */
  | 'say'
  /** "I was right." */
  | 'accept'
  /** In a test, this skips the word. */
  | 'give-up'
  | 'next'
  | 'pass'
  | 'end'
  | 'start'
  /** The host gives up their seat in a race that has yet to begin. */
  | 'watch'
  /** A rematch, or another sitting. */
  | 'again'
  /** From a question at the door back to the name. */
  | 'back'
  /** These two switch on and off. */
  | 'lock'
  | 'marks';

export type Offer = { readonly type: Intent['type']; readonly label: string };

/** All that one person may see and do at one moment: plain data, with no secret in it. */
export type Snapshot = {
  readonly title: string;
  readonly screen: Screen;
  readonly actions: readonly Offer[];
  /** Changes whenever this viewer's game moves on, so that an intent which is sent twice can be told. */
  readonly position: string;
  /** Goes up with each action in this viewer's game, even one that is asked again. */
  readonly actionCount?: number;
  /** Whom the screen is waiting for, as in "Waiting for Ana and Ben". */
  readonly waiting?: string;
  /** Why the viewer's last intent was refused. */
  readonly problem?: string;
  /** Present in a hosted game, for whoever is past the door. */
  readonly room?: RoomView;
};

export type Screen = Door | Gone | Lobby | Board | Spelling | Race | ClassPractice | ClassTest;

export type HostedGameName = 'duel' | 'race' | 'practice' | 'test';

export type RoomView = {
  readonly game: HostedGameName;
  /** Changes with each new game, so that a screen can start afresh. */
  readonly gameNumber: number;
  readonly isLocked: boolean;
  /** In the order in which they came, with the host's own players first and the computer last. */
  readonly people: readonly Person[];
  /** For a guest. The key is short enough to type, and the token is for a page to keep. */
  readonly you?: { readonly name: string; readonly key: string; readonly token: string };
  /** For the host: the seats that someone with no key has asked for. */
  readonly knocking: readonly string[];
};

export type Person = {
  readonly name: string;
  readonly isGuest: boolean;
  readonly isAway: boolean;
  /** The name has a record on the host's computer. Only the host is told. */
  readonly hasRecord?: boolean;
};

export type Door =
  | { readonly type: 'name' }
  /** The name is taken. Only the seat of someone who is away can be asked of the host. */
  | { readonly type: 'key'; readonly name: string; readonly isAway: boolean }
  | { readonly type: 'knocking'; readonly name: string };

/** The last snapshot of a guest. `replaced` is for a screen whose seat was taken back on another. */
export type Gone = {
  readonly type: 'gone';
  readonly reason: 'left' | 'removed' | 'replaced' | 'closed';
  readonly lines: readonly string[];
};

/** `about` says what is to be played, in a sentence or two. Only a duel has seats to fill. */
export type Lobby = { readonly type: 'lobby'; readonly about: string; readonly openSeats?: number };

/** A duel, or Guess Master. Others' entries that are not single letters have no text. */
export type Board = {
  readonly type: 'board';
  readonly view: View;
  /** The seats that play from this screen. A watcher has none. */
  readonly seats: readonly number[];
  readonly away: readonly number[];
  readonly computerSeat?: number;
  /** While the solver is thinking, `view.event` is a hint and this is absent. */
  readonly hint?: string;
  /** The word that has just ended. */
  readonly finished?: WordResult;
  /** Once the game is over. */
  readonly result?: Result;
  /** How the games before this one went. */
  readonly series?: Series;
  /** A daily result to pass on. */
  readonly share: readonly string[];
};

/** One person's practice or test. */
export type Spelling = {
  readonly type: 'spelling';
  readonly isTest: boolean;
  readonly player: string;
  readonly language?: string;
  readonly wordNumber: number;
  readonly wordCount: number;
  /** How each earlier word went. Empty in a test. */
  readonly marks: readonly Mark[];
  readonly clue?: string;
  /** The word itself, while it is on show. `next` hides it. */
  readonly study?: string;
  /** The computer says the word aloud. */
  readonly isSpoken: boolean;
  /** Tiles and guessed letters, once letters have been asked for as help. */
  readonly letters?: View;
  /** Why the last answer is asked for again, at no cost. */
  readonly retry?: string;
  /** In practice, the word that has just ended. */
  readonly marked?: Marked;
  /** Once it is over: "Mark: 10 of 12", and each word as it was first tried. */
  readonly paper?: { readonly headline: string; readonly words: readonly Marked[] };
  /** The same for every word of the list. A script that needs an input method has none. */
  readonly keys?: TypingKeys;
};

export type Marked = {
  readonly written: string;
  /** The other right answers. */
  readonly also: readonly string[];
  readonly clue?: string;
  /** Absent if the word was skipped, or found letter by letter. */
  readonly typed?: string;
  readonly mark: Mark;
  readonly isHelped: boolean;
  /** "Right!", "Nearly!" and so on. */
  readonly headline: string;
  /** What was missing, or that the word comes back. */
  readonly remark?: string;
  /** What was typed, lined up with the nearest answer. Empty if it was right, or nothing was typed. */
  readonly columns: readonly Column[];
};

export type Race = {
  readonly type: 'race';
  readonly stage: 'setting' | 'guessing' | 'shown' | 'over';
  readonly wordNumber: number;
  readonly wordCount: number;
  /** With own words. Only the setter is offered `set-word`. */
  readonly setter?: string;
  /** What everyone may see: no letter until the word is shown, and nothing while it is being set. */
  readonly tiles: readonly Tile[];
  readonly clue?: string;
  /** Once it is shown. */
  readonly word?: string;
  readonly guessLimit: number;
  /** The viewer's own board, while the word is being guessed. It has no `ending`: see their `state`. */
  readonly own?: View;
  /** The best first. */
  readonly runners: readonly Runner[];
  /** Once the word is shown, the letters that the room tried, the most tried first. */
  readonly tried: readonly { readonly letter: string; readonly count: number; readonly isHit: boolean }[];
  /** For setting a word. */
  readonly keys?: TypingKeys;
};

export type Runner = {
  readonly name: string;
  /** Stays the same all through a race, and so gives the colour. */
  readonly seat: number;
  readonly isYou: boolean;
  readonly isAway: boolean;
  /** From 1. Equal scores share a place. */
  readonly place: number;
  readonly score: number;
  /** The rest is about the word in play. */
  readonly state: 'guessing' | 'found' | 'out' | 'setter';
  readonly points: number;
  readonly lettersFound: number;
  readonly guessesUsed: number;
};

/** The host's screen while each guest practises. */
export type ClassPractice = {
  readonly type: 'class-practice';
  readonly pupils: readonly {
    readonly name: string;
    readonly isAway: boolean;
    readonly done: number;
    readonly total: number;
  }[];
  /** The most missed first. */
  readonly hardest: readonly { readonly word: string; readonly misses: number }[];
  readonly isOver: boolean;
};

/** The host's screen in a test. */
export type ClassTest = {
  readonly type: 'class-test';
  readonly wordNumber: number;
  readonly wordCount: number;
  readonly clue?: string;
  /** A word that the host has to read aloud, while they ask to `show` it. */
  readonly word?: string;
  readonly isSpoken: boolean;
  readonly pupils: readonly {
    readonly name: string;
    readonly isAway: boolean;
    readonly hasAnswered: boolean;
    /** Only at the end, and while the host asks for `marks`. */
    readonly mark?: number;
  }[];
  readonly isOver: boolean;
};

/** One viewer's end of a game or a room. */
export type Link = {
  /** The same object until something changes. */
  snapshot(): Snapshot;
  /** Gives the way to stop. */
  subscribe(listener: () => void): () => void;
  /** By the time that it returns, the intent is saved and the snapshot shows it. */
  send(intent: Intent): void;
  /** Of the word that has just ended on a `board`. */
  review(signal?: AbortSignal): Promise<Review | undefined>;
};

/** `leave` must be called when the connection ends. The snapshot is then `gone`. */
export type GuestLink = Link & { leave(): void };

/** How a transport lets a guest in. A full screen, or a page, shows only the present. */
export type Entrance = (guest: { readonly hasFullScreen: boolean }) => GuestLink;

export function offerOf({ actions }: Snapshot, type: Intent['type']): Offer | undefined {
  return actions.find((offer) => offer.type === type);
}

/** From labels by type. One that is false or absent is not on offer. */
export function offersOf(labels: { readonly [Type in Intent['type']]?: string | false }): Offer[] {
  return Object.entries(labels).flatMap(([type, label]) =>
    label ? { type: type as Intent['type'], label } : [],
  );
}

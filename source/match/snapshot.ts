import type { Correction } from '../engine/exam.ts';
import type { Played } from '../engine/played.ts';
import type { Result, WordResult } from '../engine/result.ts';
import type { HouseRules } from '../engine/rules.ts';
import type { Mark, TypingKeys } from '../engine/setup.ts';
import type { Column, Lack } from '../engine/spelling.ts';
import type { Move, Tile, View } from '../engine/view.ts';
import type { offers } from '../messages/en/offers.ts';
import type { ProblemFacts } from '../messages/problem.ts';
import type { CalendarDate } from '../progress/dates.ts';
import type { Origin, Series } from '../progress/origin.ts';
import type { Hint } from '../solver/hint.ts';
import type { Level } from '../solver/levels.ts';
import type { Review } from '../solver/review.ts';

/** A front end sends intents. One that the viewer's snapshot does not offer changes nothing. */
export type Intent =
  | { readonly type: 'guess'; readonly text: string }
  /**
   * In a test these two come with the offer of `guess`. They name their word, from 1, so they count for no other however
   * late they arrive. `write` is the whole of that word's box, and `turn` goes to a word that has been put.
   */
  | {
      readonly type: 'write';
      readonly word: number;
      readonly text: string;
      readonly isEntered: boolean;
      /** This end of the text was typed after the class had moved on. */
      readonly addedLate?: string;
    }
  | { readonly type: 'turn'; readonly word: number }
  | { readonly type: 'correct'; readonly change: Correcting }
  /** With a `key` or a token it takes a seat back, and with an empty one it asks the host for it. */
  | { readonly type: 'join'; readonly name: string; readonly key?: string }
  /** With no `clue`, the word is only checked. */
  | { readonly type: 'set-word'; readonly word: string; readonly clue?: string }
  | { readonly type: 'computer'; readonly level: Level }
  | { readonly type: 'admit' | 'refuse'; readonly name: string }
  /** What the guest has finished stays on their record, unless this `erases` it. */
  | { readonly type: 'remove'; readonly name: string; readonly erases?: boolean }
  | { readonly type: 'rename'; readonly name: string; readonly to: string }
  /** This takes the word out of the player's practice for good, or with `ofMiss` a word that was just missed. */
  | { readonly type: 'drop'; readonly ofMiss?: boolean }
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
  /** This asks for a rematch, or another sitting. */
  | 'again'
  /** The same test is given to those who have no paper. */
  | 'catch-up'
  /** This goes from a question at the door back to the name, or puts a test's previous word again. */
  | 'back'
  /** These two switch on and off. */
  | 'lock'
  | 'marks';

export type Correcting =
  | Correction
  | { readonly type: 'undo'; readonly correction: Correction }
  | { readonly type: 'delete'; readonly seat: number };

/** An offer is an intent that the viewer may send. Its `code` picks its label, as one intent has several. */
export type Offer =
  { readonly type: OfferType; readonly code: OfferCode } | { readonly type: 'pass'; readonly name: string };

type OfferType = Exclude<Intent['type'], 'write' | 'turn'>;

export type OfferCode = keyof typeof offers;

/** A snapshot is all that one person may see and do at one moment. It is plain facts, with no secret and no sentence. */
export type Snapshot = {
  readonly title: Title;
  readonly screen: Screen;
  readonly actions: readonly Offer[];
  /** It changes whenever this viewer's game moves on. An intent counts only at the position where it was made. */
  readonly position: string;
  /** A run of guesses is meant for one turn, so for a guess this takes the place of the position. */
  readonly turn?: string;
  /** It goes up with each action in this viewer's game, even one that is asked again. */
  readonly actionCount?: number;
  readonly waiting?: Wait;
  /** This is why the viewer's last intent was refused. */
  readonly problem?: ProblemFacts;
  /** The host is told for as long as the disk has not taken all that has happened. */
  readonly unsaved?: true;
  /** Only a room has news. The oldest comes first, and a front end shows each number once. */
  readonly news?: readonly News[];
  /** It is present in a hosted game, for whoever has been let in. */
  readonly room?: RoomView;
};

export type Title = {
  readonly mode: Played['setup']['mode'];
  readonly kind: Origin['kind'];
  readonly date?: CalendarDate;
  /** A daily word has this, unless it is English. */
  readonly language?: string;
  readonly sections?: readonly string[];
  readonly pack?: string;
};

/** A wait says what a screen is waiting for. */
export type Wait =
  | { readonly for: 'players' | 'return'; readonly names: readonly string[] }
  | { readonly for: 'setter' | 'nextWord' | 'absentPlayer'; readonly name: string }
  | { readonly for: 'seats' | 'enoughPlayers'; readonly count: number }
  | { readonly for: 'host' | 'hostToStart' | 'youToStart' | 'admission' | 'timer' };

/** Something has happened that the viewer should be told, and that their screen may not show. */
export type NewsFacts =
  | { readonly type: 'joined' | 'away' | 'back' | 'removed'; readonly name: string }
  | { readonly type: 'joinedWithRecord'; readonly name: string; readonly lastHere: CalendarDate }
  | { readonly type: 'youRenamed' | 'asksForSeat' | 'setterSkipped'; readonly name: string }
  | { readonly type: 'wordsGoneBy'; readonly words: readonly WordGoneBy[] }
  | { readonly type: 'renamed'; readonly name: string; readonly to: string }
  | {
      readonly type:
        | 'locked'
        | 'unlocked'
        | 'someoneRemoved'
        | 'watching'
        | 'youSkipped'
        | 'wordGivenUp'
        | 'endedEarly';
    };

/** Someone who comes back is told of each word since their last move, with the points that they got for it. */
export type WordGoneBy = { readonly number: number; readonly word: string; readonly points: number };

export type News = NewsFacts & { readonly number: number };

export type Screen = Door | Gone | Lobby | Board | Spelling | Race | ClassPractice | ClassTest;

export type HostedGameName = 'duel' | 'race' | 'practice' | 'test';

export type RoomView = {
  readonly game: HostedGameName;
  /** It changes with each new game, so that a screen can start afresh. */
  readonly gameNumber: number;
  readonly isLocked: boolean;
  /** They are in the order in which they came, with the host's own players first and the computer last. */
  readonly people: readonly Person[];
  /** Only a guest has this. The key is short enough to type, and the token is for a page to keep. */
  readonly you?: { readonly name: string; readonly key: string; readonly token: string };
  /** The host is told which seats someone with no key has asked for. */
  readonly knocking: readonly string[];
};

export type Person = {
  readonly name: string;
  readonly isGuest: boolean;
  readonly isAway: boolean;
  /** The host is told who has finished work in this game, which removing them keeps or erases. */
  readonly hasWork?: boolean;
  /** The name has a record on the host's computer, and last played on this date. Only the host is told. */
  readonly lastHere?: CalendarDate;
};

export type Door =
  | { readonly type: 'name' }
  /** The name is taken. Only the seat of someone who is away can be asked of the host. */
  | { readonly type: 'key'; readonly name: string; readonly isAway: boolean }
  | { readonly type: 'knocking'; readonly name: string };

/** This is a guest's last screen. `replaced` is for a screen whose seat was taken back on another. */
export type Gone = {
  readonly type: 'gone';
  readonly reason: 'left' | 'removed' | 'replaced' | 'closed';
  readonly seat?: { readonly name: string; readonly key: string };
  /** The game is unfinished, and the host can open it again. */
  readonly isSaved?: boolean;
  /** A full screen may have closed before its guest could read how the game ended. */
  readonly last?: { readonly title: Title; readonly screen: Screen };
};

/** Someone who comes after a test or a practice waits here too. Only a duel has seats to fill. */
export type Lobby = {
  readonly type: 'lobby';
  readonly about: GameSummary | 'testIsOver' | 'testIsForOthers' | 'practiceIsOver';
  readonly openSeats?: number;
};

export type GameSummary = {
  readonly game: HostedGameName;
  /** It is absent when the players set the words. */
  readonly wordCount?: number;
  /** A duel or a race names the language of its words, with no region, where that is known. */
  readonly language?: string;
  readonly rules: readonly (keyof HouseRules)[];
  readonly readBy?: 'computer' | 'host';
};

/** A board shows a duel or Guess Master. Others' entries that are not single letters have no text. */
export type Board = {
  readonly type: 'board';
  readonly view: View;
  /** These seats play from this screen. A watcher has none. */
  readonly seats: readonly number[];
  readonly away: readonly number[];
  readonly computerSeat?: number;
  /** While the solver is thinking, `view.event` is a hint and this is absent. */
  readonly hint?: Hint | 'none';
  /** This word has just ended. */
  readonly finished?: WordResult;
  /** It is present once the game is over. */
  readonly result?: Result;
  /** This says how the games before this one went. */
  readonly series?: Series;
  /** The result of a daily word can be passed on. */
  readonly dailyDate?: CalendarDate;
};

/** This is the screen of one person's practice or test. */
export type Spelling = {
  readonly type: 'spelling';
  readonly isTest: boolean;
  readonly player: string;
  readonly language?: string;
  readonly wordNumber: number;
  readonly wordCount: number;
  /** These say how each earlier word went. A test has none. */
  readonly marks: readonly Mark[];
  readonly clue?: string;
  /** The word has this many letters, if its clue needs that to be said. */
  readonly wordLength?: number;
  /** This is the word itself, while it is on show. `next` hides it. */
  readonly study?: string;
  /** The computer says the word aloud. */
  readonly isSpoken: boolean;
  /** Tiles and guessed letters show once letters have been asked for as help. */
  readonly letters?: View;
  /** This last answer did not count, and the word is asked for again at no cost. */
  readonly retry?: Pick<Move, 'verdict' | 'text'>;
  /** A test has a sheet until it is collected. `wordNumber` and `clue` are then those of the word that the pupil is on. */
  readonly sheet?: Sheet;
  /** In practice, this word has just ended. */
  readonly marked?: Marked;
  /** It is present once the practice or test is over. */
  readonly paper?: Paper;
  /** The keys are the same for every word of the list. A script that needs an input method has none. */
  readonly keys?: TypingKeys;
};

export type Sheet = {
  /** The class is on this word, from 1. If the pupil is on an earlier one, they are told that it is ready. */
  readonly wordInPlay: number;
  /** There is one for each word that has been put. `text` is what is in its box. */
  readonly answers: readonly (Pick<Spelling, 'clue' | 'wordLength'> & {
    readonly text: string;
    readonly isEntered: boolean;
  })[];
};

export type Paper = {
  readonly isTest: boolean;
  /** A test with no answer at all has no mark. */
  readonly isBlank?: boolean;
  /** In practice, a word that was right with help earns none. */
  readonly points: number;
  readonly endedEarly: boolean;
  /** Each word is as it was first tried. */
  readonly words: readonly Marked[];
};

export type Marked = {
  readonly written: string;
  /** These answers are right too. */
  readonly also: readonly string[];
  readonly clue?: string;
  /** It is absent if the word was skipped, or found letter by letter. */
  readonly typed?: string;
  readonly mark: Mark;
  readonly isHelped: boolean;
  /** The teacher has changed the mark. */
  readonly isCorrected?: boolean;
  /** A nearly right answer left this out. */
  readonly lacks?: Lack;
  readonly comesBack?: boolean;
  readonly isDropped?: boolean;
  /** These line up what was typed with the nearest answer. There are none if it was right, or nothing was typed. */
  readonly columns: readonly Column[];
};

export type Race = {
  readonly type: 'race';
  readonly phase: 'setting' | 'guessing' | 'shown' | 'over';
  readonly wordNumber: number;
  readonly wordCount: number;
  /** A race with own words has a setter. Only the setter is offered `set-word`. */
  readonly setter?: string;
  /** Everyone may see these. They have no letter until the word is shown, and nothing while it is being set. */
  readonly tiles: readonly Tile[];
  readonly clue?: View['clue'];
  /** It is present once the word is shown. */
  readonly word?: string;
  readonly guessLimit: number;
  /** The viewer has their own board while the word is being guessed. It has no `ending`: see their `state`. */
  readonly own?: View;
  /** The best comes first. */
  readonly racers: readonly Racer[];
  /** Once the word is shown, these are the letters that the room tried, the most tried first. */
  readonly tried: readonly { readonly letter: string; readonly count: number; readonly isHit: boolean }[];
};

export type Racer = {
  readonly name: string;
  /** It stays the same all through a race, and so gives the colour. */
  readonly seat: number;
  readonly isYou: boolean;
  readonly isAway: boolean;
  /** Places count from 1. Equal scores share a place. */
  readonly place: number;
  readonly score: number;
  /** The rest is about the word in play. */
  readonly state: 'guessing' | 'found' | 'out' | 'setter';
  readonly points: number;
  readonly lettersFound: number;
  readonly guessesUsed: number;
};

/** The host sees this while each guest practises. */
export type ClassPractice = {
  readonly type: 'class-practice';
  readonly pupils: readonly {
    readonly name: string;
    readonly isAway: boolean;
    readonly done: number;
    readonly total: number;
  }[];
  /** The most missed word comes first. */
  readonly hardest: readonly { readonly word: string; readonly misses: number }[];
  readonly isOver: boolean;
};

/** The host sees this in a test. */
export type ClassTest = {
  readonly type: 'class-test';
  readonly wordNumber: number;
  readonly wordCount: number;
  readonly clue?: string;
  readonly wordLength?: number;
  /** A word that the host has to read aloud, while they ask to `show` it. */
  readonly word?: string;
  readonly isSpoken: boolean;
  readonly pupils: readonly {
    readonly name: string;
    readonly isAway: boolean;
    /** These two are about the word in play. The first says that it was entered. */
    readonly hasAnswered: boolean;
    readonly hasWritten: boolean;
    /** If the papers were collected now, this many words would have nothing written. */
    readonly gaps: number;
    readonly isBlank: boolean;
    /** It is present only at the end, and while the host asks for `marks`. A blank paper has none. */
    readonly mark?: number;
  }[];
  readonly isOver: boolean;
  /** It is present once the papers are in. A screen shows it only when the host asks to correct. */
  readonly marks?: Marks;
};

/** A teacher corrects from these. `word` and `seat` count from 0, as in a `Correction`. */
export type Marks = {
  readonly words: readonly { readonly word: number; readonly written: string; readonly isStruck: boolean }[];
  readonly papers: readonly {
    readonly seat: number;
    readonly name: string;
    readonly isBlank: boolean;
    readonly points: number;
    /** A word that is struck out has no answer here. */
    readonly answers: readonly ({ readonly word: number } & Pick<Marked, 'typed' | 'mark' | 'isCorrected'>)[];
  }[];
  readonly corrections: readonly Correction[];
};

/** A link is one viewer's end of a game or a room. */
export type Link = {
  /** It gives the same object until something changes. */
  snapshot(): Snapshot;
  /** Gives the way to stop. */
  subscribe(listener: () => void): () => void;
  /** By the time that it returns, the intent is saved and the snapshot shows it. */
  send(intent: Intent): void;
  /** Reviews the word that has just ended on a `board`. */
  review(signal?: AbortSignal): Promise<Review | undefined>;
};

/** A page cannot be sure that an intent arrived, so it sends it as a delivery, again and again until it is answered. */
export type Delivery = {
  readonly id: string;
  /** This is the turn or the position that the intent was made for. */
  readonly place: string;
  readonly intent: Intent;
  /** This is the number of the last news that the page has shown. */
  readonly seenNews?: number;
  /** It comes with `join`. A visit lasts from one load of the page to the next. */
  readonly visit?: { readonly id: string; readonly isReconnecting: boolean };
};

export type GuestLink = Link & {
  /**
   * Says whether the intent counted, now or when it first came. It gives nothing on a connection that is out of date,
   * which must then be closed.
   */
  deliver(delivery: Delivery): boolean | undefined;
  /** It must be called when the connection ends. The snapshot is then `gone`. */
  leave(): void;
};

/** A transport lets a guest in through this. A full screen, or a page, shows only the present. */
export type Entrance = (guest: { readonly hasFullScreen: boolean }) => GuestLink;

export function offerOf({ actions }: Snapshot, type: Intent['type']): Offer | undefined {
  return actions.find((offer) => offer.type === type);
}

export function placeOf({ type }: Intent, { turn, position }: Snapshot): string {
  return (type === 'guess' && turn) || position;
}

/** Makes offers from their codes, by intent. One that is false or absent is not on offer. */
export function offersOf(codes: { readonly [Type in OfferType]?: OfferCode | false }): Offer[] {
  return Object.entries(codes).flatMap(([type, code]) => (code ? { type: type as OfferType, code } : []));
}

export function titleFor(
  mode: Title['mode'],
  { kind, date, choice, pack }: Origin,
  language?: string,
): Title {
  return {
    mode,
    kind,
    date,
    language: date && language,
    sections: choice?.sections,
    pack: pack === 'all' ? undefined : pack,
  };
}

export function isFinished(screen: Screen): boolean {
  if (screen.type === 'board') return screen.view.isOver;
  if (screen.type === 'spelling') return screen.paper !== undefined;
  return screen.type === 'race' ? screen.phase === 'over' : 'isOver' in screen && screen.isOver;
}

/** A player's own clue has at most this many characters. */
export const LONGEST_CLUE = 120;

/** In a larger room, a guest would hear of little but people who come and go. */
export const SMALL_ROOM = 6;

/** Gives the news that came after the item with this number. */
export function newsAfter({ news = [] }: Snapshot, seen: number): News[] {
  return news.filter(({ number }) => number > seen);
}

import type { ExamMatch } from '../match/exam-match.ts';
import type { Match } from '../match/match.ts';
import type { Room } from '../match/room.ts';
import type { Messages } from '../messages/catalog.ts';
import type { Invitation } from '../messages/hosting.ts';
import type { Report } from '../progress/report.ts';
import type { Findings, Row, Values } from './forms/form.ts';
import type { SavedTest } from './saved-tests.ts';

/** Where a command, a menu item or a form leads. Each front end can show every one of these. */
export type Destination =
  | GameVisit
  | RoomVisit
  | Message
  | { readonly type: 'form'; readonly form: Form }
  | ReportVisit
  | { readonly type: 'statistics'; readonly player?: string }
  | { readonly type: 'menu' | 'how-to-play' | 'quit' };

/** It may reject with a `Problem`, which the front end shows. */
export type Way = { readonly label: string; readonly open: () => Destination | Promise<Destination> };

export type MenuItem = Way & {
  readonly id: keyof Messages['menu']['items'];
  readonly about: string;
  readonly group: string;
  readonly status?: string;
};

/** A game at this keyboard. */
export type GameVisit<Kind = Match | ExamMatch> = {
  readonly type: 'game';
  readonly match: Kind;
  /** Things to tell the player first. */
  readonly notes: readonly string[];
  /** With `isOffer` nothing is due, and the player may say no. */
  readonly welcome?: { readonly lines: readonly string[]; readonly isOffer?: boolean };
  /** Once it is over: a rematch, or another sitting. */
  readonly again?: Way;
  /** After a loss under the default rules, this gives a way to another word with its clue showing and Solve on. */
  readonly easier?: () => Way | undefined;
  /** At any time, from a daily word. */
  readonly earlier?: Way;
};

/** A room that guests can reach. */
export type RoomVisit = {
  readonly type: 'room';
  readonly room: Room;
  readonly invitation: Invitation;
  readonly notes: readonly string[];
  /** Chooses another game or other words. It leads back to this same room. */
  change(): Promise<Form>;
  /** Resolves once every guest has been told. */
  close(): Promise<void>;
};

export type ReportVisit = {
  readonly type: 'report';
  readonly report: Report;
  /** These tests of the report can be collected or corrected, and the latest comes first. */
  readonly tests: readonly SavedTest[];
  /** Reads the same report again, once a test has changed. */
  reopen(): Promise<Destination>;
};

export type Message = {
  readonly type: 'message';
  readonly title: string;
  readonly lines: readonly string[];
  /** A line that is worth leaving in the terminal after the full screen closes. */
  readonly keep?: string;
};

/** A set-up page, described once for both front ends. Its promises reject with a Problem to show in place. */
export type Form = {
  readonly title: string;
  readonly initial: Values;
  /** The button that submits it, and the prompt that stands for the button in plain mode. */
  readonly action: { readonly label: string; readonly prompt: string };
  /** The row to begin on, where starting at once would make no sense. */
  readonly firstRow?: string;
  rows(values: Values): Row[];
  /** The values once a row has been changed, where that brings others with it. */
  follow?(row: Row, values: Values): Values;
  /** What to say meanwhile, if inspecting these values may take a while. */
  waitText?(values: Values): string | undefined;
  inspect(values: Values): Promise<Findings>;
  submit(values: Values): Promise<Destination>;
};

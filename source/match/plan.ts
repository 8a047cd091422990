import type { Game } from '../engine/game.ts';
import type { Played, PlayedAction } from '../engine/played.ts';
import type { Entry } from '../engine/setup.ts';
import type { Origin } from '../progress/origin.ts';
import type { CardVoice } from '../voice/cards.ts';
import type { Adviser } from './adviser.ts';

/** A plan is a game that is ready to be played, new or resumed. */
export type Plan<Kind extends Played = Game> = {
  readonly game: Kind;
  readonly origin: Origin;
  /** This is the whole list, of which the game may hold only a part. A resumed game does not have it. */
  readonly list?: readonly Entry[];
  readonly saved?: { readonly id: string; readonly step?: { readonly id: string } };
};

/** A recorder keeps one game on disk. */
export type Recorder = {
  readonly id: string;
  /** Says whether the game, as it stands now, is on disk. */
  readonly isSaved: boolean;
  /** While a page's delivery is being played, this is its ID, to be saved with what it leads to. */
  delivery: string | undefined;
  /** An action that was held back brings the delivery that it came in. */
  add(action: PlayedAction, from?: Pick<Recorder, 'delivery'>): void;
  /** `game` is what the actions led to. Returns once they are on disk. */
  save(game: Played): void;
  discard(): void;
};

/** A match is given only this much of the world outside it. */
export type Services = {
  /** Gives nothing where games are not kept. */
  recorderFor(plan: Plan<Played>): Recorder | undefined;
  adviserFor(plan: Plan<Played>): Promise<Adviser>;
  readonly voice?: CardVoice;
};

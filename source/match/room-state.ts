import type { Membership } from './admission.ts';
import type { GameConfig } from './hosted-game.ts';

/** A guest is renamed `to` another name or, with none, removed. */
export type SeatChange = { readonly name: string; readonly to?: string; readonly erases?: boolean };

/** This much of a room is kept, so that it can be opened again. */
export type RoomState = Membership & {
  readonly options: GameConfig['options'];
  readonly games: string[];
  /** A page may yet ask whether a move in one of these counted. */
  readonly earlierGames?: string[];
  /** These two are saved before the game's own files change, so that a resume can finish what a crash cut short. */
  readonly isEnded?: boolean;
  readonly seatChange?: SeatChange;
};

/** Hands a room's state on to be kept, whenever it has changed. */
export class RoomSaver {
  readonly #keep: (state: RoomState) => void;
  readonly #gameIds: Set<string>;
  #lastSaved = '';

  constructor(keep: (state: RoomState) => void, restored?: RoomState) {
    this.#keep = keep;
    this.#gameIds = new Set([...(restored?.earlierGames ?? []), ...(restored?.games ?? [])]);
  }

  save(state: Omit<RoomState, 'earlierGames'>): void {
    const text = JSON.stringify(state);
    if (text === this.#lastSaved) return;
    this.#lastSaved = text;
    const earlierGames = [...this.#gameIds].filter((id) => !state.games.includes(id));
    for (const id of state.games) this.#gameIds.add(id);
    this.#keep({ ...state, earlierGames });
  }
}

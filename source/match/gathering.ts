import type { Admission } from './admission.ts';
import type { GameConfig, GameSnapshot } from './hosted-game.ts';
import type { Wait } from './snapshot.ts';

/** A gathering is who is in the lobby for the next game, at one moment. */
export class Gathering {
  /** They are in the order in which they get seats. */
  readonly players: readonly string[];
  /** These guests played the last duel and are away, so the next one does not begin by itself. */
  readonly awaited: readonly string[];
  readonly #config: GameConfig;

  constructor(config: GameConfig, { members, present }: Admission) {
    const { seats = 0, own, hasComputer } = config;
    const duellists = members
      .flatMap(({ name, hasDuelSeat }) => (hasDuelSeat ? name : []))
      .slice(0, Math.max(0, seats - own.length - Number(hasComputer)));
    this.#config = config;
    this.awaited = duellists.filter((name) => !present.includes(name));
    this.players = [...new Set([...own, ...duellists.filter((name) => present.includes(name)), ...present])];
  }

  get canStart(): boolean {
    return this.players.length > 0 && this.#count >= this.#config.fewestPlayers;
  }

  /** Only a duel has seats to fill. */
  get isFull(): boolean {
    return this.#count >= (this.#config.seats ?? Number.POSITIVE_INFINITY);
  }

  snapshotFor(isHost: boolean): GameSnapshot {
    const { about, seats } = this.#config;
    const openSeats = seats && Math.max(this.awaited.length, seats - this.#count);
    const waiting = this.#wait(openSeats, isHost);
    return { screen: { type: 'lobby', about, openSeats }, actions: [], position: 'lobby', waiting };
  }

  get #count(): number {
    return this.players.length + Number(this.#config.hasComputer);
  }

  #wait(openSeats: number | undefined, isHost: boolean): Wait {
    if (this.awaited.length > 0) return { for: 'return', names: this.awaited };
    if (openSeats) return { for: 'seats', count: openSeats };
    if (!this.canStart) return { for: 'enoughPlayers', count: this.#config.fewestPlayers };
    return { for: isHost ? 'youToStart' : 'hostToStart' };
  }
}

import { isOver, newGame } from '../engine/game.ts';
import { Problem } from '../engine/problem.ts';
import { peopleAmong } from '../progress/players.ts';
import type { Level } from '../solver/levels.ts';
import type { Machine } from '../storage/machine.ts';
import { type Audience, HostedMatch } from './hosted-match.ts';
import type { Viewer } from './match.ts';
import { COMPUTER, checkNewName, isSameName, tidyName } from './names.ts';
import type { Plan } from './plan.ts';

/** Somebody who is connected. The lobby fills the name in once it has accepted one. */
export type Guest = { name?: string; readonly hasFullScreen: boolean };

/** An open seat has no name. */
export type Place = { readonly name?: string; readonly isAway: boolean };

/** Fewer than may connect, so that there is always room for a player to come back. */
const MOST_WATCHERS = 50;

/** Who sits where in a hosted duel. It begins each match once the seats are filled. */
export class Lobby {
  readonly #machine: Machine;
  readonly #size: number;
  /** The players at the host's keyboard. */
  readonly #own: readonly string[];
  readonly #subscribers = new Set<() => void>();
  readonly #closing = new AbortController();
  /** In the order in which they came. */
  #guests: readonly Guest[] = [];
  #plan: Plan;
  #match: HostedMatch | undefined;
  #gameNumber = 0;
  #isUnattended = false;

  /** Of a new game's plan, only the words and rules count: its players are whoever comes. */
  constructor(machine: Machine, plan: Plan, size: number, own: readonly string[]) {
    this.#machine = machine;
    this.#plan = plan;
    this.#size = size;
    this.#own = own;
    if (plan.saved) this.#begin(plan);
    this.#update();
  }

  get plan(): Plan {
    return this.#plan;
  }

  get match(): HostedMatch | undefined {
    return this.#match;
  }

  get gameNumber(): number {
    return this.#gameNumber;
  }

  /** Aborts when the host leaves. */
  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  get places(): Place[] {
    const [players, away] = [this.#players, this.#away];
    const places: Place[] = players.map((name, seat) => ({ name, isAway: away.includes(seat) }));
    const open = Array<Place>(this.#match ? 0 : this.#size - players.length).fill({ isAway: false });
    return places.toSpliced(peopleAmong(players, this.#plan.origin).length, 0, ...open);
  }

  /** The names whose seats are being kept. */
  get missing(): string[] {
    return this.#away.flatMap((seat) => this.#players[seat] ?? []);
  }

  get watchers(): string[] {
    const players = this.#players;
    return this.#present.filter((name) => !players.includes(name));
  }

  get hasGuests(): boolean {
    return this.#guests.length > 0;
  }

  get canStart(): boolean {
    return !this.#match && this.#players.length >= 2;
  }

  get hasRoomForComputer(): boolean {
    return !this.#match && !this.#plan.origin.computer;
  }

  /** With no guest, it is the host's. */
  viewerOf(guest?: Guest): Viewer {
    const names = guest ? [guest.name] : this.#own;
    const seats = this.#players.flatMap((name, seat) => (names.includes(name) ? seat : []));
    return { seats, isHost: !guest };
  }

  /** Gives a guest their old seat, a new one or a place to watch. A Problem says why the name will not do. */
  join(guest: Guest, typed: string): void {
    const name = tidyName(typed);
    const isWanted = (other: string): boolean => isSameName(name, other);
    if (this.#present.some(isWanted)) {
      const cure = 'Choose another name, or if you have just dropped out, try again in 20 seconds.';
      throw new Problem(`${this.#present.find(isWanted)} is here already. ${cure}`);
    }
    const own = this.missing.find(isWanted);
    if (!own) checkNewName(name);
    if (!own && this.watchers.length >= MOST_WATCHERS)
      throw new Problem('There is no room for another watcher. Only a player can come back now.');
    guest.name = own ?? name;
    this.#guests = [...this.#guests, guest];
    this.#update();
  }

  /** Once a match has begun, their seat is kept. */
  leave(guest: Guest): void {
    if (!this.#guests.includes(guest)) return;
    this.#guests = this.#guests.filter((other) => other !== guest);
    this.#update();
  }

  seatComputer(computer: Level): void {
    if (!this.hasRoomForComputer) return;
    this.#plan = { ...this.#plan, origin: { ...this.#plan.origin, computer } };
    this.#update();
  }

  /** Begins with those who are here, though seats are still open. */
  start(): void {
    this.#update(true);
  }

  /** Another game for everyone still connected. Watchers take the seats of those who have gone. */
  rematch(plan: Plan): void {
    if (!this.#match || !isOver(this.#match.game)) return;
    this.#match.close();
    this.#match = undefined;
    this.#plan = plan;
    this.start();
  }

  markUnattended(): void {
    this.#isUnattended = true;
    this.#update();
  }

  close(): void {
    this.#match?.close();
    this.#closing.abort();
  }

  /** Hears of every change but a move. Gives the way to stop. */
  subscribe(subscriber: () => void): () => void {
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  }

  get #present(): string[] {
    return [...this.#own, ...this.#guests.flatMap(({ name }) => name ?? [])];
  }

  /** Until a match begins: those who played the last game, in their order, and then whoever came first. */
  get #players(): readonly string[] {
    const { game, origin } = this.#plan;
    if (this.#match) return game.setup.players;
    const present = this.#present;
    const staying = origin.series ? game.setup.players.filter((name) => present.includes(name)) : [];
    const computer = origin.computer ? [COMPUTER] : [];
    return [...[...new Set([...staying, ...present])].slice(0, this.#size - computer.length), ...computer];
  }

  get #away(): number[] {
    const [players, present] = [this.#players, this.#present];
    const people = peopleAmong(players, this.#plan.origin);
    return people.flatMap((name, seat) => (present.includes(name) ? [] : seat));
  }

  get #audience(): Audience {
    const fullScreens = this.#guests.flatMap((guest) => (guest.hasFullScreen ? this.viewerOf(guest) : []));
    if (this.#machine.frontEnd === 'full-screen') fullScreens.push(this.viewerOf());
    return { away: this.#away, fullScreens, isUnattended: this.#isUnattended };
  }

  #update(startsEarly = false): void {
    if (this.closed.aborted) return;
    if (this.canStart && (startsEarly || this.#players.length === this.#size)) this.#begin(this.#seated());
    this.#match?.setAudience(this.#audience);
    for (const subscriber of [...this.#subscribers]) subscriber();
  }

  /** The plan with its real players. A series goes on only while they stay the same. */
  #seated(): Plan {
    const { game, origin } = this.#plan;
    const players = this.#players;
    const series = players.join('\n') === game.setup.players.join('\n') ? origin.series : undefined;
    const firstTurn = (game.setup.firstTurn ?? 0) % players.length;
    return {
      ...this.#plan,
      game: newGame({ ...game.setup, players, firstTurn }),
      origin: { ...origin, series, hostSeats: this.viewerOf().seats },
    };
  }

  #begin(plan: Plan): void {
    this.#plan = plan;
    this.#gameNumber++;
    this.#match = new HostedMatch(this.#machine, plan);
  }
}

import { en } from '../messages/en/index.ts';
import {
  farewellLines,
  lastWordsOn,
  playersWanted,
  seatsWanted,
  THE_HOST,
  waitingFor,
} from '../messages/hosting.ts';
import { factsOf, Problem, problemText } from '../messages/problem.ts';
import { Doorkeeper, type Register } from './doorkeeper.ts';
import type { HostedGame, Part, Programme, Stage, Who } from './hosted-game.ts';
import { COMPUTER } from './names.ts';
import {
  type Entrance,
  type Gone,
  type Intent,
  type Link,
  type Offer,
  offersOf,
  type RoomView,
  type Snapshot,
} from './snapshot.ts';
import { type Connection, Teller } from './teller.ts';

/** What is kept of a room, so that it can be opened again. */
export type RoomState = Register & { readonly options: Programme['options']; readonly games: string[] };

export type RoomOptions = {
  readonly hasFullScreen: boolean;
  /** The names that have a record on this computer. */
  readonly recorded: readonly string[];
  readonly restored?: Register;
  /** Returns once it is on disk. */
  keep(state: RoomState): void;
};

/** Holds one game after another for whoever is let in, and gives each person a snapshot. */
export class Room {
  readonly host: Link;
  readonly #options: RoomOptions;
  readonly #door: Doorkeeper;
  readonly #hosts: Connection;
  readonly #teller: Teller;
  #programme: Programme;
  #game: HostedGame | undefined;
  #gameNumber = 0;
  #isUnattended = false;
  #isClosed = false;
  #kept = '';

  constructor(programme: Programme, options: RoomOptions) {
    this.#programme = programme;
    this.#options = options;
    this.#hosts = { hasFullScreen: options.hasFullScreen, listeners: new Set() };
    this.#teller = new Teller(this.#hosts);
    this.#door = new Doorkeeper(
      {
        teller: this.#teller,
        recorded: options.recorded,
        own: () => this.#programme.own,
        playing: () => (this.#game?.isOver === false ? this.#game.players : []),
        farewell: (guest, reason) => this.#farewell(guest, reason),
        attend: () => this.#attend(),
      },
      options.restored,
    );
    this.host = this.#linkOf(this.#hosts);
    this.prepare(programme);
  }

  get options(): Programme['options'] {
    return this.#programme.options;
  }

  get hasUnfinishedGame(): boolean {
    return this.#game?.isOver === false;
  }

  readonly enter: Entrance = ({ hasFullScreen }) => {
    const guest: Connection = { hasFullScreen, listeners: new Set(), outside: { type: 'name' } };
    this.#door.guests.add(guest);
    if (this.#isClosed) this.#door.seeOut(guest, 'closed');
    const leave = (): void => {
      if (!this.#door.guests.has(guest)) return;
      const hadSeat = guest.member !== undefined;
      this.#door.seeOut(guest, 'left');
      if (hadSeat) this.#attend();
      else this.#teller.soon(this.#hosts);
    };
    return { ...this.#linkOf(guest), leave };
  };

  /** Another game, with everyone still connected. One that is in play is ended first, so that it counts. */
  prepare(programme: Programme, skipsLobby = false): void {
    const twin = programme.own.find((name) => this.#door.hasSeat(name));
    if (twin) throw new Problem(`A guest is called ${twin}. Choose another name.`);
    if (this.hasUnfinishedGame) this.#game?.send(this.#who(this.#hosts), { type: 'end' });
    this.#game?.close();
    this.#game = undefined;
    this.#programme = programme;
    this.#gameNumber++;
    if (programme.isResumed || this.#isFull || (skipsLobby && this.#canStart)) this.#begin();
    else this.#tell();
  }

  markUnattended(): void {
    this.#isUnattended = true;
    this.#attend();
  }

  close(): void {
    this.#isClosed = true;
    this.#game?.close();
    for (const guest of [...this.#door.guests]) this.#door.seeOut(guest, 'closed');
    this.#teller.stop();
  }

  readonly #stage: Stage = {
    present: () => this.#present,
    fullScreens: () =>
      [this.#hosts, ...this.#door.guests].flatMap((one) =>
        one.hasFullScreen && !one.outside ? this.#who(one) : [],
      ),
    isUnattended: () => this.#isUnattended,
    changed: (now, soon) => this.#tell(now, soon),
  };

  get #present(): string[] {
    return [...this.#programme.own, ...this.#door.present];
  }

  get #playerCount(): number {
    return this.#present.length + Number(this.#programme.hasComputer);
  }

  #who({ member }: Connection): Who {
    return member ? { names: [member.name], isHost: false } : { names: this.#programme.own, isHost: true };
  }

  #linkOf(connection: Connection): Link {
    return {
      snapshot: () => {
        connection.snapshot ??= this.#snapshotFor(connection);
        return connection.snapshot;
      },
      subscribe(listener) {
        connection.listeners.add(listener);
        return () => connection.listeners.delete(listener);
      },
      send: (intent) => this.#send(connection, intent),
      review: async (signal) =>
        connection.outside ? undefined : this.#game?.review?.(this.#who(connection), signal),
    };
  }

  #send(connection: Connection, intent: Intent): void {
    if (this.#isClosed) return;
    const hadProblem = connection.problem !== undefined;
    connection.problem = undefined;
    try {
      if (connection.outside) {
        this.#door.answer(connection, intent);
        this.#teller.soon(this.#hosts);
      } else if (connection === this.#hosts && this.#hostsOffers().some(({ type }) => type === intent.type))
        this.#obey(intent);
      else this.#game?.send(this.#who(connection), intent);
    } catch (error) {
      connection.problem = problemText(factsOf(error), en);
    }
    // A guess has told its own screen already.
    if (intent.type !== 'guess' || hadProblem) this.#teller.now(connection);
  }

  #farewell(guest: Connection, reason: Gone['reason']): string[] {
    const { member, hasFullScreen } = guest;
    // A full screen may have closed before its guest could read how the game ended.
    const ending =
      member && hasFullScreen && reason !== 'removed' ? lastWordsOn(this.#snapshotFor(guest)) : [];
    return [...ending, ...farewellLines(reason, member, this.hasUnfinishedGame)];
  }

  #obey(intent: Intent): void {
    const [programme, door, game] = [this.#programme, this.#door, this.#game];
    switch (intent.type) {
      case 'start':
        this.#begin();
        return;
      case 'again':
        if (game) this.prepare(programme.again(game), true);
        return;
      case 'lock':
        door.isLocked = !door.isLocked;
        break;
      case 'computer':
        this.#programme = programme.withComputer?.(intent.level) ?? programme;
        break;
      case 'watch':
        this.#programme = programme.watched();
        break;
      case 'admit':
      case 'refuse':
        door.decide(intent.name, intent.type === 'admit');
        break;
      case 'rename': {
        const [name, to] = door.rename(intent.name, intent.to);
        game?.rename(name, to);
        break;
      }
      case 'remove': {
        const name = door.remove(intent.name);
        game?.remove(name);
      }
    }
    this.#attend();
  }

  get #isFull(): boolean {
    return this.#canStart && this.#playerCount >= (this.#programme.seats ?? Number.POSITIVE_INFINITY);
  }

  get #canStart(): boolean {
    return !this.#game && this.#present.length > 0 && this.#playerCount >= this.#programme.fewestPlayers;
  }

  #begin(): void {
    const { own } = this.#programme;
    this.#game = this.#programme.begin(this.#present, this.#stage);
    // A duel that was saved at one keyboard has seats that nobody holds a key to.
    for (const name of this.#game.players) if (!own.includes(name)) this.#door.keepSeatFor(name);
    this.#game.attend();
    this.#tell();
  }

  /** After any change in who is here. */
  #attend(): void {
    if (this.#isClosed) return;
    if (this.#isFull) this.#begin();
    this.#game?.attend();
    this.#tell([], this.#present);
  }

  #tell(now?: readonly string[], soon: readonly string[] = []): void {
    if (this.#isClosed) return;
    this.#keep();
    const later = new Set(soon);
    for (const guest of [...this.#door.guests]) {
      const name = guest.member?.name;
      if (name === undefined) continue;
      if (!now || now.includes(name)) this.#teller.now(guest);
      else if (later.has(name)) this.#teller.soon(guest);
    }
    // Lines are cheap, and a script may be waiting for one.
    const isUrgent =
      !now || !this.#hosts.hasFullScreen || now.some((name) => this.#programme.own.includes(name));
    if (isUrgent) this.#teller.now(this.#hosts);
    else this.#teller.soon(this.#hosts);
  }

  #keep(): void {
    const games = [...(this.#game?.ids ?? [])];
    const state = {
      options: this.#programme.options,
      members: [...this.#door.members],
      isLocked: this.#door.isLocked,
      games,
    };
    const text = JSON.stringify(state);
    if (text !== this.#kept) this.#options.keep(state);
    this.#kept = text;
  }

  #snapshotFor(connection: Connection): Snapshot {
    const { outside, problem } = connection;
    const { title } = this.#programme;
    if (outside) {
      const { type } = outside;
      const join = (type === 'name' || type === 'key') && 'Join';
      const actions = offersOf({ join, back: (type === 'key' || type === 'knocking') && 'Another name' });
      const waiting = type === 'knocking' ? `${waitingFor([THE_HOST])} to let you in` : undefined;
      return { title, screen: outside, actions, position: type, waiting, problem };
    }
    const who = this.#who(connection);
    const part = this.#game?.partFor(who) ?? this.#lobbyFor(who);
    const actions = who.isHost ? [...part.actions, ...this.#hostsOffers()] : part.actions;
    const waiting = part.waiting ?? (this.#game?.isOver && !who.isHost ? waitingFor([THE_HOST]) : undefined);
    return { ...part, title, actions, waiting, problem, room: this.#viewFor(connection) };
  }

  #lobbyFor({ isHost }: Who): Part {
    const { about, seats, fewestPlayers } = this.#programme;
    const openSeats = seats && seats - this.#playerCount;
    const toStart = `${waitingFor([isHost ? 'you' : THE_HOST])} to start`;
    const waiting = openSeats
      ? seatsWanted(openSeats)
      : this.#canStart
        ? toStart
        : playersWanted(fewestPlayers);
    return { screen: { type: 'lobby', about, openSeats }, actions: [], position: 'lobby', waiting };
  }

  #hostsOffers(): Offer[] {
    const { game, own, hasComputer, withComputer } = this.#programme;
    const hasGuests = this.#door.members.length > 0;
    const isAsked = this.#door.knocking.length > 0;
    return offersOf({
      start: this.#canStart && 'Start',
      computer: !this.#game && !hasComputer && withComputer && 'Add computer',
      watch: !this.#game && game === 'race' && own.length > 0 && 'Only watch',
      again: this.#game?.isOver && (game === 'duel' || game === 'race' ? 'Rematch' : 'Once more'),
      admit: isAsked && 'Let them in',
      refuse: isAsked && 'Say no',
      rename: hasGuests && 'Rename',
      remove: hasGuests && 'Remove',
      lock: this.#door.isLocked ? 'Unlock' : 'Lock',
    });
  }

  #viewFor({ member }: Connection): RoomView {
    const { game, own, hasComputer } = this.#programme;
    const present = new Set(this.#present);
    const hasRecord = (name: string): boolean | undefined =>
      member ? undefined : this.#door.hasRecord(name);
    const local = (name: string): RoomView['people'][number] => ({ name, isGuest: false, isAway: false });
    const guests = this.#door.members.map(({ name }) => ({
      name,
      isGuest: true,
      isAway: !present.has(name),
      hasRecord: hasRecord(name),
    }));
    return {
      game,
      gameNumber: this.#gameNumber,
      isLocked: this.#door.isLocked,
      people: [...own.map(local), ...guests, ...(hasComputer ? [local(COMPUTER)] : [])],
      you: member && { ...member },
      knocking: member ? [] : this.#door.knocking,
    };
  }
}

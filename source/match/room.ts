import { Problem, problemText } from '../engine/problem.ts';
import { farewellLines, lastWordsOn, seatsWanted, THE_HOST, waitingFor } from '../messages/hosting.ts';
import type { HostedGame, Part, Programme, Stage, Who } from './hosted-game.ts';
import { type Member, Members, MOST_PLAYERS } from './members.ts';
import { COMPUTER, isSameName, tidyName } from './names.ts';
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
export type RoomState = {
  readonly options: Programme['options'];
  readonly members: Member[];
  readonly isLocked: boolean;
  readonly games: string[];
};

export type RoomOptions = {
  readonly hasFullScreen: boolean;
  /** The names that have a record on this computer. */
  readonly recorded: readonly string[];
  readonly restored?: Pick<RoomState, 'members' | 'isLocked'>;
  /** Returns once it is on disk. */
  keep(state: RoomState): void;
};

const KEY = /^\s*\d{0,8}\s*$/;

/** Who is present and how they prove it. It holds one game after another, and gives each person a snapshot. */
export class Room {
  readonly host: Link;
  readonly #options: RoomOptions;
  readonly #members: Members;
  readonly #hosts: Connection;
  readonly #guests = new Set<Connection>();
  readonly #teller: Teller;
  #programme: Programme;
  #game: HostedGame | undefined;
  #gameNumber = 0;
  #isLocked: boolean;
  #isUnattended = false;
  #isClosed = false;
  #kept = '';

  constructor(programme: Programme, options: RoomOptions) {
    this.#programme = programme;
    this.#options = options;
    this.#members = new Members(options.restored?.members);
    this.#isLocked = options.restored?.isLocked ?? false;
    this.#hosts = { hasFullScreen: options.hasFullScreen, listeners: new Set() };
    this.#teller = new Teller(this.#hosts);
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
    this.#guests.add(guest);
    if (this.#isClosed) this.#seeOut(guest, 'closed');
    const leave = (): void => {
      if (!this.#guests.has(guest)) return;
      this.#seeOut(guest, 'left');
      this.#attend();
    };
    return { ...this.#linkOf(guest), leave };
  };

  /** Back to the lobby, with everyone still connected. */
  prepare(programme: Programme): void {
    const twin = programme.own.find((name) => this.#members.named(name));
    if (twin) throw new Problem(`A guest is called ${twin}. Choose another name.`);
    this.#game?.close();
    this.#game = undefined;
    this.#programme = programme;
    this.#gameNumber++;
    if (programme.isResumed) this.#begin();
    this.#attend();
    this.#tell();
  }

  markUnattended(): void {
    this.#isUnattended = true;
    this.#attend();
  }

  close(): void {
    this.#isClosed = true;
    this.#game?.close();
    for (const guest of [...this.#guests]) this.#seeOut(guest, 'closed');
    this.#teller.stop();
  }

  readonly #stage: Stage = {
    present: () => this.#present,
    fullScreens: () =>
      [this.#hosts, ...this.#guests].flatMap((one) =>
        one.hasFullScreen && !one.outside ? this.#who(one) : [],
      ),
    isUnattended: () => this.#isUnattended,
    changed: (now, soon) => this.#tell(now, soon),
  };

  get #present(): string[] {
    const seated = new Set(Array.from(this.#guests, ({ member }) => member));
    return [...this.#programme.own, ...this.#members.all.flatMap((one) => (seated.has(one) ? one.name : []))];
  }

  get #playerCount(): number {
    return this.#present.length + Number(this.#programme.hasComputer);
  }

  get #knockers(): { guest: Connection; name: string }[] {
    return [...this.#guests].flatMap((guest) =>
      guest.outside?.type === 'knocking' ? { guest, name: guest.outside.name } : [],
    );
  }

  #who({ member }: Connection): Who {
    return member ? { names: [member.name], isHost: false } : { names: this.#programme.own, isHost: true };
  }

  #connectionOf(member: Member): Connection | undefined {
    return [...this.#guests].find((guest) => guest.member === member);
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
      if (connection.outside) this.#answerDoor(connection, intent);
      else if (connection === this.#hosts && this.#hostsOffers().some(({ type }) => type === intent.type))
        this.#obey(intent);
      else this.#game?.send(this.#who(connection), intent);
    } catch (error) {
      connection.problem = problemText(error);
    }
    // A guess has told its own screen already.
    if (intent.type !== 'guess' || hadProblem) this.#teller.now(connection);
  }

  #answerDoor(guest: Connection, intent: Intent): void {
    if (guest.outside?.type === 'gone') return;
    if (intent.type === 'back') guest.outside = { type: 'name' };
    if (intent.type === 'join') this.#join(guest, tidyName(intent.name), intent.key);
    this.#teller.soon(this.#hosts);
  }

  #join(guest: Connection, name: string, key: string | undefined): void {
    const bearer = this.#members.withToken(key);
    const member = this.#members.named(name);
    if (bearer === 'removed') this.#seeOut(guest, 'removed');
    else if (bearer) this.#seat(guest, bearer);
    else if (!member) this.#seat(guest, this.#newMember(name));
    else {
      const isAway = !this.#connectionOf(member);
      guest.outside = { type: 'key', name: member.name, isAway };
      // A token from another room is no try at the key.
      if (key === undefined || !KEY.test(key)) return;
      if (key.trim() !== '') {
        this.#members.checkKey(member, key);
        this.#seat(guest, member);
      } else if (this.#knockers.some((knocker) => knocker.name === member.name))
        throw new Problem('Someone else has asked the host for this seat. Try again in a moment.');
      else guest.outside = isAway ? { type: 'knocking', name: member.name } : { type: 'name' };
    }
  }

  #newMember(name: string): Member {
    const { own } = this.#programme;
    this.#members.checkFree(name, own);
    if (this.#isLocked)
      throw new Problem('The host has locked the room. Only those with a seat can come back.');
    if (this.#members.all.length + own.length >= MOST_PLAYERS) {
      const playing = this.hasUnfinishedGame ? (this.#game?.players ?? []) : [];
      const spare = this.#members.all.find((one) => !this.#connectionOf(one) && !playing.includes(one.name));
      if (!spare)
        throw new Problem(`The room is full, with ${MOST_PLAYERS} players. Only they can come back.`);
      this.#members.forget(spare);
    }
    return this.#members.add(this.#options.recorded.find((known) => isSameName(known, name)) ?? name);
  }

  #seat(guest: Connection, member: Member): void {
    const old = this.#connectionOf(member);
    if (old) this.#seeOut(old, 'replaced');
    Object.assign(guest, { member, outside: undefined, problem: undefined });
    this.#turnAway(member.name, `${member.name} has come back.`);
    this.#attend();
    this.#teller.now(guest);
  }

  #turnAway(name: string, problem: string): void {
    for (const { guest } of this.#knockers.filter((knocker) => knocker.name === name)) {
      Object.assign(guest, { outside: { type: 'name' }, problem });
      this.#teller.now(guest);
    }
  }

  #seeOut(guest: Connection, reason: Gone['reason']): void {
    const { member, hasFullScreen } = guest;
    // A full screen may have closed before its guest could read how the game ended.
    const ending =
      member && hasFullScreen && reason !== 'removed' ? lastWordsOn(this.#snapshotFor(guest)) : [];
    const lines = [...ending, ...farewellLines(reason, member, this.hasUnfinishedGame)];
    Object.assign(guest, { member: undefined, problem: undefined, outside: { type: 'gone', reason, lines } });
    this.#guests.delete(guest);
    this.#teller.now(guest);
  }

  #obey(intent: Intent): void {
    const programme = this.#programme;
    if (intent.type === 'start') this.#begin();
    else if (intent.type === 'lock') this.#isLocked = !this.#isLocked;
    else if (intent.type === 'computer')
      this.#programme = programme.withComputer?.(intent.level) ?? programme;
    else if (intent.type === 'again' && this.#game) {
      this.prepare(programme.again(this.#game));
      if (this.#canStart) this.#begin();
    } else if ('name' in intent) this.#dealWith(intent);
    this.#attend();
  }

  #dealWith(intent: Extract<Intent, { name: string }>): void {
    const member = this.#members.named(tidyName(intent.name));
    if (!member) throw new Problem(`No guest is called ${tidyName(intent.name)}.`);
    const { name } = member;
    const guest = this.#connectionOf(member);
    if (intent.type === 'rename') {
      const to = tidyName(intent.to);
      this.#members.checkFree(to, this.#programme.own, member);
      this.#turnAway(name, 'That seat has another name now.');
      member.name = to;
      this.#game?.rename(name, to);
    } else if (intent.type === 'remove') {
      if (guest) this.#seeOut(guest, 'removed');
      this.#turnAway(name, 'The host has removed that player.');
      this.#members.remove(member);
      this.#game?.remove(name);
    } else {
      const knocker = this.#knockers.find((one) => one.name === name);
      if (!knocker) throw new Problem(`Nobody is asking for the seat of ${name}.`);
      if (intent.type === 'admit') this.#seat(knocker.guest, member);
      else this.#turnAway(name, 'The host said no. Choose another name.');
    }
  }

  get #canStart(): boolean {
    return !this.#game && this.#present.length > 0 && this.#playerCount >= this.#programme.fewestPlayers;
  }

  #begin(): void {
    const { own } = this.#programme;
    this.#game = this.#programme.begin(this.#present, this.#stage);
    // A duel that was saved at one keyboard has seats that nobody holds a key to.
    for (const name of this.#game.players)
      if (!own.includes(name) && !this.#members.named(name)) this.#members.add(name);
    this.#game.attend();
    this.#tell();
  }

  /** After any change in who is here. */
  #attend(): void {
    if (this.#isClosed) return;
    if (this.#canStart && this.#playerCount >= (this.#programme.seats ?? Number.POSITIVE_INFINITY))
      this.#begin();
    this.#game?.attend();
    this.#tell([], this.#present);
  }

  #tell(now?: readonly string[], soon: readonly string[] = []): void {
    if (this.#isClosed) return;
    this.#keep();
    const later = new Set(soon);
    for (const guest of [...this.#guests]) {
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
      members: [...this.#members.all],
      isLocked: this.#isLocked,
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
    const wanted = openSeats ?? fewestPlayers - this.#playerCount;
    const waiting = wanted > 0 ? seatsWanted(wanted) : `${waitingFor([isHost ? 'you' : THE_HOST])} to start`;
    return { screen: { type: 'lobby', about, openSeats }, actions: [], position: 'lobby', waiting };
  }

  #hostsOffers(): Offer[] {
    const { game, hasComputer, withComputer } = this.#programme;
    const hasGuests = this.#members.all.length > 0;
    const isAsked = this.#knockers.length > 0;
    return offersOf({
      start: this.#canStart && 'Start',
      computer: !this.#game && !hasComputer && withComputer && 'Add computer',
      again: this.#game?.isOver && (game === 'duel' || game === 'race' ? 'Rematch' : 'Once more'),
      admit: isAsked && 'Let them in',
      refuse: isAsked && 'Say no',
      rename: hasGuests && 'Rename',
      remove: hasGuests && 'Remove',
      lock: this.#isLocked ? 'Unlock' : 'Lock',
    });
  }

  #viewFor({ member }: Connection): RoomView {
    const { game, own, hasComputer } = this.#programme;
    const present = new Set(this.#present);
    const hasRecord = (name: string): boolean | undefined =>
      member ? undefined : this.#options.recorded.includes(name);
    const local = (name: string): RoomView['people'][number] => ({ name, isGuest: false, isAway: false });
    const guests = this.#members.all.map(({ name }) => ({
      name,
      isGuest: true,
      isAway: !present.has(name),
      hasRecord: hasRecord(name),
    }));
    return {
      game,
      gameNumber: this.#gameNumber,
      isLocked: this.#isLocked,
      people: [...own.map(local), ...guests, ...(hasComputer ? [local(COMPUTER)] : [])],
      you: member && { ...member },
      knocking: member ? [] : this.#knockers.map(({ name }) => name),
    };
  }
}

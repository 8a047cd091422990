import { factsOf, Problem } from '../messages/problem.ts';
import type { PlayerRecord } from '../progress/summary.ts';
import { Admission, type Membership } from './admission.ts';
import type { Attendee, GameConfig, GameSnapshot, HostedGame, RoomContext } from './hosted-game.ts';
import type { Member } from './members.ts';
import { COMPUTER } from './names.ts';
import { NewsFeed } from './news.ts';
import { type Connection, Notifier } from './notifier.ts';
import { isMeantFor, Receipts } from './receipts.ts';
import {
  type Delivery,
  type Entrance,
  type Gone,
  type Intent,
  isFinished,
  type Link,
  type NewsFacts,
  type Offer,
  offersOf,
  type RoomView,
  SMALL_ROOM,
  type Snapshot,
  type Wait,
} from './snapshot.ts';

/** A guest is renamed `to` another name or, with none, removed. */
type SeatChange = { readonly name: string; readonly to?: string; readonly erases?: boolean };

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

export type RoomOptions = {
  readonly hasFullScreen: boolean;
  /** These players have a record on this computer. */
  readonly records: readonly PlayerRecord[];
  /** `deliveries` are the IDs of those that its saved games hold. */
  readonly restored?: RoomState & { readonly deliveries: ReadonlySet<string> };
  /** It has a `failure` for as long as the disk is behind. */
  readonly unsaved: { readonly failure?: object; subscribe(listener: () => void): () => void };
  /** Returns once it is on disk, or is waiting for the disk. */
  keep(state: RoomState): void;
};

/** Holds one game after another for whoever is let in, and gives each person a snapshot. */
export class Room {
  readonly host: Link;
  readonly #options: RoomOptions;
  readonly #admission: Admission;
  readonly #hostConnection: Connection;
  readonly #notifier: Notifier;
  readonly #news: NewsFeed;
  readonly #receipts: Receipts;
  readonly #gameIds: Set<string>;
  readonly #stopWatchingDisk: () => void;
  #config: GameConfig;
  #game: HostedGame | undefined;
  #gameNumber = 0;
  #connectionCount = 0;
  #underWay: Pick<RoomState, 'isEnded' | 'seatChange'> = {};
  /** A rematch that waits for a player begins as soon as they are back. */
  #isRematchWaiting = false;
  #isUnattended = false;
  #isClosed = false;
  #lastSaved = '';

  constructor(config: GameConfig, options: RoomOptions) {
    const { restored } = options;
    this.#config = config;
    this.#options = options;
    this.#news = new NewsFeed(restored !== undefined);
    this.#receipts = new Receipts(restored?.deliveries);
    this.#gameIds = new Set([...(restored?.earlierGames ?? []), ...(restored?.games ?? [])]);
    this.#hostConnection = { hasFullScreen: options.hasFullScreen, number: 0, listeners: new Set() };
    this.#notifier = new Notifier(this.#hostConnection);
    this.#admission = new Admission(
      {
        notifier: this.#notifier,
        records: options.records,
        className: () => this.#config.className,
        own: () => this.#config.own,
        game: () => this.#game,
        goneScreen: (guest, reason) => this.#goneScreen(guest, reason),
        onSeated: (member, how) => this.#onSeated(member, how),
        onKnock: (name) => this.#news.tellHost({ type: 'asksForSeat', name }),
      },
      restored,
    );
    this.host = this.#linkOf(this.#hostConnection);
    this.#stopWatchingDisk = options.unsaved.subscribe(() => this.#notifier.now(this.#hostConnection));
    if (config.isResumed) this.#resume(restored ?? {});
    else this.prepare(config);
  }

  get options(): GameConfig['options'] {
    return this.#config.options;
  }

  get hasUnfinishedGame(): boolean {
    return this.#game?.isOver === false;
  }

  readonly enter: Entrance = ({ hasFullScreen }) => {
    const number = ++this.#connectionCount;
    const guest: Connection = { hasFullScreen, number, listeners: new Set(), outside: { type: 'name' } };
    this.#admission.guests.add(guest);
    if (this.#isClosed) this.#admission.dismiss(guest, 'closed');
    const leave = (): void => {
      if (!this.#admission.guests.has(guest)) return;
      const { member } = guest;
      this.#admission.dismiss(guest, 'left');
      if (member) this.#announceMovement(member, { type: 'away', name: member.name });
      if (member) this.#onPresenceChange();
      else this.#notifier.soon(this.#hostConnection);
    };
    return { ...this.#linkOf(guest), deliver: (delivery) => this.#deliver(guest, delivery), leave };
  };

  /** Another game, with everyone still connected. One that is in play is ended first, so that it counts. */
  prepare(config: GameConfig, skipsLobby = false): void {
    const twin = config.own.find((name) => this.#admission.hasSeat(name));
    if (twin) throw new Problem({ code: 'nameOfGuest', name: twin });
    this.#endGame();
    this.#game?.close();
    this.#game = undefined;
    this.#underWay = {};
    this.#config = config;
    this.#gameNumber++;
    for (const member of this.#admission.members) this.#news.tellOfWords(member);
    this.#isRematchWaiting = skipsLobby && this.#awaited.length > 0;
    if (this.#isReady || (skipsLobby && this.#canStart && !this.#isRematchWaiting)) this.#begin();
    else this.#notify();
  }

  markUnattended(): void {
    this.#isUnattended = true;
    this.#onPresenceChange();
  }

  close(): void {
    this.#isClosed = true;
    this.#stopWatchingDisk();
    this.#game?.close();
    for (const guest of [...this.#admission.guests]) this.#admission.dismiss(guest, 'closed');
    this.#notifier.stop();
  }

  readonly #room: RoomContext = {
    present: () => this.#present,
    fullScreens: () =>
      [this.#hostConnection, ...this.#admission.guests].flatMap((one) =>
        one.hasFullScreen && !one.outside ? this.#attendeeOf(one) : [],
      ),
    isUnattended: () => this.#isUnattended,
    changed: (now, soon) => this.#notify(now, soon),
    announce: (newsFor) => {
      this.#news.tellHost(newsFor(this.#attendeeOf(this.#hostConnection)));
      for (const member of this.#admission.members)
        this.#news.tell(member, newsFor({ names: [member.name], isHost: false }));
    },
  };

  get #present(): string[] {
    return [...this.#config.own, ...this.#admission.present];
  }

  get #playerCount(): number {
    return this.#present.length + Number(this.#config.hasComputer);
  }

  #attendeeOf({ member }: Connection): Attendee {
    return member ? { names: [member.name], isHost: false } : { names: this.#config.own, isHost: true };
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
      send: (intent) => {
        if (connection.member)
          this.#news.markRead(connection.member, connection.snapshot?.news?.at(-1)?.number);
        this.#send(connection, intent);
      },
      review: async (signal) =>
        connection.outside ? undefined : this.#game?.review?.(this.#attendeeOf(connection), signal),
    };
  }

  #deliver(guest: Connection, delivery: Delivery): boolean | undefined {
    const { id, intent, seenNews } = delivery;
    const { member, outside } = guest;
    if (outside?.type === 'gone' || (outside && this.#admission.isOvertaken(guest, delivery)))
      return undefined;
    const sender = member ?? guest;
    const earlier = this.#receipts.find(sender, id);
    if (earlier !== undefined) return earlier;
    guest.snapshot ??= this.#snapshotFor(guest);
    if (!isMeantFor(guest.snapshot, delivery)) return this.#receipts.add(sender, id, false);

    if (member) this.#news.markRead(member, seenNews);
    else guest.delivery = delivery;
    const recorders = (member && this.#game?.recorders) || [];
    for (const recorder of recorders) recorder.delivery = id;
    this.#send(guest, intent);
    for (const recorder of recorders) recorder.delivery = undefined;
    // A refusal is on the screen. If that is lost on the way, the same delivery must be refused again.
    return guest.problem !== undefined || this.#receipts.add(sender, id, true);
  }

  #send(connection: Connection, intent: Intent): void {
    if (this.#isClosed) return;
    const hadProblem = connection.problem !== undefined;
    connection.problem = undefined;
    try {
      if (connection.outside) {
        this.#admission.answer(connection, intent);
        this.#notifier.soon(this.#hostConnection);
      } else if (connection === this.#hostConnection) this.#sendForHost(intent);
      else this.#game?.send(this.#attendeeOf(connection), intent);
    } catch (error) {
      connection.problem = factsOf(error);
    }
    // A guess has told its own screen already.
    if (intent.type !== 'guess' || hadProblem) this.#notifier.now(connection);
  }

  #goneScreen(guest: Connection, reason: Gone['reason']): Gone {
    const { member, hasFullScreen } = guest;
    if (!member || reason === 'removed') return { type: 'gone', reason };
    const { title, screen } = this.#snapshotFor(guest);
    const last = hasFullScreen && isFinished(screen) ? { title, screen } : undefined;
    const seat = { name: member.name, key: member.key };
    const isSaved = this.hasUnfinishedGame && !this.#options.unsaved.failure;
    return { type: 'gone', reason, seat, isSaved, last };
  }

  #sendForHost(intent: Intent): void {
    if (this.#hostsOffers().some(({ type }) => type === intent.type)) this.#runHostIntent(intent);
    else if (intent.type === 'end') this.#endGame();
    else this.#game?.send(this.#attendeeOf(this.#hostConnection), intent);
  }

  #endGame(): void {
    if (!this.hasUnfinishedGame) return;
    this.#underWay = { isEnded: true };
    this.#save();
    this.#game?.send(this.#attendeeOf(this.#hostConnection), { type: 'end' });
  }

  #changeSeatInGame(seatChange: SeatChange): void {
    const { name, to, erases } = seatChange;
    this.#underWay = { ...this.#underWay, seatChange };
    this.#save();
    if (to !== undefined) this.#game?.rename(name, to);
    else this.#game?.remove(name, !erases && this.#game.withWork.includes(name));
    this.#underWay = { isEnded: this.#underWay.isEnded };
  }

  #runHostIntent(intent: Intent): void {
    const [config, door, game] = [this.#config, this.#admission, this.#game];
    switch (intent.type) {
      case 'start':
        this.#begin();
        return;
      case 'again':
        if (game) this.prepare(config.again(game), true);
        return;
      case 'catch-up':
        if (game) this.prepare(config.catchUp(game) ?? config, true);
        return;
      case 'lock':
        door.isLocked = !door.isLocked;
        this.#news.tellHost({ type: door.isLocked ? 'locked' : 'unlocked' });
        break;
      case 'computer':
        this.#config = config.withComputer?.(intent.level) ?? config;
        break;
      case 'watch':
        this.#config = config.watched();
        break;
      case 'admit':
      case 'refuse':
        door.decide(intent.name, intent.type === 'admit');
        break;
      case 'rename':
        this.#rename(intent.name, intent.to);
        break;
      case 'remove':
        this.#remove(intent.name, intent.erases);
    }
    this.#onPresenceChange();
  }

  #rename(typed: string, typedTo: string): void {
    const { member, name } = this.#admission.rename(typed, typedTo);
    const to = member.name;
    this.#news.tell(member, { type: 'youRenamed', name: to });
    this.#announceAbout(member, { type: 'renamed', name, to });
    this.#changeSeatInGame({ name, to });
  }

  #remove(typed: string, erases?: boolean): void {
    const member = this.#admission.remove(typed);
    this.#news.forget(member.name, this.#admission.members);
    // A full screen may be the one that the whole room is looking at.
    const named = this.#hostConnection.hasFullScreen
      ? undefined
      : ({ type: 'removed', name: member.name } as const);
    this.#announceAbout(member, { type: 'someoneRemoved' }, named);
    this.#changeSeatInGame({ name: member.name, erases });
  }

  #onSeated(member: Member, how?: 'joined' | 'back'): void {
    const { name } = member;
    const lastHere = how === 'joined' ? this.#admission.recordOf(name)?.lastHere : undefined;
    // The seat is saved before the game takes the name, or a crash could leave a player with no way back.
    this.#save();
    this.#news.dropRead(member);
    if (how !== 'joined') this.#news.tellOfWords(member, this.#game?.wordsGoneBy?.(name));
    if (how)
      this.#announceMovement(
        member,
        { type: how, name },
        lastHere ? { type: 'joinedWithRecord', name, lastHere } : undefined,
      );
    this.#onPresenceChange();
  }

  /** A small lobby shows who comes and goes, so that is no news there. Nor is it worth keeping for the absent. */
  #announceMovement(member: Member, news: NewsFacts, forHost = news): void {
    if (!this.#game && this.#isSmall) return;
    this.#news.tellHost(forHost);
    if (!this.#guestsHearOfOthers) return;
    for (const guest of this.#admission.guests)
      if (guest.member && guest.member !== member) this.#news.tell(guest.member, news);
  }

  #announceAbout(member: Member, news: NewsFacts, forHost = news): void {
    this.#news.tellHost(forHost);
    if (!this.#guestsHearOfOthers) return;
    for (const other of this.#admission.members) if (other !== member) this.#news.tell(other, news);
  }

  /** Someone who is spelling is left in peace. */
  get #guestsHearOfOthers(): boolean {
    const { game } = this.#config;
    return this.#isSmall && (!this.#game || game === 'duel' || game === 'race');
  }

  get #isSmall(): boolean {
    const { own, hasComputer } = this.#config;
    return own.length + this.#admission.members.length + Number(hasComputer) <= SMALL_ROOM;
  }

  get #isReady(): boolean {
    const isFull = this.#playerCount >= (this.#config.seats ?? Number.POSITIVE_INFINITY);
    return this.#canStart && this.#awaited.length === 0 && (isFull || this.#isRematchWaiting);
  }

  /** Lists the guests who played the last duel, as far as the next has seats for them. */
  get #duellists(): string[] {
    const { seats = 0, own, hasComputer } = this.#config;
    const names = this.#admission.members.flatMap(({ name, hasDuelSeat }) => (hasDuelSeat ? name : []));
    return names.slice(0, Math.max(0, seats - own.length - Number(hasComputer)));
  }

  get #awaited(): string[] {
    const { present } = this.#admission;
    return this.#duellists.filter((name) => !present.includes(name));
  }

  get #canStart(): boolean {
    return !this.#game && this.#present.length > 0 && this.#playerCount >= this.#config.fewestPlayers;
  }

  #begin(): void {
    const { present } = this.#admission;
    const duellists = this.#duellists.filter((name) => present.includes(name));
    this.#game = this.#config.begin(
      [...new Set([...this.#config.own, ...duellists, ...present])],
      this.#room,
    );
    this.#openGame(this.#game);
  }

  #resume({ isEnded, seatChange }: Pick<RoomState, 'isEnded' | 'seatChange'>): void {
    const game = this.#config.begin(this.#present, this.#room);
    this.#game = game;
    this.#gameNumber++;
    this.#underWay = { isEnded };
    if (seatChange) this.#changeSeatInGame(seatChange);
    if (isEnded) game.send(this.#attendeeOf(this.#hostConnection), { type: 'end' });
    // A duel that was saved at one keyboard has seats that nobody holds a key to.
    const players = this.#config.game === 'duel' && !game.isOver ? game.players : [];
    for (const name of players) if (!this.#config.own.includes(name)) this.#admission.keepSeatFor(name);
    this.#openGame(game);
  }

  #openGame(game: HostedGame): void {
    const duellists = this.#config.game === 'duel' ? game.players : [];
    for (const member of this.#admission.members)
      member.hasDuelSeat = duellists.includes(member.name) || undefined;
    this.#save();
    game.onPresenceChange();
    this.#notify();
  }

  /** This runs after any change in who is here. */
  #onPresenceChange(): void {
    if (this.#isClosed) return;
    if (this.#isReady) this.#begin();
    this.#game?.onPresenceChange();
    this.#notify([], this.#present);
  }

  #notify(now?: readonly string[], soon: readonly string[] = []): void {
    if (this.#isClosed) return;
    this.#save();
    const later = new Set(soon);
    for (const guest of [...this.#admission.guests]) {
      const name = guest.member?.name;
      if (name === undefined) continue;
      if (!now || now.includes(name)) this.#notifier.now(guest);
      else if (later.has(name)) this.#notifier.soon(guest);
    }
    // Lines are cheap, and a script may be waiting for one.
    const isUrgent =
      !now || !this.#hostConnection.hasFullScreen || now.some((name) => this.#config.own.includes(name));
    if (isUrgent) this.#notifier.now(this.#hostConnection);
    else this.#notifier.soon(this.#hostConnection);
  }

  #save(): void {
    const games = this.#game?.recorders.map(({ id }) => id) ?? [];
    for (const id of games) this.#gameIds.add(id);
    const earlierGames = [...this.#gameIds].filter((id) => !games.includes(id));
    const { options } = this.#config;
    const state = { options, ...this.#admission.membership, games, earlierGames, ...this.#underWay };
    const text = JSON.stringify(state);
    if (text !== this.#lastSaved) this.#options.keep(state);
    this.#lastSaved = text;
  }

  #snapshotFor(connection: Connection): Snapshot {
    const { outside, problem } = connection;
    const { title } = this.#config;
    if (outside) {
      const { type } = outside;
      const join = (type === 'name' || type === 'key') && 'join';
      const actions = offersOf({ join, back: (type === 'key' || type === 'knocking') && 'anotherName' });
      const waiting = type === 'knocking' ? ({ for: 'admission' } as const) : undefined;
      return { title, screen: outside, actions, position: type, waiting, problem };
    }
    const attendee = this.#attendeeOf(connection);
    const part = this.#game?.snapshotFor(attendee) ?? this.#lobbyFor(attendee);
    const actions = attendee.isHost ? [...part.actions, ...this.#hostsOffers()] : part.actions;
    const waiting =
      part.waiting ?? (this.#game?.isOver && !attendee.isHost ? ({ for: 'host' } as const) : undefined);
    const news = this.#news.of(connection.member);
    const unsaved = (attendee.isHost && this.#options.unsaved.failure && true) || undefined;
    // What an earlier device could not deliver must not write over what has been done on a later one.
    const position = `${part.position},${connection.member?.handovers ?? 0}`;
    return {
      ...part,
      title,
      position,
      actions,
      waiting,
      problem,
      news,
      unsaved,
      room: this.#viewFor(connection),
    };
  }

  #lobbyFor({ isHost }: Attendee): GameSnapshot {
    const { about, seats } = this.#config;
    const awaited = this.#awaited;
    const openSeats = seats && Math.max(awaited.length, seats - this.#playerCount);
    const screen = { type: 'lobby', about, openSeats } as const;
    const forSeats: Wait = openSeats ? { for: 'seats', count: openSeats } : this.#waitToStart(isHost);
    const waiting: Wait = awaited.length > 0 ? { for: 'return', names: awaited } : forSeats;
    return { screen, actions: [], position: 'lobby', waiting };
  }

  #waitToStart(isHost: boolean): Wait {
    if (!this.#canStart) return { for: 'enoughPlayers', count: this.#config.fewestPlayers };
    return { for: isHost ? 'youToStart' : 'hostToStart' };
  }

  #hostsOffers(): Offer[] {
    const { game, own, hasComputer, withComputer } = this.#config;
    const hasGuests = this.#admission.members.length > 0;
    const isAsked = this.#admission.knocking.length > 0;
    return offersOf({
      start: this.#canStart && 'start',
      computer: !this.#game && !hasComputer && withComputer && 'addComputer',
      watch: !this.#game && game === 'race' && own.length > 0 && 'onlyWatch',
      again: this.#game?.isOver && (game === 'duel' || game === 'race' ? 'rematch' : 'onceMore'),
      'catch-up': this.#game?.isOver && game === 'test' && 'catchUp',
      admit: isAsked && 'admit',
      refuse: isAsked && 'refuse',
      rename: hasGuests && 'rename',
      remove: hasGuests && 'remove',
      lock: this.#admission.isLocked ? 'unlock' : 'lock',
    });
  }

  #viewFor({ member }: Connection): RoomView {
    const { game, own, hasComputer } = this.#config;
    const present = new Set(this.#present);
    const withWork = new Set(member ? [] : this.#game?.withWork);
    const local = (name: string): RoomView['people'][number] => ({ name, isGuest: false, isAway: false });
    const guests = this.#admission.members.map(({ name }) => ({
      name,
      isGuest: true,
      isAway: !present.has(name),
      hasWork: withWork.has(name) || undefined,
      lastHere: member ? undefined : this.#admission.recordOf(name)?.lastHere,
    }));
    return {
      game,
      gameNumber: this.#gameNumber,
      isLocked: this.#admission.isLocked,
      people: [...own.map(local), ...guests, ...(hasComputer ? [local(COMPUTER)] : [])],
      you: member && { ...member },
      knocking: member ? [] : this.#admission.knocking,
    };
  }
}

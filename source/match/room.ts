import { factsOf, Problem } from '../messages/problem.ts';
import type { PlayerRecord } from '../progress/summary.ts';
import { Admission } from './admission.ts';
import { Gathering } from './gathering.ts';
import type { Attendee, GameConfig, HostedGame, RoomContext } from './hosted-game.ts';
import type { Member } from './members.ts';
import { NewsFeed } from './news.ts';
import { type Connection, Notifier } from './notifier.ts';
import { isMeantFor, Receipts } from './receipts.ts';
import { doorSnapshot, hostsOffers, type RoomFacts, roomSnapshot } from './room-screens.ts';
import { RoomSaver, type RoomState, type SeatChange } from './room-state.ts';
import {
  type Delivery,
  type Entrance,
  type Gone,
  type Intent,
  isFinished,
  type Link,
  type NewsFacts,
  SMALL_ROOM,
  type Snapshot,
} from './snapshot.ts';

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
  readonly #saver: RoomSaver;
  readonly #stopWatchingDisk: () => void;
  #config: GameConfig;
  #game: HostedGame | undefined;
  #gameNumber = 0;
  #connectionCount = 0;
  #underWay: Pick<RoomState, 'isEnded' | 'seatChange'> = {};
  /** A rematch begins at once, or as soon as a player who is away is back. */
  #skipsLobby = false;
  #isUnattended = false;
  #isClosed = false;

  constructor(config: GameConfig, options: RoomOptions) {
    const { restored } = options;
    this.#config = config;
    this.#options = options;
    this.#news = new NewsFeed(restored !== undefined);
    this.#receipts = new Receipts(restored?.deliveries);
    this.#saver = new RoomSaver(options.keep, restored);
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
    const { canStart, awaited } = this.#gathering;
    this.#skipsLobby = skipsLobby && (canStart || awaited.length > 0);
    if (this.#isReady) this.#begin();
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
        this.#save();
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
    if (hostsOffers(this.#facts).some(({ type }) => type === intent.type)) this.#runHostIntent(intent);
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

  get #gathering(): Gathering {
    return new Gathering(this.#config, this.#admission);
  }

  /** Says whether the next game begins with no word from the host. */
  get #isReady(): boolean {
    if (this.#game) return false;
    const { canStart, awaited, isFull } = this.#gathering;
    return canStart && awaited.length === 0 && (isFull || this.#skipsLobby);
  }

  #begin(): void {
    this.#game = this.#config.begin(this.#gathering.players, this.#room);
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
    this.#saver.save({
      options: this.#config.options,
      ...this.#admission.membership,
      games,
      ...this.#underWay,
    });
  }

  #snapshotFor(connection: Connection): Snapshot {
    const { member, outside, problem } = connection;
    const { title } = this.#config;
    if (outside) return { ...doorSnapshot(outside), title, problem };
    const unsaved = !member && this.#options.unsaved.failure ? true : undefined;
    const inside = roomSnapshot(this.#facts, this.#attendeeOf(connection), member);
    return { ...inside, title, problem, news: this.#news.of(member), unsaved };
  }

  get #facts(): RoomFacts {
    return {
      config: this.#config,
      admission: this.#admission,
      game: this.#game,
      gameNumber: this.#gameNumber,
    };
  }
}

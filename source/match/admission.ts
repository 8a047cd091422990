import { Problem, type ProblemFacts } from '../messages/problem.ts';
import { nameInClass, recordName } from '../progress/players.ts';
import type { PlayerRecord } from '../progress/summary.ts';
import type { HostedGame } from './hosted-game.ts';
import { type Member, Members, MOST_PLAYERS } from './members.ts';
import { isSameName, nameKey, tidyName } from './names.ts';
import type { Connection, Notifier } from './notifier.ts';
import type { Delivery, Gone, Intent } from './snapshot.ts';

/** This is saved, so that the same people can come back after a crash. */
export type Membership = {
  readonly members: Member[];
  readonly removedTokens?: string[];
  readonly isLocked: boolean;
};

/** Admission needs this much of its room. */
type AdmittingRoom = {
  readonly notifier: Notifier;
  readonly records: readonly PlayerRecord[];
  className(): string | undefined;
  /** These players are at the host's keyboard. */
  own(): readonly string[];
  game(): Pick<HostedGame, 'players' | 'isOver'> | undefined;
  goneScreen(guest: Connection, reason: Gone['reason']): Gone;
  /** `how` is absent when a seat only moves from one screen to another. */
  onSeated(member: Member, how?: 'joined' | 'back'): void;
  onKnock(name: string): void;
};

/** A page brings a token of its own, so that it has the way back even if it never hears that it was let in. */
const TOKEN = /^[\da-f-]{36}$/;

/** Decides who is let into a room, and under which name. A refusal is thrown as a `Problem`. */
export class Admission {
  isLocked: boolean;
  readonly guests = new Set<Connection>();
  readonly #members: Members;
  readonly #room: AdmittingRoom;
  readonly #records: Map<string, PlayerRecord>;
  /** This connection had the seat last, and may have it still. */
  readonly #lastSeated = new WeakMap<Member, Connection>();

  constructor(room: AdmittingRoom, restored?: Membership) {
    this.#room = room;
    this.#members = new Members(restored?.members, restored?.removedTokens);
    this.#records = new Map(room.records.map((record) => [nameKey(record.name), record]));
    this.isLocked = restored?.isLocked ?? false;
  }

  /** They are in the order in which they came. */
  get members(): readonly Member[] {
    return this.#members.all;
  }

  get membership(): Membership {
    return {
      members: [...this.members],
      removedTokens: this.#members.removedTokens,
      isLocked: this.isLocked,
    };
  }

  /** Lists the members who are connected. */
  get present(): string[] {
    const seated = new Set(Array.from(this.guests, ({ member }) => member));
    return this.members.filter((member) => seated.has(member)).map(({ name }) => name);
  }

  /** Lists the seats that someone with no key has asked for. */
  get knocking(): string[] {
    return [...this.guests].flatMap(({ outside }) => (outside?.type === 'knocking' ? outside.name : []));
  }

  /** Finds a guest's record on this computer, in the class that is playing. */
  recordOf(name: string): PlayerRecord | undefined {
    return this.#records.get(nameKey(recordName(name, this.#room.className())));
  }

  hasSeat(name: string): boolean {
    return this.#members.named(name) !== undefined;
  }

  /** Nobody knows the key to such a seat, so the host is asked for it. */
  keepSeatFor(name: string): void {
    if (!this.hasSeat(name)) this.#members.add(name);
  }

  /** A join can be held up on a connection that its page has given up, and must not unseat the page's next one. */
  isOvertaken(guest: Connection, { id, intent }: Delivery): boolean {
    if (intent.type !== 'join') return false;
    const member = this.#members.withToken(intent.key) ?? this.#members.named(tidyName(intent.name));
    const rivals = [...this.guests].filter(({ delivery }) => delivery?.id === id);
    const seated = typeof member === 'object' ? this.#lastSeated.get(member) : undefined;
    return [...rivals, seated].some((rival) => rival && rival.number > guest.number);
  }

  answer(guest: Connection, intent: Intent): void {
    if (guest.outside?.type === 'gone') return;
    if (intent.type === 'back') guest.outside = { type: 'name' };
    if (intent.type === 'join') this.#join(guest, tidyName(intent.name), intent.key?.trim());
  }

  decide(typed: string, isAdmitted: boolean): void {
    const member = this.#memberCalled(typed);
    const knocker = this.#knockerFor(member);
    if (!knocker) throw new Problem({ code: 'nobodyAsking', name: member.name });
    if (isAdmitted) this.#handOver(knocker, member);
    else this.#turnAway(member, { code: 'seatRefused' });
  }

  /** Gives the member, and the name that they had. */
  rename(typed: string, typedTo: string): { member: Member; name: string } {
    const member = this.#memberCalled(typed);
    const [name, to] = [member.name, tidyName(typedTo)];
    this.#members.checkFree(to, [...this.#room.own(), ...this.#seatlessPlayers], member);
    this.#turnAway(member, { code: 'seatRenamed' });
    member.name = to;
    return { member, name };
  }

  remove(typed: string): Member {
    const member = this.#memberCalled(typed);
    const guest = this.#connectionOf(member);
    if (guest) this.dismiss(guest, 'removed');
    this.#turnAway(member, { code: 'seatRemoved' });
    this.#members.remove(member);
    return member;
  }

  dismiss(guest: Connection, reason: Gone['reason']): void {
    const outside = this.#room.goneScreen(guest, reason);
    Object.assign(guest, { member: undefined, problem: undefined, outside });
    this.guests.delete(guest);
    this.#room.notifier.now(guest);
  }

  #join(guest: Connection, name: string, key: string | undefined): void {
    const token = TOKEN.test(key ?? '') ? key : undefined;
    const bearer = this.#members.withToken(token) ?? this.#seatedBy(guest.delivery);
    if (bearer === 'removed') this.dismiss(guest, 'removed');
    else if (bearer) this.#welcomeBack(guest, bearer);
    else this.#joinByName(guest, name, token ? { token } : { key });
  }

  #joinByName(guest: Connection, name: string, { token, key }: { token?: string; key?: string }): void {
    const member = this.#members.named(name) ?? this.#seatAgain(name);
    if (member) this.#claim(guest, member, key);
    else if (key === undefined) this.#seat(guest, this.#newMember(name, token), 'joined');
    else {
      // The seat that they want was renamed or removed meanwhile, and they did not ask for a new one.
      guest.outside = { type: 'name' };
      throw new Problem({ code: 'noSuchGuest', name });
    }
  }

  /** A page that never heard that it was let in sends the same delivery again. */
  #seatedBy(delivery: Delivery | undefined): Member | undefined {
    return delivery && this.members.find(({ handedOverIn }) => handedOverIn === delivery.id);
  }

  /** A phone that wakes in a pocket does not take the seat from the screen that its owner has moved to. */
  #welcomeBack(guest: Connection, member: Member): void {
    const visit = guest.delivery?.visit;
    const last = this.#lastSeated.get(member);
    const hasMoved = visit?.isReconnecting && last && last.delivery?.visit?.id !== visit.id;
    if (hasMoved) this.dismiss(guest, 'replaced');
    else this.#seat(guest, member);
  }

  /** These names have a paper or a score in the game, but their seat was given away or removed. */
  get #seatlessPlayers(): string[] {
    const seated = new Set([...this.#room.own(), ...this.members.map(({ name }) => name)]);
    return this.#room.game()?.players.filter((name) => !seated.has(name)) ?? [];
  }

  /** Such a name is not a newcomer's to take, so it gets a seat that must be asked of the host. */
  #seatAgain(typed: string): Member | undefined {
    const name = this.#seatlessPlayers.find((player) => isSameName(player, typed));
    if (name === undefined) return undefined;
    this.#makeSpace();
    return this.#members.add(name);
  }

  #claim(guest: Connection, member: Member, key: string | undefined): void {
    const { name } = member;
    const isAway = !this.#connectionOf(member);
    guest.outside = { type: 'key', name, isAway };
    if (key === undefined) return;
    if (key === '') this.#knock(guest, member, isAway);
    else {
      this.#members.checkKey(member, key, isAway);
      this.#handOver(guest, member);
    }
  }

  /** Only the seat of someone who is away can be asked of the host. */
  #knock(guest: Connection, member: Member, isAway: boolean): void {
    const earlier = this.#knockerFor(member);
    const isSamePage = guest.delivery && guest.delivery.id === earlier?.delivery?.id;
    if (earlier && !isSamePage) throw new Problem({ code: 'seatAskedFor' });
    if (earlier) this.dismiss(earlier, 'replaced');
    guest.outside = isAway ? { type: 'knocking', name: member.name } : { type: 'name' };
    if (isAway) this.#room.onKnock(member.name);
  }

  #newMember(name: string, token: string | undefined): Member {
    this.#members.checkFree(name, this.#room.own());
    this.#makeSpace();
    // A name is written as its record has it, whatever letter case was typed.
    const recorded = this.recordOf(name)?.name;
    return this.#members.add(recorded ? nameInClass(recorded, this.#room.className()) : name, token);
  }

  /** In a full room, a newcomer gets the seat of someone who has gone and is in no unfinished game. */
  #makeSpace(): void {
    if (this.isLocked) throw new Problem({ code: 'roomLocked' });
    if (this.members.length + this.#room.own().length < MOST_PLAYERS) return;
    const game = this.#room.game();
    const needed = [...this.present, ...(game?.isOver === false ? game.players : [])];
    const spare = this.members.find((member) => !needed.includes(member.name));
    if (!spare) throw new Problem({ code: 'roomFull', limit: MOST_PLAYERS });
    this.#turnAway(spare, { code: 'seatGivenAway' });
    this.#members.forget(spare);
  }

  #handOver(guest: Connection, member: Member): void {
    member.handovers = (member.handovers ?? 0) + 1;
    member.handedOverIn = guest.delivery?.id;
    this.#seat(guest, member);
  }

  #seat(guest: Connection, member: Member, how: 'joined' | 'back' = 'back'): void {
    const old = this.#connectionOf(member);
    if (old) this.dismiss(old, 'replaced');
    Object.assign(guest, { member, outside: undefined, problem: undefined });
    this.#lastSeated.set(member, guest);
    this.#turnAway(member, { code: 'seatOwnerBack', name: member.name });
    this.#room.onSeated(member, old ? undefined : how);
    this.#room.notifier.now(guest);
  }

  #turnAway(member: Member, problem: ProblemFacts): void {
    const knocker = this.#knockerFor(member);
    if (!knocker) return;
    Object.assign(knocker, { outside: { type: 'name' }, problem });
    this.#room.notifier.now(knocker);
  }

  #memberCalled(typed: string): Member {
    const member = this.#members.named(tidyName(typed));
    if (!member) throw new Problem({ code: 'noSuchGuest', name: tidyName(typed) });
    return member;
  }

  #connectionOf(member: Member): Connection | undefined {
    return [...this.guests].find((guest) => guest.member === member);
  }

  #knockerFor({ name }: Member): Connection | undefined {
    return [...this.guests].find(({ outside }) => outside?.type === 'knocking' && outside.name === name);
  }
}

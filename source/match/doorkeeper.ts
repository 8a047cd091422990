import { Problem } from '../messages/problem.ts';
import { type Member, Members, MOST_PLAYERS } from './members.ts';
import { nameKey, tidyName } from './names.ts';
import type { Gone, Intent } from './snapshot.ts';
import type { Connection, Teller } from './teller.ts';

/** What is kept of the door, so that the same people can come back after a crash. */
export type Register = { readonly members: Member[]; readonly isLocked: boolean };

/** What the door needs of the room behind it. */
type Inside = {
  readonly teller: Teller;
  /** The names that have a record on this computer. */
  readonly recorded: readonly string[];
  /** The players at the host's keyboard. */
  own(): readonly string[];
  /** Those who have a place in an unfinished game. */
  playing(): readonly string[];
  farewell(guest: Connection, reason: Gone['reason']): string[];
  /** Somebody has taken a seat. */
  attend(): void;
};

/** A page brings a token of its own, so that it has the way back even if it never hears that it was let in. */
const TOKEN = /^[\da-f-]{36}$/;

/** Decides who is let into a room, and under which name. A refusal is thrown as a `Problem`. */
export class Doorkeeper {
  isLocked: boolean;
  readonly guests = new Set<Connection>();
  readonly #members: Members;
  readonly #inside: Inside;
  readonly #recorded: Map<string, string>;

  constructor(inside: Inside, restored?: Register) {
    this.#inside = inside;
    this.#members = new Members(restored?.members);
    this.#recorded = new Map(inside.recorded.map((name) => [nameKey(name), name]));
    this.isLocked = restored?.isLocked ?? false;
  }

  /** In the order in which they came. */
  get members(): readonly Member[] {
    return this.#members.all;
  }

  /** The names of the members who are connected. */
  get present(): string[] {
    const seated = new Set(Array.from(this.guests, ({ member }) => member));
    return this.members.filter((member) => seated.has(member)).map(({ name }) => name);
  }

  /** The seats that someone with no key has asked for. */
  get knocking(): string[] {
    return [...this.guests].flatMap(({ outside }) => (outside?.type === 'knocking' ? outside.name : []));
  }

  hasRecord(name: string): boolean {
    return this.#recorded.has(nameKey(name));
  }

  hasSeat(name: string): boolean {
    return this.#members.named(name) !== undefined;
  }

  /** Nobody knows the key to such a seat, so the host is asked for it. */
  keepSeatFor(name: string): void {
    if (!this.hasSeat(name)) this.#members.add(name);
  }

  answer(guest: Connection, intent: Intent): void {
    if (guest.outside?.type === 'gone') return;
    if (intent.type === 'back') guest.outside = { type: 'name' };
    if (intent.type === 'join') this.#join(guest, tidyName(intent.name), intent.key?.trim());
  }

  decide(typed: string, isAdmitted: boolean): void {
    const member = this.#memberCalled(typed);
    const knocker = this.#knockerFor(member);
    if (!knocker) throw new Problem(`Nobody is asking for the seat of ${member.name}.`);
    if (isAdmitted) this.#seat(knocker, member);
    else this.#turnAway(member, 'The host said no. Choose another name.');
  }

  /** Gives the old name and the new. */
  rename(typed: string, typedTo: string): [string, string] {
    const member = this.#memberCalled(typed);
    const [name, to] = [member.name, tidyName(typedTo)];
    this.#members.checkFree(to, this.#inside.own(), member);
    this.#turnAway(member, 'That seat has another name now.');
    member.name = to;
    return [name, to];
  }

  /** Gives the name as it was spelt. */
  remove(typed: string): string {
    const member = this.#memberCalled(typed);
    const guest = this.#connectionOf(member);
    if (guest) this.seeOut(guest, 'removed');
    this.#turnAway(member, 'The host has removed that player.');
    this.#members.remove(member);
    return member.name;
  }

  seeOut(guest: Connection, reason: Gone['reason']): void {
    const lines = this.#inside.farewell(guest, reason);
    Object.assign(guest, { member: undefined, problem: undefined, outside: { type: 'gone', reason, lines } });
    this.guests.delete(guest);
    this.#inside.teller.now(guest);
  }

  #join(guest: Connection, name: string, key: string | undefined): void {
    const token = TOKEN.test(key ?? '') ? key : undefined;
    const bearer = this.#members.withToken(token);
    const member = this.#members.named(name);
    if (bearer === 'removed') this.seeOut(guest, 'removed');
    else if (bearer) this.#seat(guest, bearer);
    else if (member) this.#claim(guest, member, token ? undefined : key);
    else this.#seat(guest, this.#newMember(name, token));
  }

  #claim(guest: Connection, member: Member, key: string | undefined): void {
    const { name } = member;
    const isAway = !this.#connectionOf(member);
    guest.outside = { type: 'key', name, isAway };
    if (key === undefined) return;
    if (key !== '') {
      this.#members.checkKey(member, key);
      this.#seat(guest, member);
    } else if (this.#knockerFor(member))
      throw new Problem('Someone else has asked the host for this seat. Try again in a moment.');
    else guest.outside = isAway ? { type: 'knocking', name } : { type: 'name' };
  }

  #newMember(name: string, token: string | undefined): Member {
    const own = this.#inside.own();
    this.#members.checkFree(name, own);
    if (this.isLocked)
      throw new Problem('The host has locked the room. Only those with a seat can come back.');
    if (this.members.length + own.length >= MOST_PLAYERS) {
      const needed = [...this.present, ...this.#inside.playing()];
      const spare = this.members.find((member) => !needed.includes(member.name));
      if (!spare)
        throw new Problem(`The room is full, with ${MOST_PLAYERS} players. Only they can come back.`);
      this.#turnAway(spare, 'That seat has gone to someone else.');
      this.#members.forget(spare);
    }
    return this.#members.add(this.#recorded.get(nameKey(name)) ?? name, token);
  }

  #seat(guest: Connection, member: Member): void {
    const old = this.#connectionOf(member);
    if (old) this.seeOut(old, 'replaced');
    Object.assign(guest, { member, outside: undefined, problem: undefined });
    this.#turnAway(member, `${member.name} has come back.`);
    this.#inside.attend();
    this.#inside.teller.now(guest);
  }

  #turnAway(member: Member, problem: string): void {
    const knocker = this.#knockerFor(member);
    if (!knocker) return;
    Object.assign(knocker, { outside: { type: 'name' }, problem });
    this.#inside.teller.now(knocker);
  }

  #memberCalled(typed: string): Member {
    const member = this.#members.named(tidyName(typed));
    if (!member) throw new Problem(`No guest is called ${tidyName(typed)}.`);
    return member;
  }

  #connectionOf(member: Member): Connection | undefined {
    return [...this.guests].find((guest) => guest.member === member);
  }

  #knockerFor({ name }: Member): Connection | undefined {
    return [...this.guests].find(({ outside }) => outside?.type === 'knocking' && outside.name === name);
  }
}

import { Problem } from '../messages/problem.ts';
import { checkNewName, isSameName } from './names.ts';

/** A member is someone whose seat is kept. The key is for typing, and the token for a page to keep. */
export type Member = {
  name: string;
  readonly key: string;
  readonly token: string;
  /** They played the last duel, so the next one waits for them. */
  hasDuelSeat?: boolean;
  /** The seat has gone to another device this many times. */
  handovers?: number;
  /** A page last got the seat by this delivery, with the key or from the host. */
  handedOverIn?: string;
};

export const MOST_PLAYERS = 100;
const KEY_DIGITS = 4;
const KEY = new RegExp(`^\\d{${KEY_DIGITS}}$`);
/** This many wrong keys may come in `KEY_PERIOD` milliseconds. Past either, a seat is given back only by its token or by the host. */
const WRONG_KEYS = { forOneSeat: 5, inAll: 30 };
const KEY_PERIOD = 600_000;

/** Knows who has a seat in a room, and how each proves that it is theirs. */
export class Members {
  #all: Member[];
  #wrongKeys: { readonly member: Member; readonly at: number }[] = [];
  readonly removedTokens: string[];

  constructor(members: readonly Member[] = [], removedTokens: readonly string[] = []) {
    this.removedTokens = [...removedTokens];
    this.#all = members.map((member) => ({ ...member }));
  }

  /** They are in the order in which they came. */
  get all(): readonly Member[] {
    return this.#all;
  }

  named(name: string): Member | undefined {
    return this.#all.find((member) => isSameName(member.name, name));
  }

  withToken(token: string | undefined): Member | 'removed' | undefined {
    return this.removedTokens.includes(token ?? '')
      ? 'removed'
      : this.#all.find((member) => member.token === token);
  }

  add(name: string, token: string = crypto.randomUUID()): Member {
    const [number = 0] = crypto.getRandomValues(new Uint32Array(1));
    const key = `${number % 10 ** KEY_DIGITS}`.padStart(KEY_DIGITS, '0');
    const member = { name, key, token };
    this.#all.push(member);
    return member;
  }

  /** Frees the place of someone who has gone. They may come back as a newcomer. */
  forget(member: Member): void {
    this.#all = this.#all.filter((other) => other !== member);
  }

  remove(member: Member): void {
    this.forget(member);
    this.removedTokens.push(member.token);
  }

  /** `taken` are names that no member has, but that are not free either. */
  checkFree(name: string, taken: readonly string[], self?: Member): void {
    checkNewName(name);
    const member = this.named(name);
    const twin = taken.find((own) => isSameName(own, name)) ?? (member === self ? undefined : member?.name);
    if (twin) throw new Problem({ code: 'nameTaken', name: twin });
  }

  checkKey(member: Member, key: string, isAway: boolean): void {
    if (!KEY.test(key)) throw new Problem({ code: 'keyMalformed', digits: KEY_DIGITS });
    const now = performance.now();
    this.#wrongKeys = this.#wrongKeys.filter(({ at }) => now - at < KEY_PERIOD);
    const own = this.#wrongKeys.filter((wrong) => wrong.member === member);
    if (own.length >= WRONG_KEYS.forOneSeat || this.#wrongKeys.length >= WRONG_KEYS.inAll)
      throw new Problem({ code: isAway ? 'tooManyKeys' : 'tooManyKeysForSeatInUse' });
    if (key === member.key) return;
    this.#wrongKeys.push({ member, at: now });
    throw new Problem({ code: 'keyWrong' });
  }
}

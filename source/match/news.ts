import type { Member } from './members.ts';
import type { News, NewsFacts, WordGoneBy } from './snapshot.ts';

/** Someone who returns after a long absence needs only the latest. */
const MOST_KEPT = 20;
const MOST_WORDS = 10;

/** Keeps the news of a room. A guest's belongs to their seat, so they get what came while they were away. */
export class NewsFeed {
  #count: number;
  #forHost: readonly News[] = [];
  readonly #forGuests = new WeakMap<Member, readonly News[]>();
  readonly #readUpTo = new WeakMap<Member, number>();

  /** A page may still show news from before a crash, so a room that is resumed does not use those numbers again. */
  constructor(isResumed: boolean) {
    this.#count = isResumed ? Date.now() : 0;
  }

  /** With no member, it gives the host's. */
  of(member: Member | undefined): readonly News[] {
    return member ? (this.#forGuests.get(member) ?? []) : this.#forHost;
  }

  tellHost(facts: NewsFacts | undefined): void {
    if (facts) this.#forHost = this.#adding(facts, this.#forHost);
  }

  tell(member: Member, facts: NewsFacts | undefined): void {
    if (facts) this.#forGuests.set(member, this.#adding(facts, this.of(member)));
  }

  /** Only an intent proves that a screen was alive, since a dead connection takes messages in silence. */
  markRead(member: Member, latest: number | undefined): void {
    if (latest !== undefined) this.#readUpTo.set(member, latest);
  }

  /** A new connection begins with what the last one may have missed. */
  dropRead(member: Member): void {
    const readUpTo = this.#readUpTo.get(member) ?? 0;
    this.#keepOnly(member, ({ number }) => number > readUpTo);
  }

  /** A list of the words gone by takes the place of any earlier one. */
  tellOfWords(member: Member, words: readonly WordGoneBy[] = []): void {
    this.#keepOnly(member, ({ type }) => type !== 'wordsGoneBy');
    if (words.length > 0) this.tell(member, { type: 'wordsGoneBy', words: words.slice(-MOST_WORDS) });
  }

  /** A name that the host has taken away may be a rude one, so no later snapshot repeats it. */
  forget(name: string, members: readonly Member[]): void {
    const isOfOthers = (news: News): boolean =>
      !('name' in news && news.name === name) && !('to' in news && news.to === name);
    this.#forHost = this.#forHost.filter(isOfOthers);
    for (const member of members) this.#keepOnly(member, isOfOthers);
  }

  #keepOnly(member: Member, isKept: (news: News) => boolean): void {
    this.#forGuests.set(member, this.of(member).filter(isKept));
  }

  #adding(facts: NewsFacts, earlier: readonly News[]): News[] {
    return [...earlier, { ...facts, number: ++this.#count }].slice(-MOST_KEPT);
  }
}

import { baseLanguage } from '../engine/letters.ts';
import type { Entry } from '../engine/setup.ts';
import type { ListSource } from './origin.ts';
import { askedBy, type Summary, type WordSummary, writtenOf } from './summary.ts';

const TYPED_LIST = /[/\\]lists[/\\]\d{4}-\d\d-\d\d[^/\\]*$/;

/** This finds the card that each try of a game was at, if there is one. */
export type Cards = { cardsFor(game: Summary): (played: WordSummary) => Entry | undefined };

/** A deck holds words to learn, in their list's order. A card is an answer with its question. */
export class Deck implements Cards {
  readonly cards: Entry[] = [];
  readonly #source: ListSource;
  readonly #language: string;
  /** Nearly every word has one card, and an array for each would double a long list's memory. */
  readonly #byWord = new Map<string, Entry | Entry[]>();
  /** This spares a long history from working out the same card for each try at it. */
  readonly #onlyCards = new Map<number | undefined, Entry>();

  constructor(entries: readonly Entry[], source: ListSource = {}, language?: string) {
    this.#source = source;
    this.#language = baseLanguage(language);
    for (const entry of entries) {
      const others = this.#cardsOf(entry.word);
      if (others.some(({ clue, written }) => clue === entry.clue && written === entry.written)) continue;
      this.#byWord.set(dotless(entry.word), others.length > 0 ? [...others, entry] : entry);
      this.cards.push(entry);
    }
  }

  /** A try counts wherever its question is the same. On this very list, it counts though its clue was reworded. */
  cardsFor(game: Summary): (played: WordSummary) => Entry | undefined {
    let spare: ((card: Entry) => boolean) | undefined;
    const isAlike = !this.#isOtherLanguage(game) && !game.isReversed === !this.#source.isReversed;
    return (played) => {
      const word = played.answer ?? played.word;
      const known = isAlike ? this.#onlyCards.get(played.asked) : undefined;
      if (known?.word === word) return known;
      const cards = this.#cardsOf(word);
      const same = cards.length > 0 ? this.#sameCard(cards, played, game) : undefined;
      if (same?.clue && cards.length === 1) this.#onlyCards.set(played.asked, same);
      if (same || cards.length === 0) return same;
      spare ??= this.#spareIn(game);
      return likeliest(cards.filter(spare), played);
    };
  }

  /** A game was on this list if it came from the same place or, since files move, had mostly the same cards. */
  #isListOf(game: Summary): boolean {
    if (this.isFromSamePlace(game)) return true;
    const { words = [] } = game;
    return this.#sameCardsIn(game).length > words.length / 2;
  }

  isFromSamePlace(game: Summary): boolean {
    const { file, pack, choice = {}, isReversed } = game;
    const own = this.#source;
    const isSameColumn = (name: 'wordColumn' | 'clueColumn'): boolean =>
      choice[name]?.toLowerCase() === own.choice?.[name]?.toLowerCase();
    if (!isSameColumn('clueColumn') || !!isReversed !== !!own.isReversed) return false;
    if (!own.file) return !file && !!pack && this.#isSameLanguage(game);
    const isSamePart = `${choice.sections ?? ''}` === `${own.choice?.sections ?? ''}`;
    return file === own.file && isSamePart && isSameColumn('wordColumn') && !this.#isOtherLanguage(game);
  }

  #cardsOf(word: string): readonly Entry[] {
    const found = this.#byWord.get(dotless(word)) ?? [];
    return Array.isArray(found) ? found : [found];
  }

  #sameCard(cards: readonly Entry[], played: WordSummary, game: Summary): Entry | undefined {
    if (this.#isOtherLanguage(game)) return undefined;
    const card = likeliest(
      cards.filter(({ clue }) => askedBy(clue) === played.asked),
      played,
    );
    if (!card) return undefined;
    // With no clue only the language tells `pain` from `pain`, and only the direction tells `hotel` from `hotel`.
    if (!card.clue) return this.#isSameLanguage(game) ? card : undefined;
    const isOtherWay = !!game.isReversed !== !!this.#source.isReversed;
    return isOtherWay && card.clue.toUpperCase() === card.word ? undefined : card;
  }

  #sameCardsIn(game: Summary): Entry[] {
    return (game.words ?? []).flatMap(
      (played) => this.#sameCard(this.#cardsOf(played.answer ?? played.word), played, game) ?? [],
    );
  }

  /** Picks the cards that a try with another clue may have been at. */
  #spareIn(game: Summary): (card: Entry) => boolean {
    if (!this.#isListOf(game)) return () => false;
    const taken = new Set(this.#sameCardsIn(game));
    return (card) => !taken.has(card);
  }

  /** A game with no language was in English, unless its file has gained a header that names another. */
  #isSameLanguage(game: Summary): boolean {
    const { language, file } = game;
    const own = this.#source;
    if (this.#isSameTypedList(game)) return true;
    if (!language && file && !own.choice?.language && nameOf(file) === nameOf(own.file)) return true;
    return (baseLanguage(language) || 'en') === (this.#language || 'en');
  }

  #isOtherLanguage(game: Summary): boolean {
    const { language } = game;
    return (
      !!language &&
      !!this.#language &&
      baseLanguage(language) !== this.#language &&
      !this.#isSameTypedList(game)
    );
  }

  /** A typed list starts in the computer's language, and keeps its progress when that is put right. */
  #isSameTypedList({ file, isReversed }: Summary): boolean {
    return (
      file === this.#source.file && !isReversed === !this.#source.isReversed && TYPED_LIST.test(file ?? '')
    );
  }
}

type PlayedCard = { readonly word: string; clue?: string };

/** With no list, the cards are whatever was played. */
export class PlayedCards implements Cards {
  /** Cards are kept by question and then by answer, since joining the two for each try would slow a long history. */
  readonly #cards = new Map<number | undefined, Map<string, PlayedCard>>();

  cardsFor(): (played: WordSummary) => Entry {
    return ({ word, answer = word, asked, clue }) => {
      const answers = this.#cards.get(asked) ?? new Map<string, PlayedCard>();
      if (answers.size === 0) this.#cards.set(asked, answers);
      const known = answers.get(answer);
      const card = known ?? { word, clue };
      if (!known) answers.set(answer, card);
      // Only a miss keeps its clue.
      if (clue) card.clue = clue;
      return card;
    };
  }
}

/** Finds the cards that were dropped in these games. */
export function droppedIn(games: readonly Summary[], cards: Cards): Set<Entry> {
  return new Set(
    games.flatMap((game) => game.dropped?.flatMap((word) => cards.cardsFor(game)(word) ?? []) ?? []),
  );
}

export function cardKey({ word, answer = word, asked = 0 }: WordSummary): string {
  return `${asked} ${answer}`;
}

/** `Morgen` and `morgen` are two cards. */
function likeliest(cards: readonly Entry[], played: WordSummary): Entry | undefined {
  return (cards.length > 1 && cards.find((card) => writtenOf(card) === writtenOf(played))) || cards[0];
}

/** A list that was played before it was known to be Turkish has other capitals. */
export function dotless(word: string): string {
  return word.includes('İ') ? word.replaceAll('İ', 'I') : word;
}

function nameOf(file = ''): string {
  return file.replace(/^.*[/\\]/, '');
}

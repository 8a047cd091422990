import type { Entry } from '../engine/setup.ts';
import { cardKey, type Deck } from './deck.ts';
import { askedBy, type Summary, type WordSummary } from './summary.ts';

/** For each card that has changed, by its key, this has the entry that it is today, or null if it has left its list. */
export type Changes = Map<string, Entry | null>;

/** Compares the tries of each game with its list as it is today. A word that is on any of the lists has not left. */
export function changesIn(deckOf: ReadonlyMap<Summary, Deck>): Changes {
  const decks = [...new Set(deckOf.values())];
  const changes: Changes = new Map();
  // A long history has thousands of tries at each question, and one look at it is enough.
  const seen = new Map<number | undefined, string>();
  const isSeen = ({ asked, word }: WordSummary): boolean => asked !== undefined && seen.get(asked) === word;
  for (const [game, deck] of deckOf) {
    const { words = [], dropped } = game;
    const unseen = (dropped ? words.concat(dropped) : words).filter((played) => !isSeen(played));
    const cardOf = deck.cardsFor(game);
    for (const played of unseen) {
      seen.set(played.asked, played.word);
      const card = cardOf(played);
      if (isUnchanged(played, card) || changes.has(cardKey(played))) continue;
      if (card || !decks.some((other) => other.cardsFor(game)(played)))
        changes.set(cardKey(played), card ?? null);
    }
  }
  return changes;
}

/** A try that counts for several cards is left as it is. */
function isUnchanged({ forms, asked }: WordSummary, card: Entry | undefined): boolean {
  return !!forms || (!!card && askedBy(card.clue) === asked);
}

/** Gives a game without its tries at words that have left their lists, and with today's clue for the others. */
export function withChanges(game: Summary, changes: Changes): Summary {
  function changed<Word extends WordSummary>(words: readonly Word[] | undefined): Word[] | undefined {
    return words?.flatMap((played) => {
      const card = changes.get(cardKey(played));
      if (card === undefined) return played;
      return card ? { ...played, asked: askedBy(card.clue), clue: card.clue, also: card.also } : [];
    });
  }
  return {
    ...game,
    words: changed(game.words),
    comebacks: changed(game.comebacks),
    dropped: changed(game.dropped),
  };
}

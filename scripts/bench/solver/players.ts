import { seededRandom } from '../../../source/engine/random.ts';
import type { View } from '../../../source/engine/view.ts';
import { candidatesFor } from '../../../source/solver/candidates.ts';
import { computerEntry } from '../../../source/solver/computer.ts';
import { hintFor } from '../../../source/solver/hint.ts';
import type { Level } from '../../../source/solver/levels.ts';
import { finish } from '../../../source/solver/thinking.ts';
import type { Vocabulary } from '../../../source/solver/vocabulary.ts';

export type Player = (view: View, seed: string) => string;

/** The letters of running English text, as people learn them. */
const BY_FREQUENCY = [...'ETAOINSHRDLCUMWFGYPBVKJXQZ'];

export const frequencyOrder: Player = ({ guessed }) =>
  BY_FREQUENCY.find((letter) => !guessed.includes(letter)) ?? '';

export function computer(vocabulary: Vocabulary, level: Level): Player {
  return (view, seed) => finish(computerEntry(view, vocabulary, level, seed));
}

export function hintFollower(vocabulary: Vocabulary): Player {
  return (view) => finish(hintFor(view, vocabulary)).entry;
}

/**
 * Guesses the letter with the most occurrences, or in the most words, among the words that fit.
 * Ties are broken at random, so that the search cannot profit from knowing how.
 */
export function greedy(vocabulary: Vocabulary, counted: 'occurrences' | 'words'): Player {
  const tiesByPosition = new Map<string, string[]>();

  function tiedLetters(view: View): string[] {
    const { skeletons, hidden } = finish(candidatesFor(view, vocabulary));
    const counts = new Map<string, number>();
    for (const skeleton of skeletons) {
      for (const place of hidden) {
        const letter = skeleton.charAt(place);
        const isCounted = counted === 'occurrences' || skeleton.indexOf(letter) === place;
        if (isCounted) counts.set(letter, (counts.get(letter) ?? 0) + 1);
      }
    }
    const most = Math.max(...counts.values());
    return [...counts.keys()].filter((letter) => counts.get(letter) === most);
  }

  return (view, seed) => {
    const pattern = view.tiles.map((tile) => (tile.kind === 'hidden' ? '_' : tile.text)).join('');
    const position = `${pattern} ${view.guessed.toSorted().join('')}`;
    const ties = tiesByPosition.get(position) ?? tiedLetters(view);
    tiesByPosition.set(position, ties);
    const draw = seededRandom(`${seed} ${view.roundNumber} ${view.moves.length}`)();
    return ties[Math.floor(draw * ties.length)] ?? frequencyOrder(view, seed);
  };
}

import { type Game, isOver, newGame, play } from '../../../source/engine/game.ts';
import { sample, seededRandom } from '../../../source/engine/random.ts';
import { resultOf } from '../../../source/engine/result.ts';
import { type HouseRules, type Mode, NO_HOUSE_RULES } from '../../../source/engine/rules.ts';
import type { Entry } from '../../../source/engine/setup.ts';
import { viewOf } from '../../../source/engine/view.ts';
import type { Player } from './players.ts';

export type Tally = { readonly won: number; readonly lost: number };

export type Table = { readonly seats?: number; readonly rules?: HouseRules };

const WORDS_PER_MATCH = 5;

/** Counts from the first player's side. It takes each seat in turn, and every match has words of its own. */
export function playMatches(
  [player, opponent]: readonly [Player, Player],
  entries: readonly Entry[],
  matches: number,
  seed: string,
  { seats = 2, rules }: Table = {},
): Tally {
  let won = 0;
  let lost = 0;
  for (let match = 0; match < matches; match++) {
    const seat = match % seats;
    const matchSeed = `${seed} ${match}`;
    const words = sample(entries, WORDS_PER_MATCH, seededRandom(matchSeed));
    const players = Array.from({ length: seats }, (_, index) => (index === seat ? player : opponent));
    const { winner } = resultOf(playOut(gameOf('duel', words, rules, seats), players, matchSeed));
    if (winner === seat) won++;
    else if (winner !== undefined) lost++;
  }
  return { won, lost };
}

/** Plays Guess Master once on every word. */
export function wordsLost(
  player: Player,
  entries: readonly Entry[],
  rules: HouseRules,
  seed: string,
  language?: string,
): number {
  const games = entries.map((entry, index) =>
    playOut(gameOf('solo', [entry], rules, 1, language), [player], `${seed} ${index}`),
  );
  return games.filter(({ round }) => round.outcome !== 'found').length;
}

export function gameOf(
  mode: Mode,
  entries: readonly Entry[],
  rules: HouseRules = NO_HOUSE_RULES,
  seats = mode === 'duel' ? 2 : 1,
  language?: string,
): Game {
  const players = Array.from({ length: seats }, (_, seat) => `Player ${seat + 1}`);
  return newGame({ mode, players, entries, rules, language });
}

export function playOut(start: Game, seats: readonly Player[], seed: string): Game {
  let game = start;
  while (!isOver(game)) {
    const text = game.round.outcome ? undefined : seats[game.turn]?.(viewOf(game), `${seed} ${game.turn}`);
    game = play(game, text === undefined ? { type: 'next' } : { type: 'guess', text });
  }
  return game;
}

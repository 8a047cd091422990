import { seededRandom } from '../../source/engine/random.ts';
import { viewOf } from '../../source/engine/view.ts';
import { computerEntry } from '../../source/solver/computer.ts';
import { hintFor } from '../../source/solver/hint.ts';
import { finish } from '../../source/solver/thinking.ts';
import { after } from '../support/games.ts';

export const RHYMES = ['BAT', 'CAT', 'FAT', 'HAT', 'MAT', 'PAT', 'RAT', 'SAT', 'VAT', 'OAT', 'EAT', 'TAT'];

export const hintIn = (game, vocabulary) => finish(hintFor(viewOf(game), vocabulary));
export const hints = (vocabulary) => (game) => hintIn(game, vocabulary).entry;
export const computer =
  (vocabulary, level, seed = 'seed') =>
  (game) =>
    finish(computerEntry(viewOf(game), vocabulary, level, seed));

/** Lets one player take every turn of a round. */
export function playRound(start, player) {
  let game = start;
  for (let entries = 0; !game.round.outcome; entries++) {
    if (entries > 2_000) throw new Error('The round does not end');
    game = after(game, player(game));
  }
  return game;
}

export const entriesOf = (game) => game.round.moves.map((move) => move.text);

export function madeUpWords(count, length, letters = 'EEEAAIOURRTTNSLCDPMHGBFYWK') {
  const random = seededRandom(`${count} ${length}`);
  const letter = () => letters[Math.floor(random() * letters.length)];
  return Array.from({ length: count }, () => Array.from({ length }, letter).join(''));
}

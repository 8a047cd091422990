import type { Result, WordResult } from '../engine/result.ts';
import type { Origin, Series } from '../progress/origin.ts';
import { plural } from './phrasing.ts';
import { isSuccess } from './play.ts';

export function revealText(word: string): string {
  return `The word was ${word}`;
}

export function outcomeText({ outcome, lastGuess, guessLimit }: WordResult): string {
  if (outcome === 'found') return `You WIN on guess ${lastGuess} of ${guessLimit}!`;
  if (outcome === 'out-of-guesses') return 'Out of guesses. Better luck next time!';
  return outcome === 'given-up' ? 'You gave this word up.' : 'The game was ended early.';
}

export function winnerText({ players, winner }: Result): string {
  return winner === undefined ? 'The game is a draw' : `${players[winner]} WINS!`;
}

export function tallyText({ words }: Result): string {
  const played = words.filter(({ outcome }) => outcome !== undefined);
  return `You found ${played.filter(({ outcome }) => outcome === 'found').length} of ${played.length} words`;
}

export function headlineOf(result: Result): string {
  if (result.mode === 'duel') return winnerText(result);
  const [word, another] = result.words;
  if (word && !another) return outcomeText(word);
  return result.endedEarly ? `Ended early. ${tallyText(result)}` : tallyText(result);
}

/** A whole game in one line. */
export function resultLine(result: Result, title: string): string {
  const { mode, players, scores, words, endedEarly } = result;
  if (mode === 'duel') {
    const score = players.map((name, player) => `${name} ${scores[player]}`).join(', ');
    return `${title}${endedEarly ? ', ended early' : ''}: ${score}. ${winnerText(result)}`;
  }
  const [word, another] = words;
  return `${title}: ${word && !another ? `${revealText(word.word)}. ` : ''}${headlineOf(result)}`;
}

/** A daily result to pass on. It shows hits and misses, but no letter and no place in the word. */
export function shareLines({ words: [word] }: Result, { date }: Origin): string[] {
  if (!date || !word) return [];
  const loss = word.outcome ? 'Not found' : 'Ended early';
  const score = word.outcome === 'found' ? `Won on guess ${word.lastGuess} of ${word.guessLimit}` : loss;
  const marks = word.moves.map((move) => (isSuccess(move) ? '●' : '○')).join(' ');
  return [`wordguess-tui daily ${date}`, `${score}${word.helped ? ', with hints' : ''}`, marks].filter(
    Boolean,
  );
}

/** Wins in the order of the seats. */
export function seriesText({ wins, draws }: Series): string {
  return `Series ${wins.join('–')}${draws > 0 ? `, ${plural(draws, 'draw')}` : ''}`;
}

import type { Result, WordResult } from '../engine/result.ts';
import type { Board } from '../match/snapshot.ts';
import type { Series } from '../progress/origin.ts';
import type { SharedMessages } from './catalog.ts';
import { displayName } from './names.ts';
import { isSuccess } from './play.ts';

export function outcomeText(word: WordResult, { results }: SharedMessages): string {
  if (word.outcome === 'found') return results.found(word.lastGuess, word.guessLimit);
  if (word.outcome === 'out-of-guesses') return results.outOfGuesses;
  return word.outcome === 'given-up' ? results.givenUp : results.gameEndedEarly;
}

export function winnerText({ players, winner }: Result, messages: SharedMessages): string {
  const { results } = messages;
  return winner === undefined ? results.draw : results.winner(displayName(players[winner], messages));
}

export function tallyText({ words }: Result, messages: SharedMessages): string {
  const played = words.filter(({ outcome }) => outcome !== undefined);
  return messages.results.tally(played.filter(({ outcome }) => outcome === 'found').length, played.length);
}

export function headlineOf(result: Result, messages: SharedMessages): string {
  if (result.mode === 'duel') return winnerText(result, messages);
  const [word, another] = result.words;
  if (word && !another) return outcomeText(word, messages);
  const tally = tallyText(result, messages);
  return result.endedEarly ? `${messages.results.endedEarly} ${tally}` : tally;
}

/** Tells a whole game in one line. */
export function resultLine(result: Result, title: string, messages: SharedMessages): string {
  const { mode, players, scores, words, endedEarly } = result;
  const headline = headlineOf(result, messages);
  if (mode === 'duel') {
    const score = players.map((name, seat) => `${displayName(name, messages)} ${scores[seat]}`).join(', ');
    return `${endedEarly ? messages.results.titleEndedEarly(title) : title}: ${score}. ${headline}`;
  }
  const [word, another] = words;
  return `${title}: ${word && !another ? `${messages.results.reveal(word.word)}. ` : ''}${headline}`;
}

/** A daily result can be passed on, since it shows hits and misses but no letter and no place in the word. */
export function shareLines({ result, dailyDate, view }: Board, messages: SharedMessages): string[] {
  const word = result?.words[0];
  if (!dailyDate || !word) return [];
  const { share } = messages.results;
  const loss = word.outcome ? share.lost : share.endedEarly;
  const score = word.outcome === 'found' ? share.won(word.lastGuess, word.guessLimit) : loss;
  const marks = word.moves.map((move) => (isSuccess(move) ? '●' : '○')).join(' ');
  const title = `wordguess-tui daily ${dailyDate}${view.language ? ` (${view.language})` : ''}`;
  const lines = [title, word.helped ? share.withHints(score) : score, marks];
  return lines.filter(Boolean);
}

export function seriesText({ wins, draws }: Series, messages: SharedMessages): string {
  return messages.results.series(wins, draws);
}

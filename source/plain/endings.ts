import type { Game } from '../engine/game.ts';
import { resultOf, type WordResult } from '../engine/result.ts';
import { isSpelling } from '../engine/rules.ts';
import { compareSpellings } from '../engine/spelling.ts';
import { type View, viewOf } from '../engine/view.ts';
import type { Plan } from '../match/plan.ts';
import { outcomeWord } from '../messages/play.ts';
import { outcomeText, revealText, tallyText, winnerText } from '../messages/results.ts';
import { figuresText, oddsText, parText, remarkOn, UNKNOWN_WORD, wordsLeftText } from '../messages/review.ts';
import {
  accentText,
  attemptOf,
  COMES_BACK,
  firstTries,
  sittingText,
  spellingOutcomeText,
} from '../messages/spelling.ts';
import type { Review } from '../solver/review.ts';
import { PRINTED, SPOKEN, type Voice } from './voices.ts';

/** A game of one word has no rounds to number or to count. */
export function hasRounds({ game: { setup }, origin }: Plan): boolean {
  return (
    setup.mode === 'duel' || setup.entries.length > 1 || origin.rounds !== undefined || isSpelling(setup)
  );
}

export function wordEndingLines(game: Game, isSpoken: boolean): string[] {
  const word = resultOf(game).words.at(-1);
  if (!word) return [];
  if (isSpelling(game.setup)) return speltLines(word, game.setup.language, isSpoken ? SPOKEN : PRINTED);
  if (game.setup.mode === 'solo') return [revealText(word.word), outcomeText(word)];
  // A duel's last board shows a word that was found, but read letter by letter it is hard to catch.
  return isSpoken || word.outcome !== 'found' ? [revealText(word.word)] : [];
}

function speltLines(result: WordResult, language: string | undefined, voice: Voice): string[] {
  const { word, written, attempt, outcome } = result;
  const columns = attempt === undefined ? [] : compareSpellings(attempt, written, language);
  const accents = accentText(columns);
  const notes = accents ? [accents] : [];
  if (outcome === 'found') return [`${spellingOutcomeText(result)} The word is ${written}`, ...notes];
  const right = [word, word.toLowerCase()].includes(written) ? [] : [`It is written ${written}`];
  return [
    ...(voice === SPOKEN && outcome === 'misspelt' ? ['Not quite.'] : []),
    revealText(word),
    ...(columns.length > 0 ? voice.spellings(columns) : right),
    ...notes,
    ...(outcome ? [COMES_BACK] : []),
  ];
}

export function gameEndingLines(game: Game, plan: Plan, voice: Voice): string[] {
  const result = resultOf(game);
  if (result.mode === 'duel')
    return ['THE FINAL SCORE IS:', ...voice.scores(viewOf(game)), winnerText(result)];
  if (isSpelling(game.setup)) {
    const hard = firstTries(result).flatMap((word) => (attemptOf(word) === 'right' ? [] : word.written));
    return ['', sittingText(result), ...(hard.length > 0 ? [`To look at again: ${hard.join(', ')}`] : [])];
  }
  return [
    ...(hasRounds(plan) ? ['', tallyText(result)] : []),
    ...(plan.origin.date ? ['', ...voice.share(result, plan.origin)] : []),
  ];
}

/** Sentences rather than bars, since a screen reader may be reading them out. */
export function reviewLines(view: View, review: Review): string[] {
  if (!review.known) return [`Review: ${UNKNOWN_WORD}`];
  const lines = review.guesses.map((guess, index) => {
    const who = view.mode === 'duel' ? `${view.players[guess.move.player]}, ` : '';
    const move = `${who}${guess.move.text}, ${outcomeWord(guess.move)}`;
    const left = wordsLeftText(guess);
    return `${index + 1}. ${move}: ${oddsText(guess)}. ${remarkOn(guess, review.whose)}.${left ? ` ${left}.` : ''}`;
  });
  const par = review.par === undefined ? [] : [parText(review.par, view)];
  const figures = review.figures.map((figure) => `${figuresText(figure, view)}.`);
  return ['Review:', ...lines, ...par, ...figures];
}

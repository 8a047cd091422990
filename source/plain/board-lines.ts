import type { View } from '../engine/view.ts';
import type { Board } from '../match/snapshot.ts';
import { CANNOT_WIN, clueOf, hintText } from '../messages/board.ts';
import { guessCountText, LETTER_PROMPT, outcomeWord, turnText } from '../messages/play.ts';
import { outcomeText, revealText, shareLines, tallyText, winnerText } from '../messages/results.ts';
import { figuresText, oddsText, parText, remarkOn, UNKNOWN_WORD, wordsLeftText } from '../messages/review.ts';
import type { Review } from '../solver/review.ts';
import { SPOKEN, type Voice } from './voices.ts';

/** How a game is told. One of a single word has no rounds to number, unless they were asked for. */
export type Telling = { readonly voice: Voice; readonly isHosted: boolean; readonly showsRounds?: boolean };

/** Stands among the lines where the review of the word belongs. */
export const REVIEW = Symbol('review');
export type Line = string | typeof REVIEW;

export function letterPrompt(view: View): string {
  return view.mode === 'duel' ? LETTER_PROMPT : `${guessCountText(view)}. ${LETTER_PROMPT}`;
}

/** What has happened on a board since `before`. `hasActed` tells a new action from the last one seen again. */
export function boardLines(
  before: Board | undefined,
  board: Board,
  hasActed: boolean,
  telling: Telling,
): Line[] {
  const { view, hint, result } = board;
  const last = before?.view.roundNumber === view.roundNumber ? before : undefined;
  return [
    ...(before || !telling.isHosted ? [] : [playersLine(board), '']),
    ...(last ? [] : openingLines(view, telling)),
    ...(last && hasActed ? actionLines(last.view, board, telling) : []),
    ...(hint && (hasActed || !last?.hint) ? [hintText(hint)] : []),
    ...(isInPlay(view) || (last && !isInPlay(last.view)) ? [] : wordEndingLines(board, telling)),
    ...(result && !before?.result ? gameEndingLines(board, telling) : []),
  ];
}

export function moveLines(before: View, view: View, voice: Voice): string[] {
  const { event } = view;
  if (event?.type === 'asked-again') {
    const isWorthSaying = voice === SPOKEN || ['lone-vowel', 'wrong-length'].includes(event.move.verdict);
    return isWorthSaying && event.move.typed ? voice.move(event.move, view) : [];
  }
  if (event?.type !== 'move') return [];
  const isLost =
    voice === SPOKEN && before.canWin && !view.canWin && isInPlay(view) && view.guessesUsed < view.guessLimit;
  return [
    ...voice.move(event.move, view),
    ...voice.word(view),
    ...turnLines(view, voice),
    ...(isLost ? [`${CANNOT_WIN} Type /give-up to give this word up.`] : []),
  ];
}

/** Sentences rather than bars, since a screen reader may be reading them out. */
export function reviewLines(view: View, review: Review): string[] {
  const spaced = (lines: string[]): string[] => (view.mode === 'solo' ? ['', ...lines] : [...lines, '']);
  if (!review.known) return spaced([`Review: ${UNKNOWN_WORD}`]);
  const lines = review.guesses.map((guess, index) => {
    const who = view.mode === 'duel' ? `${view.players[guess.move.player]}, ` : '';
    const move = `${who}${guess.move.text || 'a word'}, ${outcomeWord(guess.move)}`;
    const left = wordsLeftText(guess);
    return `${index + 1}. ${move}: ${oddsText(guess)}. ${remarkOn(guess, review.whose)}.${left ? ` ${left}.` : ''}`;
  });
  const par = review.par === undefined ? [] : [parText(review.par, view)];
  const figures = review.figures.map((figure) => `${figuresText(figure, view)}.`);
  return spaced(['Review:', ...lines, ...par, ...figures]);
}

function isInPlay({ ending, isOver }: View): boolean {
  return !ending && !isOver;
}

function hasRounds({ mode, roundCount }: View, { showsRounds }: Telling): boolean {
  return mode === 'duel' || roundCount > 1 || !!showsRounds;
}

function playersLine({ view: { players }, seats }: Board): string {
  const own = seats.map((seat) => players[seat]).join(' and ');
  return `Players: ${players.join(', ')}. ${own ? `You play as ${own}.` : 'You are watching.'} Type /help for the commands.`;
}

function openingLines(view: View, telling: Telling): string[] {
  const { voice } = telling;
  const round = `Round: ${view.roundNumber}${voice === SPOKEN ? ` of ${view.roundCount}` : ''}`;
  return [
    ...(hasRounds(view, telling) ? [`${view.mode === 'solo' ? '\n' : ''}${round}`] : []),
    // A resumed game's earlier lines are not on the screen, and a repeat would cost the player.
    ...(view.guessed.length > 0 ? [`Guessed so far: ${view.guessed.join(' ')}`] : []),
    ...voice.word(view),
    ...(isInPlay(view) && view.clue ? [voice.clue(clueOf(view) ?? ''), ''] : []),
    ...turnLines(view, voice),
  ];
}

function turnLines(view: View, voice: Voice): string[] {
  return view.mode === 'duel' && isInPlay(view) ? voice.turn(view) : [];
}

function actionLines(before: View, board: Board, telling: Telling): string[] {
  const { view } = board;
  const { event, players } = view;
  const clue = clueOf(view);
  const { voice } = telling;
  if (event?.type === 'clue' && clue) return [voice.clue(clue)];
  if (event?.type === 'passed')
    return [`${turnText(players[event.player] ?? '')} was passed.`, ...voice.turn(view)];
  if (!event && view.turn !== before.turn) return turnLines(view, voice);
  return [...introduction(before, board, telling), ...moveLines(before, view, voice)];
}

/** Says what was done, where it was not typed at this screen. */
function introduction(before: View, { view, seats }: Board, { voice, isHosted }: Telling): string[] {
  const { event, players, language } = view;
  if (event?.type !== 'move' || seats.includes(event.move.player)) return [];
  const { player, text, typed } = event.move;
  if (isHosted || voice === SPOKEN) return [`${players[player]} guesses ${text || 'the whole word'}.`];
  return [letterPrompt(before) + typed.toLocaleLowerCase(language ?? 'en')];
}

function wordEndingLines({ view, finished, result }: Board, { voice }: Telling): Line[] {
  const word = finished ?? result?.words.at(-1);
  const review: Line[] = finished ? [REVIEW] : [];
  if (!word) return [];
  if (view.mode === 'solo') return [revealText(word.word), outcomeText(word), ...review];
  // A duel's last board shows a word that was found, but read letter by letter it is hard to catch.
  return voice === SPOKEN || word.outcome !== 'found' ? [revealText(word.word), ...review] : review;
}

function gameEndingLines(board: Board, telling: Telling): string[] {
  const { view, result } = board;
  const share = shareLines(board);
  if (!result) return [];
  if (result.mode === 'duel')
    return ['THE FINAL SCORE IS:', ...telling.voice.scores(view), winnerText(result)];
  return [
    ...(hasRounds(view, telling) ? ['', tallyText(result)] : []),
    ...(share.length > 0 ? ['', ...telling.voice.share(share)] : []),
  ];
}

import type { View } from '../engine/view.ts';
import type { Board } from '../match/snapshot.ts';
import { clueOf, hintText } from '../messages/board.ts';
import type { Messages } from '../messages/catalog.ts';
import { outcomeWord } from '../messages/play.ts';
import { outcomeText, shareLines, tallyText, winnerText } from '../messages/results.ts';
import { figuresText, oddsText, parText, remarksOn } from '../messages/review.ts';
import type { GuessReview, Review } from '../solver/review.ts';
import { nameAt, type Style, sentences } from './style.ts';

/** This is who reads the lines. A game of one word has no rounds to number, unless they were asked for. */
export type LineViewer = {
  readonly style: Style;
  readonly isHosted: boolean;
  readonly showsRounds?: boolean;
  /** The host knows what this viewer has typed before they press Enter. */
  readonly seesTyping?: boolean;
};

/** A review takes time, so this holds its place among the lines. */
export const REVIEW = Symbol('review');
export type Line = string | typeof REVIEW;

export function letterPrompt(view: View, { board, plain }: Messages): string {
  return view.mode === 'duel'
    ? board.letterPrompt
    : plain.game.guessPrompt(view.guessesUsed + 1, view.guessLimit);
}

/** Tells what has happened on a board since `before`. Without `hasActed`, its last action has been told already. */
export function boardLines(
  before: Board | undefined,
  board: Board,
  hasActed: boolean,
  viewer: LineViewer,
): Line[] {
  const { view, hint, result } = board;
  const { messages } = viewer.style;
  const sameWord = before?.view.roundNumber === view.roundNumber ? before : undefined;
  const hasWordEnded = !isInPlay(view) && (!sameWord || isInPlay(sameWord.view));
  const lines: Line[] = [];
  if (!before && viewer.isHosted) lines.push(playersLine(board, messages), '');
  if (!sameWord) lines.push(...openingLines(view, viewer));
  if (sameWord && hasActed) lines.push(...actionLines(sameWord.view, board, viewer));
  if (hint && (hasActed || !sameWord?.hint)) lines.push(hintText(hint, messages));
  if (hasWordEnded) lines.push(...wordEndingLines(board, viewer.style));
  if (result && !before?.result) lines.push(...gameEndingLines(board, viewer));
  return lines;
}

export function moveLines(before: View, view: View, style: Style): string[] {
  const { event } = view;
  if (event?.type === 'asked-again') {
    const isWorthSaying = style.isSpoken || ['lone-vowel', 'wrong-length'].includes(event.move.verdict);
    return isWorthSaying && event.move.typed ? style.move(event.move, view) : [];
  }
  if (event?.type !== 'move') return [];
  const { board, plain } = style.messages;
  const isNowLost = before.canWin && !view.canWin && isInPlay(view) && view.guessesUsed < view.guessLimit;
  return [
    ...style.move(event.move, view),
    ...style.word(view),
    ...turnLines(view, style),
    ...(style.isSpoken && isNowLost ? [sentences(board.cannotWin, plain.game.giveUpAdvice)] : []),
  ];
}

/** A review is in sentences and has no bars, since a screen reader may be reading it out. */
export function reviewLines(view: View, review: Review, messages: Messages): string[] {
  const { heading, aWord } = messages.plain.review;
  const spaced = (lines: string[]): string[] => (view.mode === 'solo' ? ['', ...lines] : [...lines, '']);
  if (!review.known) return spaced([sentences(heading, messages.review.unknownWord)]);
  const all = remarksOn(review.guesses, review.whose, messages);
  const guessLine = (guess: GuessReview, index: number): string => {
    const { move } = guess;
    const who = view.mode === 'duel' ? [nameAt(view, move.player, messages)] : [];
    const label = [...who, move.text || aWord, outcomeWord(move, messages)].join(', ');
    const remarks = [oddsText(guess, messages), all[index]?.remark, all[index]?.wordsLeft];
    return `${index + 1}. ${messages.plain.choosing.labelled(label, remarks.filter(Boolean).join('. '))}.`;
  };
  const par = review.par === undefined ? [] : [parText(review.par, view, messages)];
  const figures = review.figures.map((figure) => `${figuresText(figure, view, messages)}.`);
  return spaced([heading, ...review.guesses.map(guessLine), ...par, ...figures]);
}

function isInPlay({ ending, isOver }: View): boolean {
  return !ending && !isOver;
}

function hasRounds({ mode, roundCount }: View, { showsRounds }: LineViewer): boolean {
  return mode === 'duel' || roundCount > 1 || !!showsRounds;
}

function playersLine({ view, seats }: Board, messages: Messages): string {
  const { playingAs, watching } = messages.plain.game;
  const players = view.players.map((_, seat) => nameAt(view, seat, messages));
  const own = players.filter((_, seat) => seats.includes(seat));
  return own.length > 0 ? playingAs(players, own) : watching(players);
}

function openingLines(view: View, viewer: LineViewer): string[] {
  const { style } = viewer;
  const clue = clueOf(view, style.messages);
  const round = [...(view.mode === 'solo' ? [''] : []), style.round(view.roundNumber, view.roundCount)];
  return [
    ...(hasRounds(view, viewer) ? round : []),
    // A resumed game's earlier lines are not on the screen, and a repeat would cost the player.
    ...(view.guessed.length > 0 ? [style.messages.plain.game.guessedSoFar(view.guessed)] : []),
    ...style.word(view),
    ...(isInPlay(view) && clue ? [style.clue(clue), ''] : []),
    ...turnLines(view, style),
  ];
}

function turnLines(view: View, style: Style): string[] {
  return view.mode === 'duel' && isInPlay(view) ? style.turn(view) : [];
}

function actionLines(before: View, board: Board, viewer: LineViewer): string[] {
  const { view } = board;
  const { event } = view;
  const { style } = viewer;
  const { messages } = style;
  const clue = clueOf(view, messages);
  if (event?.type === 'clue' && clue) return [style.clue(clue)];
  if (event?.type === 'passed')
    return [`${messages.board.turnPassed(nameAt(view, event.player, messages))}.`, ...style.turn(view)];
  if (!event && view.turn !== before.turn) return turnLines(view, style);
  return [...othersGuess(before, board, viewer), ...moveLines(before, view, style)];
}

/** Says what was guessed, where it was not typed at this screen. */
function othersGuess(before: View, { view, seats }: Board, { style, isHosted }: LineViewer): string[] {
  const { event, language } = view;
  if (event?.type !== 'move' || seats.includes(event.move.player)) return [];
  const { player, text, typed } = event.move;
  const { messages } = style;
  // The computer's guess looks as if it had been typed at the prompt.
  if (!isHosted && !style.isSpoken)
    return [letterPrompt(before, messages) + typed.toLocaleLowerCase(language ?? 'en')];
  const name = nameAt(view, player, messages);
  return [text ? messages.plain.game.guessesLetter(name, text) : messages.plain.game.guessesWord(name)];
}

function wordEndingLines({ view, finished, result }: Board, { messages, isSpoken }: Style): Line[] {
  const word = finished ?? result?.words.at(-1);
  if (!word) return [];
  const reveal = messages.results.reveal(word.word);
  const review: Line[] = finished ? [REVIEW] : [];
  if (view.mode === 'solo') return [reveal, outcomeText(word, messages), ...review];
  // A duel's last board shows a word that was found, but read letter by letter it is hard to catch.
  return isSpoken || word.outcome !== 'found' ? [reveal, ...review] : review;
}

function gameEndingLines(board: Board, viewer: LineViewer): string[] {
  const { view, result } = board;
  const { style } = viewer;
  const { messages } = style;
  if (!result) return [];
  if (result.mode === 'duel')
    return [messages.plain.game.finalScore, ...style.scores(view), winnerText(result, messages)];
  const share = shareLines(board, messages);
  return [
    ...(hasRounds(view, viewer) ? ['', tallyText(result, messages)] : []),
    ...(share.length > 0 ? ['', ...style.share(share)] : []),
  ];
}

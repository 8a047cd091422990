import type { Correction, ExamAction } from '../engine/exam.ts';
import { REMOVED } from '../engine/game.ts';
import { isLetter } from '../engine/judge.ts';
import { spellingKey } from '../engine/papers.ts';
import { discardedSeats, isContest, isGame } from '../engine/played.ts';
import { ERASED } from '../progress/players.ts';
import {
  headerText,
  type Moment,
  momentsTo,
  type ParsedGame,
  START,
  type Step,
  stepText,
} from './game-format.ts';

type Erasure = {
  readonly gone: readonly number[];
  readonly keepsMoves: boolean;
  nameOf(seat: number): string;
  /** The pupils who stay wrote these spellings. */
  readonly written: ReadonlySet<string>;
};

/** Release 1.1 marked a seat as erased, but left its name in the file. */
export function namesErasedSeat({ game, origin: { erased = [] } }: ParsedGame): boolean {
  return erased.some((seat) => ![ERASED, REMOVED, undefined].includes(game.setup.players[seat]));
}

/**
 * Writes a game again with the same results. An erased seat loses its name, its clues and all that it typed but
 * letters. With `keepsMoves`, a paper that was moved to another pupil keeps both names, so that it can be moved back.
 */
export function unnamedText(parsed: ParsedGame, keepsMoves = false): string {
  const { game, origin } = parsed;
  const { erased = [] } = origin;
  const moments = momentsTo(parsed);
  // Each seat goes by its last name, so that a name from before a renaming or a removal goes too.
  const nameOf = (seat: number): string =>
    erased.includes(seat) ? ERASED : (game.setup.players[seat] ?? '');
  const { setup } = (moments[0] ?? parsed).game;
  const header = headerText({ ...setup, players: setup.players.map((_, seat) => nameOf(seat)) }, origin);
  const gone = [...erased, ...discardedSeats(game)];
  const actions = moments.flatMap(({ step }) => step?.action ?? []);
  const written = new Set(
    actions.flatMap((one) => (one.type === 'write' && !gone.includes(one.seat) ? spellingKey(one.text) : [])),
  );
  const steps = moments.flatMap((moment) => unnamedStep(moment, { gone, keepsMoves, nameOf, written }) ?? []);
  // Steps from two windows may have been joined into one line of play.
  return (
    header + steps.map((step, place) => stepText({ ...step, after: steps[place - 1]?.id ?? START })).join('')
  );
}

function unnamedStep({ step, before }: Moment, erasure: Erasure): Step | undefined {
  if (!step || !before) return undefined;
  const { gone, nameOf } = erasure;
  const { action } = step;
  const { game } = before;
  if (action.type === 'join')
    return { ...step, action: { ...action, name: nameOf(game.setup.players.length) } };
  if (action.type === 'rename') return { ...step, action: { ...action, name: nameOf(action.seat) } };
  if (action.type === 'set' && isContest(game) && gone.includes(game.round.setter ?? -1))
    return { ...step, action: { ...action, entry: { ...action.entry, clue: undefined } } };
  if (action.type === 'write' || 'correction' in action)
    return { ...step, action: unnamedOnPaper(action, erasure) };
  const [seat, own] =
    action.type === 'move' ? [action.seat, action.action] : [isGame(game) ? game.turn : -1, action];
  if (own.type !== 'guess' || !own.ruling || !gone.includes(seat) || isLetter(own.ruling)) return step;
  const blank = { ...own, text: '…', ruling: { ...own.ruling, text: '…' } };
  return { ...step, action: action.type === 'move' ? { ...action, action: blank } : blank };
}

function unnamedOnPaper(action: ExamAction, erasure: Erasure): ExamAction {
  if ('correction' in action) return { ...action, correction: unnamedCorrection(action.correction, erasure) };
  const isTheirs = action.type === 'write' && erasure.gone.includes(action.seat);
  return isTheirs ? { ...action, text: action.text && '…' } : action;
}

function unnamedCorrection(
  correction: Correction,
  { gone, keepsMoves, nameOf, written }: Erasure,
): Correction {
  if (correction.type === 'move' && (!keepsMoves || gone.includes(correction.seat)))
    return { ...correction, from: nameOf(correction.seat), to: nameOf(correction.seat) };
  const isTheirs = correction.type === 'accept' && !written.has(spellingKey(correction.text));
  return isTheirs ? { ...correction, text: '…' } : correction;
}

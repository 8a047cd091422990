import { REMOVED } from '../engine/game.ts';
import { isLetter } from '../engine/judge.ts';
import { isContest } from '../engine/played.ts';
import { ERASED } from '../progress/players.ts';
import { headerText, type Moment, momentsTo, type ParsedGame, type Step, stepText } from './game-format.ts';

/** Release 1.1 marked a seat as erased, but left its name in the file. */
export function namesErasedSeat({ game, origin: { erased = [] } }: ParsedGame): boolean {
  return erased.some((seat) => ![ERASED, REMOVED, undefined].includes(game.setup.players[seat]));
}

/** Writes a game again with the same results. An erased seat loses its name, and all that it typed but letters. */
export function unnamedText(parsed: ParsedGame): string {
  const { game, origin } = parsed;
  const { erased = [] } = origin;
  const moments = momentsTo(parsed);
  // Each seat goes by its last name, so that a name from before a renaming or a removal goes too.
  const nameOf = (seat: number): string =>
    erased.includes(seat) ? ERASED : (game.setup.players[seat] ?? '');
  const { setup } = (moments[0] ?? parsed).game;
  const header = headerText({ ...setup, players: setup.players.map((_, seat) => nameOf(seat)) }, origin);
  const steps = moments.flatMap((moment) => unnamedStep(moment, [...erased, ...game.removed], nameOf) ?? []);
  return header + steps.map(stepText).join('');
}

function unnamedStep(
  { step, before }: Moment,
  gone: readonly number[],
  nameOf: (seat: number) => string,
): Step | undefined {
  if (!step || !before) return undefined;
  const { action } = step;
  const { game } = before;
  if (action.type === 'join')
    return { ...step, action: { ...action, name: nameOf(game.setup.players.length) } };
  if (action.type === 'rename') return { ...step, action: { ...action, name: nameOf(action.seat) } };
  const [seat, own] =
    action.type === 'move' ? [action.seat, action.action] : [isContest(game) ? -1 : game.turn, action];
  if (own.type !== 'guess' || !own.ruling || !gone.includes(seat) || isLetter(own.ruling)) return step;
  const blank = { ...own, text: '…', ruling: { ...own.ruling, text: '…' } };
  return { ...step, action: action.type === 'move' ? { ...action, action: blank } : blank };
}

import type { Action, Game } from '../engine/game.ts';
import { resultOf } from '../engine/result.ts';
import { type View, viewOf } from '../engine/view.ts';
import { needsWelcome, openSession, type Session } from '../match/match.ts';
import type { Plan } from '../match/plan.ts';
import { clueText, hintText, isSuccess, START_PROMPT, verdictText, welcomeLines } from '../messages/play.ts';
import { outcomeText, revealText, shareLines, tallyText, winnerText } from '../messages/results.ts';
import type { Machine } from '../storage/machine.ts';
import { maskLines, promptOf, scoreLines, statusLines } from './board.ts';
import { ask } from './input.ts';
import { print, printError } from './output.ts';
import { reviewLines } from './review.ts';

export async function playGame(machine: Machine, plan: Plan): Promise<void> {
  const { origin } = plan;
  const { mode, rules, entries } = plan.game.setup;
  const isSeries = mode === 'duel' || entries.length > 1 || origin.rounds !== undefined;
  for (const note of plan.notes) printError(note);
  if (needsWelcome(plan)) {
    print(...welcomeLines(rules, origin), ...(origin.hints ? ['Type ? for a hint.'] : []), '');
    await ask(START_PROMPT);
  }

  const session = openSession(machine, plan);
  const sayItIsSaved = (): void => printError('\nTo go on with this game, run: wordguess-tui resume');
  if (machine.records) process.once('exit', sayItIsSaved);
  let game = plan.game;
  for (;;) {
    const { roundNumber } = viewOf(game);
    if (isSeries) print(`${mode === 'solo' ? '\n' : ''}Round: ${roundNumber}`);
    if (plan.saved && game === plan.game) printRecap(viewOf(game));
    game = await playRound(session, game);
    await printEnding(session, game);
    if (viewOf(game).isOver) break;
    game = session.apply({ type: 'next' });
  }

  process.off('exit', sayItIsSaved);
  const result = resultOf(game);
  if (mode === 'duel') print('THE FINAL SCORE IS:', ...scoreLines(viewOf(game)), winnerText(result));
  else if (isSeries) print('', tallyText(result));
  if (origin.date) print('', ...shareLines(result, origin));
}

async function playRound(session: Session, start: Game): Promise<Game> {
  let game = start;
  let view = viewOf(game);
  const isInPlay = (): boolean => !view.ending && !view.isOver;
  print(...maskLines(view));
  if (isInPlay()) printAll([...(view.clue ? [clueText(view.clue), ''] : []), ...statusLines(view)]);

  while (isInPlay()) {
    const next = session.apply(await nextAction(session, view));
    if (next === game) continue;
    game = next;
    view = viewOf(game);
    const { event } = view;
    if (event?.type === 'clue' && view.clue) print(clueText(view.clue));
    if (event?.type === 'hint') print(hintText(await (await session.adviser()).hint(view)));
    if (event?.type !== 'move') continue;
    const verdict = isSuccess(event.move) ? [] : [verdictText(event.move)];
    print(...verdict, ...maskLines(view), ...(isInPlay() ? statusLines(view) : []));
  }
  return game;
}

async function nextAction(session: Session, view: View): Promise<Action> {
  const level = session.computerToPlay(view);
  if (level) {
    const text = await (await session.adviser()).computerEntry(view, level);
    print(promptOf(view) + text.toLocaleLowerCase(view.language ?? 'en'));
    return { type: 'guess', text };
  }
  const text = await ask(promptOf(view));
  return text === '?' && session.plan.origin.hints ? { type: 'hint' } : { type: 'guess', text };
}

async function printEnding(session: Session, game: Game): Promise<void> {
  const view = viewOf(game);
  const word = view.mode === 'solo' ? resultOf(game).words.at(-1) : undefined;
  if (word) print(revealText(word.word), outcomeText(word));
  if (!session.plan.origin.review || !view.ending) return;
  const lines = reviewLines(view, await (await session.adviser()).review(view));
  print(...(word ? ['', ...lines] : [...lines, '']));
}

/** A resumed game's earlier lines are not on the screen, and a repeat would cost the player. */
function printRecap({ guessed }: View): void {
  if (guessed.length > 0) print(`Guessed so far: ${guessed.join(' ')}`);
}

function printAll(lines: readonly string[]): void {
  if (lines.length > 0) print(...lines);
}

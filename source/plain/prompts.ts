import { type Board, isFinished, offerOf, type Snapshot } from '../match/snapshot.ts';
import type { Messages } from '../messages/catalog.ts';
import { waitingText } from '../messages/room.ts';
import { LEVELS } from '../solver/levels.ts';
import { letterPrompt } from './board-lines.ts';
import { nameAt, sentences } from './style.ts';

/** Gives nothing while this viewer has nothing to answer. */
export function promptFor(snapshot: Snapshot, messages: Messages): string | undefined {
  const { screen } = snapshot;
  const { room, race } = messages.plain;
  if (screen.type === 'name') return messages.room.namePrompt;
  if (screen.type === 'key') return screen.isAway ? room.keyOrAskPrompt : room.keyOrNamePrompt;
  if (offerOf(snapshot, 'set-word')) return race.wordPrompt;
  return offerOf(snapshot, 'guess') && guessPrompt(snapshot, messages);
}

/** A pupil who has entered their answer need type no more, though they may. */
export function hasAnswered({ screen, room }: Snapshot): boolean {
  return !!room && screen.type === 'spelling' && !!screen.sheet?.answers[screen.wordNumber - 1]?.isEntered;
}

function guessPrompt(snapshot: Snapshot, messages: Messages): string | undefined {
  const { screen } = snapshot;
  const { testPrompt, practicePrompt } = messages.spelling;
  if (hasAnswered(snapshot)) return messages.plain.paper.changePrompt;
  if (screen.type === 'spelling') return screen.isTest ? testPrompt : practicePrompt;
  if (screen.type === 'race') return screen.own && letterPrompt(screen.own, messages);
  if (screen.type !== 'board') return undefined;
  const isHintComing = screen.view.event?.type === 'hint' && !screen.hint;
  return isHintComing ? undefined : letterPrompt(screen.view, messages);
}

export function waitLine(snapshot: Snapshot, messages: Messages): string | undefined {
  const waiting = waitingText(snapshot, messages);
  return waiting && `${waiting}.`;
}

export function levelChoices({ game }: Messages): string {
  return LEVELS.map((level) => game.levels[level]).join('|');
}

/** Says what can be typed while there is no prompt. */
export function adviceFor(snapshot: Snapshot, messages: Messages): string {
  const { screen, room } = snapshot;
  const { advice } = messages.plain;
  if (room && !room.you && screen.type === 'lobby')
    return offerOf(snapshot, 'computer') ? advice.startOrComputer(levelChoices(messages)) : advice.start;
  if (isFinished(screen)) return adviceAtTheEnd(snapshot, messages);
  if (screen.type === 'board') return adviceOutOfTurn(screen, messages);
  const wait = waitLine(snapshot, messages) ?? advice.nothingToAnswer;
  return sentences(wait, screen.type === 'knocking' ? advice.anotherName : advice.help);
}

function adviceAtTheEnd(snapshot: Snapshot, { plain: { advice } }: Messages): string {
  const { room } = snapshot;
  const hasWinner = room?.game === 'duel' || room?.game === 'race';
  if (room && !room.you) return hasWinner ? advice.rematch : advice.sameAgain;
  if (offerOf(snapshot, 'again')) return advice.morePractice;
  return hasWinner ? advice.awaitRematch : advice.awaitGame;
}

function adviceOutOfTurn({ seats, view }: Board, messages: Messages): string {
  const { advice } = messages.plain;
  if (seats.length === 0) return advice.watching;
  return view.ending ? advice.wordFinished : advice.notYourTurn(nameAt(view, view.turn, messages));
}

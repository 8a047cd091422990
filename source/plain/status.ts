import type { View } from '../engine/view.ts';
import type { Snapshot } from '../match/snapshot.ts';
import { clueOf, wordNumberText } from '../messages/board.ts';
import type { Messages } from '../messages/catalog.ts';
import { guessCountText } from '../messages/play.ts';
import { answerLines, hardestText, pupilText, testWordLines } from './class-lines.ts';
import { soFarLines } from './paper-lines.ts';
import { waitLine } from './prompts.ts';
import { raceWordLines, standingLines, triedLines } from './race-lines.ts';
import { awayLines, rollText } from './room-lines.ts';
import { questionLines } from './spelling-lines.ts';
import type { Style } from './style.ts';

// These answer /board, /letters, /score and /who. Each gives nothing on a screen where it has no answer.

export function boardStatus(snapshot: Snapshot, style: Style): string[] | undefined {
  const { screen } = snapshot;
  const { messages } = style;
  const waiting = waitLine(snapshot, messages);
  const wait = waiting ? [waiting] : [];
  switch (screen.type) {
    case 'board': {
      const { view } = screen;
      const clue = clueOf(view, messages);
      return [
        ...style.word(view),
        ...(clue ? [style.clue(clue)] : []),
        ...(view.mode === 'duel' ? style.turn(view) : []),
      ];
    }
    case 'spelling':
      return [
        ...questionLines(screen, style),
        ...soFarLines(screen, messages),
        ...(screen.letters ? style.word(screen.letters) : []),
        ...wait,
      ];
    case 'race':
      return [wordNumberText(screen, messages), ...raceWordLines(screen, style), ...wait];
    case 'class-test':
      return screen.isOver ? undefined : [...testWordLines(screen, style), ...wait];
    case 'class-practice':
      return [...screen.pupils.map((pupil) => pupilText(pupil, messages)), hardestText(screen, messages)];
    default:
      return undefined;
  }
}

export function lettersStatus(snapshot: Snapshot, messages: Messages): string[] | undefined {
  const { screen } = snapshot;
  if (screen.type === 'race' && screen.tried.length > 0) return triedLines(screen, messages);
  const moves = ownView(snapshot)?.moves;
  if (!moves) return undefined;
  const letters = (wanted: string): string[] =>
    moves.filter(({ verdict }) => verdict === wanted).map(({ text }) => text);
  return [messages.plain.game.lettersGuessed(letters('hit'), letters('miss'))];
}

export function scoreStatus({ screen }: Snapshot, style: Style): string[] | undefined {
  if (screen.type === 'race') return standingLines(screen, style.messages);
  if (screen.type !== 'board') return undefined;
  const { view } = screen;
  return view.mode === 'duel' ? style.scores(view) : [`${guessCountText(view, style.messages)}.`];
}

export function whoStatus({ screen, room }: Snapshot, messages: Messages): string[] | undefined {
  if (!room) return undefined;
  const isTesting = screen.type === 'class-test' && !screen.isOver;
  return [
    ...(isTesting ? answerLines(screen, messages) : [rollText(room, messages)]),
    ...awayLines(room, messages),
  ];
}

/** Finds the board on which this viewer guesses letters. */
export function ownView({ screen }: Snapshot): View | undefined {
  if (screen.type === 'board') return screen.view;
  if (screen.type === 'race') return screen.own;
  return screen.type === 'spelling' ? screen.letters : undefined;
}

import { isFinished, offerOf, type Screen, type Snapshot } from '../match/snapshot.ts';
import type { Messages } from '../messages/catalog.ts';
import { titleText } from '../messages/play.ts';
import { boardLines, type Line, type LineViewer } from './board-lines.ts';
import { classPracticeLines, classTestLines } from './class-lines.ts';
import { isOpenPaper, openPaperLines } from './paper-lines.ts';
import { adviceFor, waitLine } from './prompts.ts';
import { raceLines, triedLines } from './race-lines.ts';
import { lobbyLines, newsLines } from './room-lines.ts';
import { spellingLines } from './spelling-lines.ts';

/** A wait for more people than this is not told again each time that one of them finishes. */
const FEW_NAMES = 3;

/** Gives the lines that take a reader from one snapshot to the next. */
export function linesBetween(before: Snapshot | undefined, after: Snapshot, viewer: LineViewer): Line[] {
  const { messages } = viewer.style;
  const sameGame = before?.room?.gameNumber === after.room?.gameNumber ? before : undefined;
  const hasJustEnded = after.room && isFinished(after.screen) && !(sameGame && isFinished(sameGame.screen));
  return [
    ...newsLines(before, after, messages),
    ...screenLines(sameGame, after, viewer),
    ...waitLines(sameGame, after, messages),
    ...(hasJustEnded ? ['', adviceFor(after, messages)] : []),
  ];
}

function waitLines(before: Snapshot | undefined, after: Snapshot, messages: Messages): string[] {
  const { screen, waiting } = after;
  // A duel says whose turn it is with each board, the lobby has its roll, and a practice has each pupil's line.
  if (['board', 'lobby', 'class-practice'].includes(screen.type) || isFinished(screen)) return [];
  const isCrowd = waiting && 'names' in waiting && waiting.names.length > FEW_NAMES;
  if (isCrowd && before?.waiting && before.position === after.position) return [];
  const line = waitLine(after, messages);
  return line && line !== (before && waitLine(before, messages)) ? [line] : [];
}

function screenLines(before: Snapshot | undefined, after: Snapshot, viewer: LineViewer): Line[] {
  const { screen } = after;
  const { style } = viewer;
  const { messages } = style;
  const { room, advice } = messages.plain;
  const hasActed = before?.actionCount !== after.actionCount;
  const last = <Kind extends Screen>(now: Kind): Kind | undefined =>
    before?.screen.type === now.type ? (before.screen as Kind) : undefined;
  switch (screen.type) {
    case 'name':
      return before ? [] : [room.welcome(titleText(after.title, messages))];
    case 'key':
      if (last(screen)) return [];
      return [screen.isAway ? room.nameIsAway(screen.name) : room.nameIsHere(screen.name)];
    case 'lobby':
      return lobbyLines(before, after, screen, messages);
    case 'board':
      return boardLines(last(screen), screen, hasActed, viewer);
    case 'spelling': {
      const earlier = last(screen);
      if (!after.room || !isOpenPaper(screen)) return spellingLines(earlier, screen, hasActed, style);
      return openPaperLines(isOpenPaper(earlier) ? earlier : undefined, screen, hasActed, viewer);
    }
    case 'race': {
      const isHostsTurn =
        screen.phase === 'shown' && last(screen)?.phase !== 'shown' && offerOf(after, 'next');
      return [
        ...raceLines(last(screen), screen, hasActed, style),
        ...(isHostsTurn ? [...triedLines(screen, messages), advice.next] : []),
      ];
    }
    case 'class-test':
      return classTestLines(last(screen), screen, style);
    case 'class-practice':
      return classPracticeLines(last(screen), screen, style);
    default:
      return [];
  }
}

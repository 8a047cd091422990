import { isFinished, offerOf, type Screen, type Snapshot } from '../match/snapshot.ts';
import { NAME_PROMPT } from '../messages/hosting.ts';
import { titleText } from '../messages/play.ts';
import { lobbyText, waitingText } from '../messages/room.ts';
import { SPELL_PROMPT, TEST_PROMPT } from '../messages/spelling.ts';
import { LEVELS } from '../solver/levels.ts';
import { boardLines, type Line, letterPrompt, type Telling } from './board-lines.ts';
import {
  classPracticeLines,
  classTestLines,
  isSmall,
  newsLines,
  raceLines,
  rollText,
  triedLines,
} from './room-lines.ts';
import { spellingLines } from './spelling-lines.ts';

const MOVED_ON = 'The host moved on before you answered. If you had begun to type, clear it with Ctrl+U.';

/** The lines that take a reader from one snapshot to the next. */
export function linesBetween(before: Snapshot | undefined, after: Snapshot, telling: Telling): Line[] {
  const last = before?.room?.gameNumber === after.room?.gameNumber ? before : undefined;
  const own = screenLines(last, after, telling);
  // A duel says whose turn it is with each board, the lobby has its roll, and a practice has each pupil's line.
  const isTold = ['board', 'lobby', 'class-practice'].includes(after.screen.type) || isFinished(after.screen);
  const waiting = waitingText(after);
  const isCrowd = after.waiting && 'names' in after.waiting && after.waiting.names.length > 3;
  const isSameCrowd = isCrowd && last?.waiting && last.position === after.position;
  const isWaitNews = waiting && !isTold && waiting !== (last && waitingText(last)) && !isSameCrowd;
  const hasJustEnded = after.room && isFinished(after.screen) && !(last && isFinished(last.screen));
  return [
    ...newsLines(before, after),
    ...own,
    ...(isWaitNews ? [`${waiting}.`] : []),
    ...(hasJustEnded ? ['', adviceFor(after)] : []),
  ];
}

/** Gives nothing while this viewer has nothing to answer. */
export function promptFor(snapshot: Snapshot): string | undefined {
  const { screen } = snapshot;
  if (screen.type === 'name') return NAME_PROMPT;
  if (screen.type === 'key')
    return `Your key, or Enter to ${screen.isAway ? 'ask the host' : 'choose another name'}: `;
  if (offerOf(snapshot, 'set-word')) return 'Enter a word for the others to find: ';
  if (!offerOf(snapshot, 'guess')) return undefined;
  if (screen.type === 'spelling') return screen.isTest ? TEST_PROMPT : SPELL_PROMPT;
  if (screen.type === 'race') return screen.own && letterPrompt(screen.own);
  const isHintComing = screen.type === 'board' && screen.view.event?.type === 'hint' && !screen.hint;
  return screen.type === 'board' && !isHintComing ? letterPrompt(screen.view) : undefined;
}

/** What can be typed while there is no prompt. */
export function adviceFor(snapshot: Snapshot): string {
  const { screen, room } = snapshot;
  const waiting = waitingText(snapshot);
  const isHost = room && !room.you;
  const isContested = room?.game === 'duel' || room?.game === 'race';
  if (isHost && screen.type === 'lobby') {
    const computer = offerOf(snapshot, 'computer')
      ? `/computer ${LEVELS.join('|')} to give the computer a seat, `
      : '';
    return `Type ${computer}/start to begin with those here, /help for more, or /quit.`;
  }
  if (isHost && isFinished(screen))
    return `Type /rematch ${isContested ? 'to play again' : 'for the same again'}, /new for another game or other words, or /quit to close the game.`;
  if (offerOf(snapshot, 'again')) return 'Type /rematch for more practice, or /quit to leave.';
  if (isFinished(screen))
    return `The host may start ${isContested ? 'a rematch' : 'another game'}. Wait for it, or type /quit to leave.`;
  if (screen.type === 'knocking') return `${waiting}. Type /back to choose another name.`;
  if (screen.type !== 'board')
    return `${waiting ?? 'There is nothing to answer'}. Type /help for what you can do.`;
  if (screen.seats.length === 0)
    return 'You are watching, so you cannot guess. Type /help for what you can do.';
  const { ending, players, turn } = screen.view;
  return ending
    ? 'That word is finished. Wait for the next one.'
    : `It is not your turn. Wait for ${players[turn]} to guess.`;
}

function screenLines(before: Snapshot | undefined, after: Snapshot, telling: Telling): Line[] {
  const { screen } = after;
  const { voice } = telling;
  const hasActed = before?.actionCount !== after.actionCount;
  const last = <Kind extends Screen>(now: Kind): Kind | undefined =>
    before?.screen.type === now.type ? (before.screen as Kind) : undefined;
  switch (screen.type) {
    case 'name':
      return before ? [] : [`Welcome to wordguess-tui: ${titleText(after.title)}.`];
    case 'key':
      return last(screen)
        ? []
        : [`${screen.name} ${screen.isAway ? 'has a seat here, and is away' : 'is here already'}.`];
    case 'lobby': {
      const roll = (one: Snapshot): string => `${one.room ? rollText(one.room) : ''} ${waitingText(one)}.`;
      const advice = after.room?.you ? 'Type /help at any time for the commands.' : adviceFor(after);
      if (!before || !last(screen)) return [lobbyText(screen), roll(after), advice];
      return after.room && isSmall(after.room) && roll(before) !== roll(after) ? [roll(after)] : [];
    }
    case 'board':
      return boardLines(last(screen), screen, hasActed, telling);
    case 'spelling': {
      const isClassTest = before && after.room?.game === 'test';
      const wasAsked = isClassTest && offerOf(before, 'guess');
      const isNextWord = last(screen)?.wordNumber !== screen.wordNumber;
      const isHandedIn = wasAsked && !offerOf(after, 'guess') && !screen.paper;
      return [
        ...(wasAsked && isNextWord && !screen.paper ? [MOVED_ON] : []),
        ...(isHandedIn ? [`Word ${screen.wordNumber} is handed in.`] : []),
        ...spellingLines(last(screen), screen, hasActed, voice),
      ];
    }
    case 'race': {
      const isHostsTurn =
        screen.phase === 'shown' && last(screen)?.phase !== 'shown' && offerOf(after, 'next');
      return [
        ...raceLines(last(screen), screen, hasActed, voice),
        ...(isHostsTurn ? [...triedLines(screen), 'Type /next to go on at once.'] : []),
      ];
    }
    case 'class-test':
      return classTestLines(last(screen), screen, voice);
    case 'class-practice':
      return classPracticeLines(last(screen), screen, voice);
    default:
      return [];
  }
}

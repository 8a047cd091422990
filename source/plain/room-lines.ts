import type { ClassPractice, ClassTest, Race, RoomView, Snapshot } from '../match/snapshot.ts';
import { keyText, placeText } from '../messages/hosting.ts';
import { plural } from '../messages/phrasing.ts';
import { revealText } from '../messages/results.ts';
import { moveLines } from './board-lines.ts';
import { wordNumberText } from './spelling-lines.ts';
import type { Voice } from './voices.ts';

/** In a larger room, a guest would hear of little but comings and goings. */
const MOST_TO_ANNOUNCE = 6;

/** Who has come, gone or knocked. The lobby has its own roll. */
export function peopleLines(before: RoomView | undefined, { room, screen }: Snapshot): string[] {
  if (!room) return [];
  const { you, people, knocking, isLocked } = room;
  const isAnnounced = screen.type !== 'lobby' && (!you || people.length <= MOST_TO_ANNOUNCE);
  const cure =
    !you && screen.type === 'board' ? ' Type /pass to skip their turn, or /end to end the game.' : '';
  const news = people.flatMap(({ name, isAway }) => {
    const was = before?.people.find((other) => other.name === name);
    if (!isAnnounced || name === you?.name || isAway === !!was?.isAway) return [];
    return isAway ? `${name} is away.${cure}` : `${name} is back.`;
  });
  const knocks = knocking.filter((name) => !before?.knocking.includes(name));
  return [
    ...(you && you.name !== before?.you?.name
      ? [`${keyText(you.key)}. With it you can come back as ${you.name}.`]
      : []),
    ...news,
    ...knocks.map(
      (name) => `Someone with no key asks for the seat of ${name}. Type /admit ${name}, or /refuse ${name}.`,
    ),
    ...(!you && isLocked !== !!before?.isLocked ? [`The room is ${isLocked ? 'locked' : 'open'}.`] : []),
  ];
}

export function rollText({ people }: RoomView): string {
  const names = people
    .filter(({ isAway }) => !isAway)
    .map(({ name, hasRecord }) => (hasRecord ? `${name} (has a record)` : name));
  return names.length > 0 ? `Seated: ${names.join(', ')}.` : 'Nobody is here yet.';
}

export function raceLines(before: Race | undefined, race: Race, hasActed: boolean, voice: Voice): string[] {
  const { stage, own, word, tried, runners } = race;
  const last = before?.wordNumber === race.wordNumber ? before : undefined;
  const you = runners.find(({ isYou }) => isYou);
  const hasFinished =
    you?.state !== 'guessing' && last?.runners.find(({ isYou }) => isYou)?.state === 'guessing';
  const letters = (isHit: boolean): string =>
    tried.flatMap((one) => (one.isHit === isHit ? `${one.letter} ${one.count}` : [])).join(', ') || 'none';
  const isNewlyShown = word !== undefined && last?.word === undefined;
  const winners = runners.filter(({ place }) => place === 1).map(({ name }) => name);
  const ending = winners.length > 1 ? `${winners.join(' and ')} share first place.` : `${winners[0]} WINS!`;
  return [
    ...(last || stage === 'over' ? [] : ['', wordNumberText(race)]),
    ...(stage === 'guessing' && last?.stage !== stage ? raceWordLines(race, voice) : []),
    ...(own && last?.own && hasActed ? moveLines(last.own, own, voice) : []),
    ...(hasFinished && you?.state === 'found'
      ? [`You found it on guess ${you.guessesUsed}, for ${plural(you.points, 'point')}.`]
      : []),
    ...(hasFinished && you?.state === 'out' ? ['No points for you on this word.'] : []),
    ...(isNewlyShown
      ? [revealText(word), `The room's hits: ${letters(true)}. Its misses: ${letters(false)}.`]
      : []),
    ...(stage === 'over' && before?.stage !== stage
      ? ['', 'THE FINAL SCORE IS:', ...runners.map(placeText), ending]
      : []),
    ...(stage === 'shown' && isNewlyShown ? runners.map(placeText) : []),
  ];
}

export function raceWordLines({ own, tiles, setter, clue }: Race, voice: Voice): string[] {
  return [
    ...(setter ? [`${setter} has set the word.`] : []),
    ...(own && own.guessed.length > 0 ? [`Guessed so far: ${own.guessed.join(' ')}`] : []),
    ...(tiles.length > 0 ? voice.word(own ?? { tiles }) : []),
    ...(clue ? [voice.clue(clue), ''] : []),
  ];
}

export function classTestLines(before: ClassTest | undefined, test: ClassTest, voice: Voice): string[] {
  const { pupils, isOver, clue } = test;
  const isNewWord = !isOver && before?.wordNumber !== test.wordNumber;
  const allHaveAnswered = (one?: ClassTest): boolean =>
    !!one?.pupils.every(({ hasAnswered, isAway }) => hasAnswered || isAway);
  const hadMarks = before?.pupils.some(({ mark }) => mark !== undefined);
  return [
    ...(isNewWord ? ['', wordNumberText(test), ...(clue ? [voice.clue(clue)] : [])] : []),
    ...(!isOver && allHaveAnswered(test) && !allHaveAnswered(before)
      ? ['Everyone here has answered. Type /next to go on.']
      : []),
    ...(isOver && !before?.isOver
      ? [
          '',
          'The test is over. Type /marks to see the marks here, or later run: wordguess-tui report --tests',
        ]
      : []),
    ...pupils.flatMap(({ name, mark }) =>
      mark === undefined || hadMarks ? [] : `${name}: ${mark} of ${test.wordCount}`,
    ),
  ];
}

export function classPracticeLines(before: ClassPractice | undefined, practice: ClassPractice): string[] {
  const moved = practice.pupils.filter(
    ({ name, done }) => before?.pupils.find((one) => one.name === name)?.done !== done,
  );
  const hasEnded = practice.isOver && !before?.isOver;
  return [...moved.map(pupilText), ...(hasEnded ? ['The practice is over.', hardestText(practice)] : [])];
}

export function pupilText({ name, done, total }: ClassPractice['pupils'][number]): string {
  return `${name}: ${done === total ? 'finished' : `${done} of ${total} done`}`;
}

export function hardestText({ hardest }: ClassPractice): string {
  const words = hardest.map(({ word, misses }) => `${word} (${plural(misses, 'miss', 'misses')})`);
  return words.length > 0 ? `Hardest: ${words.join(', ')}` : 'No word has been missed.';
}

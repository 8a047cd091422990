import type { ClassPractice, ClassTest, News, Person, Race, RoomView, Snapshot } from '../match/snapshot.ts';
import { newsAfter, SMALL_ROOM } from '../match/snapshot.ts';
import { clueOf, wordNumberText } from '../messages/board.ts';
import { en } from '../messages/en/index.ts';
import { keyText } from '../messages/hosting.ts';
import { plural } from '../messages/phrasing.ts';
import { placeText, winnersText } from '../messages/race.ts';
import { revealText } from '../messages/results.ts';
import { newsText } from '../messages/room.ts';
import { moveLines } from './board-lines.ts';
import { SPOKEN, type Voice } from './voices.ts';

export function isSmall({ people }: RoomView): boolean {
  return people.length <= SMALL_ROOM;
}

/** A guest is given their key as they sit down, and then the news. */
export function newsLines(before: Snapshot | undefined, snapshot: Snapshot): string[] {
  const you = before?.room ? undefined : snapshot.room?.you;
  const news = newsAfter(snapshot, before?.news?.at(-1)?.number ?? 0);
  return [
    ...(you ? [`${keyText(you.key)}. With it you can come back as ${you.name}.`] : []),
    ...news.map((item) => newsText(item, en) + adviceOn(item, snapshot)),
  ];
}

function adviceOn(item: News, { room, screen }: Snapshot): string {
  if (item.type === 'asksForSeat') return ` Type /admit ${item.name}, or /refuse ${item.name}.`;
  const isStuck = item.type === 'away' && !room?.you && screen.type === 'board';
  return isStuck ? ' Type /pass to skip their turn, or /end to end the game.' : '';
}

export function rollText({ people }: RoomView): string {
  const names = people.filter(({ isAway }) => !isAway).map(personText);
  return names.length > 0 ? `Seated: ${names.join(', ')}.` : 'Nobody is here yet.';
}

export function awayLines({ people }: RoomView): string[] {
  const names = people.filter(({ isAway }) => isAway).map(personText);
  return names.length > 0 ? [`Away: ${names.join(', ')}.`] : [];
}

function personText({ name, hasRecord }: Person): string {
  return hasRecord ? `${name} (has a record)` : name;
}

export function raceLines(before: Race | undefined, race: Race, hasActed: boolean, voice: Voice): string[] {
  const { phase, own, word } = race;
  const last = before?.wordNumber === race.wordNumber ? before : undefined;
  const isNewlyShown = word !== undefined && last?.word === undefined;
  return [
    ...(last || phase === 'over' ? [] : ['', wordNumberText(race)]),
    ...(phase === 'guessing' && last?.phase !== phase ? raceWordLines(race, voice) : []),
    ...(own && last?.own && hasActed ? moveLines(last.own, own, voice) : []),
    ...(last?.phase === 'guessing' ? ownResultLines(last, race) : []),
    ...(isNewlyShown ? [revealText(word)] : []),
    ...(phase === 'shown' && isNewlyShown ? standingLines(race) : []),
    ...(phase === 'over' && before?.phase !== phase
      ? ['', 'THE FINAL SCORE IS:', ...standingLines(race), winnersText(race)]
      : []),
  ];
}

function ownResultLines(last: Race, { racers, phase, guessLimit }: Race): string[] {
  const you = racers.find(({ isYou }) => isYou);
  const points = plural(you?.points ?? 0, 'point');
  if (you?.state === 'setter') return phase === 'shown' ? [`Setting the word earns you ${points}.`] : [];
  const wasGuessing = last.racers.find(({ isYou }) => isYou)?.state === 'guessing';
  if (!you || !wasGuessing || you.state === 'guessing') return [];
  if (you.state === 'found') return [`You found it on guess ${you.guessesUsed}, for ${points}.`];
  const ownReason = you.guessesUsed >= guessLimit ? 'You are out of guesses' : 'You gave it up';
  return [`${phase === 'guessing' ? ownReason : 'The host has moved on'}. No points for you on this word.`];
}

/** In a long list a player would have to listen for their name, so their own place comes first. */
export function standingLines({ racers }: Race): string[] {
  const you = racers.length > SMALL_ROOM && racers.find(({ isYou }) => isYou);
  const own = you
    ? [`You are in place ${you.place} of ${racers.length}, with ${plural(you.score, 'point')}.`]
    : [];
  return [...own, ...racers.map((racer) => placeText(racer))];
}

export function triedLines({ tried }: Race): string[] {
  const letters = (isHit: boolean): string =>
    tried.flatMap((one) => (one.isHit === isHit ? `${one.letter} by ${one.count}` : [])).join(', ') || 'none';
  return tried.length > 0 ? [`Tried and in the word: ${letters(true)}. Not in it: ${letters(false)}.`] : [];
}

export function raceWordLines({ own, tiles, setter, ...race }: Race, voice: Voice): string[] {
  const clue = clueOf(race);
  if (tiles.length === 0) return [];
  return [
    ...(setter ? [`${setter} has set the word.`] : []),
    ...(own && own.guessed.length > 0 ? [`Guessed so far: ${own.guessed.join(' ')}`] : []),
    ...voice.word(own ?? { tiles }),
    ...(clue ? [voice.clue(clue), ''] : []),
  ];
}

export function classTestLines(before: ClassTest | undefined, test: ClassTest, voice: Voice): string[] {
  const { isOver, isSpoken, wordNumber, wordCount } = test;
  const isNewWord = !isOver && before?.wordNumber !== wordNumber;
  const allHaveAnswered = (one?: ClassTest): boolean =>
    !!one?.pupils.some(({ isAway }) => !isAway) &&
    one.pupils.every(({ hasAnswered, isAway }) => hasAnswered || isAway);
  const commands = `Type /next to move on, ${isSpoken ? '/say to repeat a word, ' : ''}or /who for those who have answered.`;
  const missing = test.pupils.filter(({ hasAnswered }) => !hasAnswered).map(({ name }) => name);
  const away = missing.length > 0 ? ` Away, with no answer: ${missing.join(', ')}.` : '';
  const onward = wordNumber < wordCount ? 'go on' : 'finish the test';
  return [
    ...(before || isOver ? [] : [commands]),
    ...(isNewWord ? ['', ...testWordLines(test, voice)] : []),
    ...(test.word && !before?.word ? [`The word is ${test.word}`] : []),
    ...(!isOver && allHaveAnswered(test) && !allHaveAnswered(before)
      ? [`Everyone here has answered.${away} Type /next to ${onward}.`]
      : []),
    ...(isOver && !before?.isOver
      ? [
          '',
          'The test is over. Type /marks to see the marks here, or later run: wordguess-tui report --tests',
        ]
      : []),
    ...(before && markLines(before).length > 0 ? [] : markLines(test)),
  ];
}

export function testWordLines(test: ClassTest, voice: Voice): string[] {
  const put = test.isSpoken
    ? []
    : ['It has no clue, so read it out from your list, or type /show to see it here.'];
  return [wordNumberText(test), ...(test.clue ? [voice.clue(test.clue)] : put)];
}

export function answerLines({ pupils }: ClassTest): string[] {
  const those = (wanted: boolean): string =>
    pupils.flatMap(({ name, hasAnswered }) => (hasAnswered === wanted ? name : [])).join(', ') || 'nobody';
  return [`Answered: ${those(true)}.`, `Yet to answer: ${those(false)}.`];
}

export function markLines({ pupils, wordCount }: ClassTest): string[] {
  return pupils.flatMap(({ name, mark }) => (mark === undefined ? [] : `${name}: ${mark} of ${wordCount}`));
}

/** A screen reader could not keep up with every word of a whole class. */
export function classPracticeLines(
  before: ClassPractice | undefined,
  practice: ClassPractice,
  voice: Voice,
): string[] {
  const moved = practice.pupils
    .filter(({ name, done }) => before?.pupils.find((one) => one.name === name)?.done !== done)
    .filter(({ done, total }) => voice !== SPOKEN || done === total);
  const hasEnded = practice.isOver && !before?.isOver;
  return [
    ...(before
      ? []
      : ['The practice has begun. Type /board for who is where and the hardest words, or /end.']),
    ...moved.map(pupilText),
    ...(hasEnded ? ['The practice is over.', hardestText(practice)] : []),
  ];
}

export function pupilText({ name, done, total }: ClassPractice['pupils'][number]): string {
  return `${name}: ${done === total ? 'finished' : `${done} of ${total} done`}`;
}

export function hardestText({ hardest }: ClassPractice): string {
  const words = hardest.map(({ word, misses }) => `${word} (${plural(misses, 'miss', 'misses')})`);
  return words.length > 0 ? `Hardest: ${words.join(', ')}` : 'No word has been missed.';
}

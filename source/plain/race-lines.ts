import { type Race, SMALL_ROOM } from '../match/snapshot.ts';
import { clueOf, wordNumberText } from '../messages/board.ts';
import type { Messages } from '../messages/catalog.ts';
import { displayName } from '../messages/names.ts';
import { placeText, winnersText } from '../messages/race.ts';
import { moveLines } from './board-lines.ts';
import type { Style } from './style.ts';

export function raceLines(before: Race | undefined, race: Race, hasActed: boolean, style: Style): string[] {
  const { phase, own, word } = race;
  const { messages } = style;
  const sameWord = before?.wordNumber === race.wordNumber ? before : undefined;
  const isNewlyShown = word !== undefined && sameWord?.word === undefined;
  const lines: string[] = [];
  if (!sameWord && phase !== 'over') lines.push('', wordNumberText(race, messages));
  if (phase === 'guessing' && sameWord?.phase !== phase) lines.push(...raceWordLines(race, style));
  if (own && sameWord?.own && hasActed) lines.push(...moveLines(sameWord.own, own, style));
  if (sameWord?.phase === 'guessing') lines.push(...ownResultLines(sameWord, race, messages));
  if (isNewlyShown) lines.push(messages.results.reveal(word));
  if (isNewlyShown && phase === 'shown') lines.push(...standingLines(race, messages));
  if (phase === 'over' && before?.phase !== phase)
    lines.push(
      '',
      messages.plain.game.finalScore,
      ...standingLines(race, messages),
      winnersText(race, messages),
    );
  return lines;
}

function ownResultLines(
  before: Race,
  { racers, phase, guessLimit }: Race,
  { plain: { race } }: Messages,
): string[] {
  const you = racers.find(({ isYou }) => isYou);
  if (you?.state === 'setter') return phase === 'shown' ? [race.setterEarns(you.points)] : [];
  const wasGuessing = before.racers.find(({ isYou }) => isYou)?.state === 'guessing';
  if (!you || !wasGuessing || you.state === 'guessing') return [];
  if (you.state === 'found') return [race.found(you.guessesUsed, you.points)];
  if (phase !== 'guessing') return [race.movedOn];
  return [you.guessesUsed >= guessLimit ? race.outOfGuesses : race.gaveUp];
}

/** In a long list a player would have to listen for their name, so their own place comes first. */
export function standingLines({ racers }: Race, messages: Messages): string[] {
  const you = racers.length > SMALL_ROOM && racers.find(({ isYou }) => isYou);
  const own = you ? [messages.plain.race.yourPlace(you.place, racers.length, you.score)] : [];
  return [...own, ...racers.map((racer) => placeText(racer, messages))];
}

export function triedLines({ tried }: Race, { plain: { race } }: Messages): string[] {
  const letters = (isHit: boolean): string[] =>
    tried.filter((one) => one.isHit === isHit).map(({ letter, count }) => race.triedBy(letter, count));
  return tried.length > 0 ? [race.tried(letters(true), letters(false))] : [];
}

export function raceWordLines(race: Race, style: Style): string[] {
  const { own, tiles, setter } = race;
  if (tiles.length === 0) return [];
  const { messages } = style;
  const clue = clueOf(race, messages);
  return [
    ...(setter ? [messages.plain.race.setBy(displayName(setter, messages))] : []),
    ...(own && own.guessed.length > 0 ? [messages.plain.game.guessedSoFar(own.guessed)] : []),
    ...style.word(own ?? { tiles }),
    ...(clue ? [style.clue(clue), ''] : []),
  ];
}

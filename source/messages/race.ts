import type { Race, Racer } from '../match/snapshot.ts';
import { letterCount } from './board.ts';
import type { SharedMessages } from './catalog.ts';
import { displayName } from './names.ts';

/** Finds those on one step of the podium. A player with no points has no place on it. */
export function placed({ racers }: Race, wanted: number): Racer[] {
  return racers.filter(({ place, score }) => place === wanted && score > 0);
}

export function winnersText(race: Race, messages: SharedMessages): string {
  const names = placed(race, 1).map(({ name }) => displayName(name, messages));
  if (names.length > 1) return messages.race.tie(names);
  return names[0] ? messages.results.winner(names[0]) : messages.race.nobodyScored;
}

export function placeText({ place, name, score }: Racer, messages: SharedMessages): string {
  return `${place}. ${displayName(name, messages)}: ${score}`;
}

/** Someone who is still guessing is not sent the others' guesses as they come, so is shown only scores. */
export function isProgressLive({ phase, racers }: Race): boolean {
  return phase === 'guessing' && !racers.some(({ isYou, state }) => isYou && state === 'guessing');
}

/** A racer's bar goes from 0 to 1. It shows their letters of this word, or their part of the best score. */
export function shareOf({ state, lettersFound, score }: Racer, race: Race): number {
  if (!isProgressLive(race)) return score / Math.max(1, race.racers[0]?.score ?? 0);
  return state === 'found' ? 1 : lettersFound / letterCount(race.tiles);
}

export function settingText({ setter, racers }: Race, messages: SharedMessages): string {
  const isAway = racers.some((racer) => racer.name === setter && racer.isAway);
  const name = displayName(setter, messages);
  return isAway ? messages.race.setterAway(name) : messages.race.setterChoosing(name);
}
